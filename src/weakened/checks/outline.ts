// A settings file of any format as a flat list of keys and values, with their lines.
import { LANGUAGE_TABLES } from '../languages.ts';
import { indexOfText, splitAt, statementsOf } from '../syntax.ts';
import { contentOf, type Token, tokenise, written } from '../tokens.ts';

/** A list is several entries of one key. */
export interface Entry {
  /** The keys that lead to it, from the top. */
  path: string[];
  value: string;
  line: number;
}

const MAX_DEPTH = 32;

/** JSON, JavaScript, Gradle, and the assignments of a Python file. Undefined if it does not parse. */
export function outlineOfCode(source: string, isPython: boolean): Entry[] | undefined {
  const tokens = tokenise(source, LANGUAGE_TABLES[isPython ? 'python' : 'javascript'].lexicon);
  const entries: Entry[] = [];

  function readMembers(members: Token[], path: string[]): void {
    for (const statement of statementsOf(members, true)) {
      if (/^(def|class)$/.test(statement[0]?.text ?? '')) continue;
      // Gradle's `exclude 'a', 'b'` and `ignoreFailures true`.
      const isBareCall = statement[0]?.kind === 'word' && isLiteralToken(statement[1]);
      for (const member of isBareCall ? [statement] : splitAt(statement, ',')) {
        const separator = indexOfText(member, ':', '=', '+=');
        const isDeclaration = /^(const|let|var|export|module|import|return)$/.test(member[0]?.text ?? '');
        const end =
          separator === -1 ? member.findIndex((token) => token.kind === 'group' || isLiteralToken(token)) : separator;
        const keys = isDeclaration ? [] : member.slice(0, Math.max(end, 0)).filter(({ kind }) => kind !== 'mark');
        readMemberValue(member.slice(separator === -1 ? Math.max(end, 0) : separator + 1), [
          ...path,
          ...keys.slice(0, 4).map(contentOf),
        ]);
      }
    }
  }

  function readMemberValue(value: Token[], path: string[]): void {
    if (value.every(({ kind }) => kind !== 'group')) {
      for (const item of splitAt(value, ',')) {
        const [first] = item as [Token];
        entries.push({
          path,
          value: item.length === 1 ? withoutEscapes(contentOf(first)) : written(item, source),
          line: first.line,
        });
      }
    }
    for (const group of value) {
      if (group.text === '{') readMembers(group.inner, path);
      else if (group.kind === 'group') for (const item of splitAt(group.inner, ',')) readMemberValue(item, path);
    }
  }

  if (tokens) readMembers(tokens, []);
  return tokens && entries;
}

function isLiteralToken(token: Token | undefined): boolean {
  return token?.kind === 'string' || token?.kind === 'number' || /^(true|false)$/.test(token?.text ?? '');
}

function withoutEscapes(text: string): string {
  return text.replace(/\\(["'\\])/g, '$1');
}

/** TOML and INI. */
export function outlineOfSections(source: string): Entry[] {
  const entries: Entry[] = [];
  let section: string[] = [];
  let path: string[] = [];
  let inList: boolean = false;
  for (const [at, whole] of source.split('\n').entries()) {
    const text = whole.trim();
    if (text === '' || /^[#;]/.test(text)) continue;
    const header: RegExpExecArray | null = inList ? null : /^\[+([^\]]+)\]/.exec(whole);
    const setting: RegExpExecArray | null = inList ? null : /^("[^"]*"|[\w.*/-]+) *[=:](.*)/.exec(whole);
    if (header) section = path = (header[1] ?? '').split(/[.:]/, MAX_DEPTH);
    else if (setting) path = [...section, (setting[1] ?? '').replaceAll('"', '')];
    const value: string = header ? '' : (setting?.[2] ?? text).trim();
    inList ||= value.startsWith('[');
    const bare = value.replace(QUOTED_ITEM, '');
    const items = inList || /^["']/.test(value) ? quotedIn(value) : [value.split(' #')[0] ?? ''];
    for (const item of items) if (item) entries.push({ path, value: item, line: at + 1 });
    if (bare.split('#')[0]?.trimEnd().endsWith(']')) inList = false;
  }
  return entries;
}

const QUOTED_ITEM = /"((?:\\.|[^"\\])*)"?|'([^']*)'?|#.*/g;

function quotedIn(text: string): string[] {
  return [...text.matchAll(QUOTED_ITEM)].map((match) => withoutEscapes(match[1] ?? match[2] ?? ''));
}

/** The block style of YAML. An item of a list that is a map has its line for a key, and each line of a text is an entry. */
export function outlineOfYaml(source: string): Entry[] {
  const entries: Entry[] = [];
  const open: { key: string; indent: number; isItem?: true; text?: string }[] = [];
  for (const [at, whole] of source.split('\n').entries()) {
    let text = whole.trim();
    let indent = whole.length - whole.trimStart().length;
    if (text === '' || text.startsWith('#')) continue;
    const add = (value: string) =>
      entries.push({ path: open.slice(0, MAX_DEPTH).map(({ key }) => key), value, line: at + 1 });
    const isItem = text.startsWith('- ');
    for (
      let top = open.at(-1);
      top && (top.indent > indent || (top.indent === indent && (top.isItem || !isItem)));
      top = open.at(-1)
    )
      open.pop();
    const style = open.at(-1)?.text;
    const last = entries.at(-1);
    if (style !== undefined) {
      const isFolded = style !== '|' && last && last.path.join() === open.map(({ key }) => key).join();
      if (isFolded) last.value += ` ${text}`;
      else add(text);
      continue;
    }
    if (isItem) text = text.slice(2).trimStart();
    const pair = /^("[^"]*"|'[^']*'|[\w./-]+):(?: +(.*))?$/.exec(text);
    if (isItem && pair) {
      open.push({ key: String(at + 1), indent, isItem: true });
      indent = whole.indexOf(text);
    }
    const value = (pair ? (pair[2] ?? '') : text).replace(/(^| )#.*/, '').trim();
    if (pair)
      open.push({
        key: yamlText(pair[1] ?? ''),
        indent,
        text: value === '' || value.startsWith('&') ? undefined : value.charAt(0),
      });
    if (value.startsWith('[')) for (const item of value.slice(1, -1).split(',')) add(yamlText(item.trim()));
    else if (!/^([|>][-+]?)?$/.test(value)) add(yamlText(value));
    else if (pair && value === '') add('');
  }
  return entries;
}

function yamlText(text: string): string {
  return /^(["']).*\1$/.test(text) ? text.slice(1, -1) : text;
}

/** XML, by its elements. A Maven plugin goes by its `artifactId`. */
export function outlineOfXml(source: string): Entry[] {
  const entries: Entry[] = [];
  const open: string[] = [];
  let line = 1;
  for (const [whole, closes, name, text = ''] of source.matchAll(
    /<!--[\s\S]*?(?:-->|$)|<(\/?)([\w.:-]+)(?:[\s/][^<>]*)?>([^<]*)|[^<]+|</g,
  )) {
    const value = text.trim();
    if (closes) open.pop();
    else if (name && !whole.includes('/>')) {
      if (name === 'artifactId' && open.at(-1) === 'plugin') open[open.length - 1] = value;
      open.push(name);
      if (value) entries.push({ path: open.slice(-MAX_DEPTH), value, line });
    }
    line += whole.split('\n').length - 1;
  }
  return entries;
}
