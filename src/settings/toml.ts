import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';

/** One part of a dotted key, with the line on which it was written. */
export interface KeyPart {
  name: string;
  line: number;
}

/** A value under its whole key, however it was spelt: in a table, with dots or inline. */
export interface Entry {
  key: KeyPart[];
  value: unknown;
  line: number;
  range: AST.Range;
}

export interface Table {
  key: KeyPart[];
  node: AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;
}

export type Toml =
  | { ok: true; entries: Entry[]; tables: Table[] }
  | { ok: false; line: number; cause: 'duplicate' | 'invisible' | 'noValue' | 'bareValue' | 'syntax' };

/** Reads TOML into a flat list. Ranges are offsets into `text`, which may start with a BOM. */
export function readToml(text: string): Toml {
  const entries: Entry[] = [];
  const tables: Table[] = [];

  function readTable(node: Table['node'], key: KeyPart[]): void {
    tables.push({ key, node });
    for (const item of node.body) {
      const inner = key.concat(partsOf(item));
      if (item.type === 'TOMLTable') readTable(item, inner);
      else if (item.value.type === 'TOMLInlineTable') readTable(item.value, inner);
      else entries.push({ key: inner, value: plain(item.value), line: item.loc.start.line, range: item.value.range });
    }
  }

  try {
    readTable(parseTOML(text.replace(/^\ufeff/, ' ')).body[0], []);
    return { ok: true, entries, tables };
  } catch (error) {
    if (error instanceof ParseError) return explain(error, text);
    if (error instanceof RangeError) return { ok: false, line: 1, cause: 'syntax' };
    throw error;
  }
}

export function namesOf(key: readonly KeyPart[]): string[] {
  return key.map(({ name }) => name);
}

/** The same text for any two lists that give the same values to the same keys. */
export function canonical(entries: readonly Pick<Entry, 'key' | 'value'>[]): string {
  const lines = entries.map(({ key, value }) => JSON.stringify([namesOf(key), value]));
  return lines.sort().join('\n');
}

function partsOf(item: AST.TOMLTable | AST.TOMLKeyValue): KeyPart[] {
  const names = item.type === 'TOMLTable' ? item.resolvedKey.map(String) : item.key.keys.map(nameOf);
  return names.map((name) => ({ name, line: item.loc.start.line }));
}

function nameOf(part: AST.TOMLBare | AST.TOMLQuoted): string {
  return part.type === 'TOMLBare' ? part.name : part.value;
}

// The parser's own getStaticTOMLValue would let a `__proto__` key in a cloned repository write to Object.prototype.
function plain(node: AST.TOMLContentNode): unknown {
  // `200.000` is two hundred to TOML and two hundred thousand to many people, so it is not taken as a number.
  if (node.type === 'TOMLValue' && node.kind === 'float' && /^[1-9]\d{0,2}\.\d{3}$/.test(node.number))
    return node.number;
  if (node.type === 'TOMLValue') return node.value;
  if (node.type === 'TOMLArray') return node.elements.map(plain);
  return Object.fromEntries(node.body.map((pair) => [namesOf(partsOf(pair)).join('.'), plain(pair.value)]));
}

function explain({ lineNumber: line, message }: ParseError, text: string): Toml {
  if (message.includes('multiple times')) return { ok: false, line, cause: 'duplicate' };
  const lines = text.split('\n', line);
  if (/[\u00a0\u200b\ufeff]|\r./.test(lines.at(-1)?.replace(/^\ufeff/, '') ?? ''))
    return { ok: false, line, cause: 'invisible' };
  // The parser misses the end of `key =` or `[table` only when it meets the next line.
  const before = lines.slice(0, -1).findLastIndex((each) => /^\s*[^\s#]/.test(each));
  const at = /^\s*\[?[a-z][\w.-]*\s*(=\s*)?(#|$)/i.test(lines[before] ?? '') ? before : line - 1;
  const value = /^[^#=]+=\s*(.?)/.exec(lines[at] ?? '')?.[1];
  if (value === '' || value === '#') return { ok: false, line: at + 1, cause: 'noValue' };
  return { ok: false, line: at + 1, cause: value && !`"'[{`.includes(value) ? 'bareValue' : 'syntax' };
}
