// Codex adds tables to config.toml wherever it likes, so ours is found by its key, not between comments.
import type { Language } from '../../common/language.ts';
import { type Entry, namesOf, readToml } from '../../settings/toml.ts';
import { type FileEdit, lineEndOf, naming, readText, Unusable } from '../install/file-edit.ts';
import { isOurServer } from '../install/launcher.ts';
import { SERVER } from '../our-server.ts';

const KEY = ['mcp_servers', SERVER];

export function serverEdit(file: string, server: Record<string, string | boolean | string[]>): FileEdit {
  // These JSON values are TOML values too.
  const lines = [`[${KEY.join('.')}]`, ...Object.entries(server).map(([key, is]) => `${key} = ${JSON.stringify(is)}`)];
  return {
    file,
    blank: '',
    add(text = '') {
      const eol = lineEndOf(text);
      const table = lines.join(eol);
      const [own] = ownRanges(text);
      if (own) return text.slice(0, own[0]) + table + text.slice(own[1]);
      if (serverIn(parsed(text).entries)) throw new Unusable({ kind: 'taken', key: KEY.join('.') });
      // A file with no final newline stays that way, which is how removal knows to take both before the table.
      const after = text.endsWith('\n') ? text + eol + table + eol : text ? text + eol + eol + table : table + eol;
      if (!readToml(after).ok) throw new Unusable({ kind: 'inline', key: 'mcp_servers' });
      return after;
    },
    remove: (text) => ownRanges(text).reduceRight(cut, text),
  };
}

/** Our server's settings in that file, if it has any. Throws, naming the file, if it does not parse. */
export function readServer(file: string, language: Language): Record<string, unknown> | undefined {
  return naming(file, language, () => serverIn(parsed(readText(file) ?? '').entries));
}

function parsed(text: string) {
  const toml = readToml(text);
  if (!toml.ok) throw new Unusable({ kind: 'syntax', line: toml.line });
  return toml;
}

function isUnderOurKey({ key }: Pick<Entry, 'key'>): boolean {
  return KEY.every((name, depth) => key[depth]?.name === name);
}

function serverIn(entries: Entry[]): Record<string, unknown> | undefined {
  const pairs = entries
    .filter(isUnderOurKey)
    .map(({ key, value }) => [namesOf(key).slice(KEY.length).join('.'), value]);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

/** Our table, then those under it: without it, they would be a server that Codex refuses to start with. */
function ownRanges(text: string): [number, number][] {
  const { entries, tables } = parsed(text);
  if (!isOurServer(serverIn(entries))) return [];
  return tables
    .filter((table) => table.node.type === 'TOMLTable' && isUnderOurKey(table))
    .map(({ node }) => node.range);
}

function cut(text: string, [start, end]: [number, number]): string {
  const [head, tail] = [text.slice(0, start), text.slice(end)];
  if (!tail) return head.replace(/(\r?\n){1,2}$/, '');
  return head.replace(/(?<=\n)\r?\n$/, '') + tail.replace(/^\r?\n/, '');
}
