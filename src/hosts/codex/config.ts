// Codex adds tables to config.toml wherever it likes, so ours is found by its key, not between comments.
import { isDeepStrictEqual } from 'node:util';
import type { Language } from '../../common/language.ts';
import { type Entry, namesOf, readToml } from '../../settings/toml.ts';
import { areOurArguments } from '../install/commands.ts';
import { Default, type FileEdit, lineEndOf, naming, readText, Unusable } from '../install/file-edit.ts';
import { SERVER } from '../our-server.ts';

const KEY = ['mcp_servers', SERVER];

type Value = string | boolean | string[];

/** One that is undefined is taken out. The user may add to a list whose name is in `GROWING`. */
type Server = Record<string, Value | Default<Value> | undefined>;
const GROWING = ['env_vars'];

export function serverEdit(file: string, server: Server): FileEdit {
  const remove = (text: string) => ownRanges(text).reduceRight(withoutRange, text);
  const update = (text: string) => Object.entries(server).reduce(withSetting, text);
  return {
    file,
    blank: '',
    add: (text = '') => (ownRanges(text).length > 0 ? update(text) : withServerTable(text, server)),
    remove,
    retire: (text) => (ownRanges(text).length > 0 && isServerTuned(text, server) ? update(text) : remove(text)),
  };
}

function withServerTable(text: string, server: Server): string {
  if (serverIn(parsed(text).entries)) throw new Unusable({ kind: 'taken', key: KEY.join('.') });
  const eol = lineEndOf(text);
  const settings = Object.entries(server).filter(([, value]) => value !== undefined);
  const table = [`[${KEY.join('.')}]`, ...settings.map(tomlLine)].join(eol);
  // A file with no final newline stays that way, which is how removal knows to take both before the table.
  const after = text.endsWith('\n') ? text + eol + table + eol : text ? text + eol + eol + table : table + eol;
  if (!readToml(after).ok) throw new Unusable({ kind: 'inline', key: 'mcp_servers' });
  return after;
}

/** These JSON values are TOML values too. */
function tomlLine([name, value]: [string, unknown]): string {
  return `${name} = ${JSON.stringify(value)}`;
}

function withSetting(text: string, [name, value]: [string, Server[string]]): string {
  const found = parsed(text).entries.find(({ key }) => isDeepStrictEqual(namesOf(key), [...KEY, name]));
  if (!found) {
    const [[, tableEnd] = [0, 0]] = ownRanges(text);
    const end = tableEnd + text.slice(tableEnd).search(/\r?\n|$/);
    return value === undefined
      ? text
      : text.slice(0, end) + lineEndOf(text) + tomlLine([name, value]) + text.slice(end);
  }
  const [head, tail] = [text.slice(0, found.range[0]), text.slice(found.range[1])];
  if (value === undefined) return head.replace(/\r?\n.*$/, '') + tail;
  const wanted = GROWING.includes(name) ? [...new Set([found.value, value].flat())] : value;
  if (value instanceof Default || isDeepStrictEqual(found.value, wanted)) return text;
  return head + JSON.stringify(wanted) + tail;
}

function isServerTuned(text: string, server: Server): boolean {
  return Object.keys(serverIn(parsed(text).entries) ?? {}).some((name) => !(name in server));
}

/** Our server's settings in that file, if it has any. Throws, naming the file, if it does not parse. */
export function readServer(file: string, language: Language): Record<string, unknown> | undefined {
  return naming(file, language, () => serverIn(parsed(readText(file) ?? '').entries));
}

/** The folders that Codex has been asked to trust. */
export function projectsIn(file: string, language: Language): string[] {
  const keys = naming(file, language, () => parsed(readText(file) ?? '').entries).map(({ key }) => namesOf(key));
  return keys.flatMap(([table, folder]) => (table === 'projects' && folder ? [folder] : []));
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
  if (!areOurArguments(serverIn(entries)?.args, 'mcp', 'codex')) return [];
  return tables
    .filter((table) => table.node.type === 'TOMLTable' && isUnderOurKey(table))
    .map(({ node }) => node.range);
}

function withoutRange(text: string, [start, end]: [number, number]): string {
  const [head, tail] = [text.slice(0, start), text.slice(end)];
  if (!tail) return head.replace(/(\r?\n){1,2}$/, '');
  return head.replace(/(?<=\n)\r?\n$/, '') + tail.replace(/^\r?\n/, '');
}
