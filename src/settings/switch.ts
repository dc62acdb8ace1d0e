import { onOff } from './keys.ts';
import { type KeyPart, namesOf, readToml, type Table } from './toml.ts';
import { canonical, isTable, readPairs } from './values.ts';

export type Switched = { ok: true; text: string } | { ok: false };

/** The text of a settings file with one flow switched on or off, and every other byte as it was. */
export function withFlowEnabled(text: string, flow: 'odd' | 'goal', enabled: boolean): Switched {
  const toml = readToml(text);
  if (!toml.ok) return { ok: false };
  const names = ['flows', flow, 'enabled'];
  const leadsToKey = ({ key }: { key: KeyPart[] }) => namesOf(key).every((name, at) => name === names[at]);
  const current = toml.entries.find((entry) => entry.key.length === names.length && leadsToKey(entry));
  if (current && onOff.read(current.value) === enabled) return { ok: true, text };

  const tables = toml.tables.filter(leadsToKey).sort((a, b) => b.key.length - a.key.length);
  const pairIn = (table: Table) => `${names.slice(table.key.length).join('.')} = ${enabled}`;
  // TOML allows a new `[flows.odd]` only if that table is not there yet in any form; parsing again tells.
  const attempts = current
    ? [splice(text, ...current.range, String(enabled))]
    : [
        withTable(text, `[flows.${flow}]`, `enabled = ${enabled}`),
        ...tables.map((each) => withPair(text, each, pairIn(each))),
      ];

  const intended = valuesOf(text, names, enabled);
  const switched = attempts.find((attempt) => intended !== undefined && valuesOf(attempt) === intended);
  return switched === undefined ? { ok: false } : { ok: true, text: switched };
}

/** What a text says, or would say with one key set. */
function valuesOf(text: string, key?: string[], value?: boolean): string | undefined {
  const toml = readPairs(text);
  if (!toml.ok) return undefined;
  const others = toml.pairs.filter((pair) => !isTable(pair.value) && JSON.stringify(pair.key) !== JSON.stringify(key));
  return canonical(key ? [...others, { key, value }] : others);
}

function withTable(text: string, header: string, pair: string): string {
  const eol = lineEnd(text);
  const gap = text.trim() === '' || /\n\r?\n$/.test(text) ? '' : eol.repeat(text.endsWith('\n') ? 1 : 2);
  return text + gap + header + eol + pair + eol;
}

function withPair(text: string, { node }: Table, pair: string): string {
  const last = node.body.findLast(({ type }) => type === 'TOMLKeyValue');
  if (node.type === 'TOMLInlineTable') {
    const at = last ? last.range[1] : node.range[0] + 1;
    return splice(text, at, at, last ? `, ${pair}` : pair);
  }
  const [start, end] = (last ?? node).range;
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', start) + 1))?.[0];
  const at = end + text.slice(end).search(/\r?\n|$/);
  return splice(text, at, at, lineEnd(text) + indent + pair);
}

function lineEnd(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? '\n';
}

function splice(text: string, start: number, end: number, inserted: string): string {
  return text.slice(0, start) + inserted + text.slice(end);
}
