// Reads a settings file's values. Editing one needs positions too, which toml.ts gives at a higher price.
import parse from '@iarna/toml/parse-string.js';

/** A value under its whole key, however it was spelt: in a table, with dots or inline. An empty table is a value. */
export interface Pair {
  key: string[];
  value: unknown;
}

type Cause = 'duplicate' | 'invisible' | 'noValue' | 'bareValue' | 'syntax';

export function readPairs(text: string): { ok: true; pairs: Pair[] } | { ok: false; line: number; cause: Cause } {
  try {
    return { ok: true, pairs: pairsOf(parse(linesOf(text).join('\n')), []) };
  } catch (error) {
    return { ok: false, ...locateError(error, linesOf(text)) };
  }
}

/** The line that defines a key or table: the file parses without it up to there, and with it from there on. */
export function lineOfKey(key: string[], text: string): number {
  const lines = linesOf(text);
  const name = /\w+/.exec(key.at(-1) ?? '')?.[0] ?? '';
  for (const [index, line] of lines.entries()) {
    if (!line.includes(name) || defines(lines.slice(0, index), key) !== false) continue;
    // A value may run on over further lines.
    let end = index + 1;
    while (end < lines.length && defines(lines.slice(0, end), key) === undefined) end++;
    if (defines(lines.slice(0, end), key)) return index + 1;
  }
  return 1;
}

function defines(lines: string[], key: string[]): boolean | undefined {
  const read = readPairs(lines.join('\n'));
  return read.ok ? read.pairs.some((pair) => key.every((name, at) => pair.key[at] === name)) : undefined;
}

/** The same text for any two lists that give the same values to the same keys. */
export function canonical(pairs: Pair[]): string {
  const lines = pairs.map((pair) =>
    JSON.stringify(pair, (_, value) => (typeof value === 'bigint' ? `${value}` : value)),
  );
  return lines.sort().join('\n');
}

export function isTable(value: unknown): value is Record<string, unknown> {
  // biome-ignore lint/style/noRestrictedGlobals: a TOML date is parsed into one, and no clock is read.
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** The parser accepts neither a BOM nor a comment that ends in CRLF. */
function linesOf(text: string): string[] {
  return text.replace(/^\ufeff/, '').split(/\r?\n/);
}

function pairsOf(value: unknown, key: string[]): Pair[] {
  const entries = isTable(value) ? Object.entries(value) : [];
  return entries.length > 0 ? entries.flatMap(([name, inner]) => pairsOf(inner, [...key, name])) : [{ key, value }];
}

function locateError(error: unknown, lines: string[]): { line: number; cause: Cause } {
  const { line: row = 0, col = 1, message = '' } = error as { line?: number; col?: number; message?: string };
  // The parser counts a line's end as the start of the next.
  const index = Math.max(0, Math.min(col === 0 ? row - 1 : row, lines.length - 1));
  const [line, written] = [index + 1, lines[index] ?? ''];
  if (message.includes('redefine')) return { line, cause: 'duplicate' };
  if (/[\u00a0\u200b\ufeff\r]/.test(written)) return { line, cause: 'invisible' };
  const value = /^[^#=]+=\s*(.?)/.exec(written)?.[1];
  if (value === '' || value === '#') return { line, cause: 'noValue' };
  return { line, cause: value && !`"'[{`.includes(value) ? 'bareValue' : 'syntax' };
}
