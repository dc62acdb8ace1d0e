import type { SettingsWords } from '../../flows/settings/index.ts';
import { messageOf, oneLine, shorten } from '../text.ts';
import { MAX_SETTINGS_KIB, RefusedFile, readSettingsText } from './files.ts';
import { isKey, KEYS, type Key, type Values } from './keys.ts';
import { strayOf } from './spelling.ts';
import { type Entry, type KeyPart, namesOf, readToml } from './toml.ts';

const MAX_QUOTED = 60;

/** It is put into words later: the language is itself a setting. */
export interface Problem {
  severity: 'warning' | 'fault';
  line: number;
  say(words: SettingsWords): string;
}

/** What one file says. */
export interface Layer {
  values: Values;
  problems: Problem[];
}

type Pair = Omit<Entry, 'range'>;

/** Reads one settings file. If it is not `userFile`, it may not name a program. */
export function readLayer(file: string, userFile: string): Layer {
  let text: string | undefined;
  try {
    text = readSettingsText(file);
  } catch (error) {
    return { values: {}, problems: [fault(1, (words) => unreadable(error, words))] };
  }
  const toml = readToml(text ?? '');
  if (!toml.ok) return { values: {}, problems: [fault(toml.line, (words) => words.toml[toml.cause])] };

  const keysAsTables = toml.tables
    .filter(keyOf)
    .map(({ key, node }) => ({ key, value: {}, line: node.loc.start.line }));
  const layer: Layer = { values: {}, problems: [] };
  for (const pair of [...toml.entries, ...keysAsTables]) {
    const key = keyOf(pair);
    const value = key && dotted(pair.key) === key ? KEYS[key].read(pair.value) : undefined;
    if (!key) layer.problems.push(...unknownKey(pair));
    else if (KEYS[key].runsProgram && file !== userFile) layer.problems.push(programIgnored(key, pair, userFile));
    else if (value === undefined) layer.problems.push(wrongValue(key, pair));
    else layer.values = { ...layer.values, [key]: value };
  }
  return layer;
}

/** The key of ours that a pair sets, or wrongly treats as a table. */
function keyOf({ key }: Pick<Pair, 'key'>): Key | undefined {
  return [key.slice(0, 2), key.slice(0, 3)].map(dotted).find(isKey);
}

function programIgnored(key: Key, { line }: Pair, userFile: string): Problem {
  return warning(line, (words) => words.programIgnored(key, oneLine(userFile)));
}

function wrongValue(key: Key, { line }: Pair): Problem {
  return fault(line, (words) => words.wrongValue(key, KEYS[key].expected(words.expected)));
}

function unknownKey({ key, line }: Pair): Problem[] {
  // A list of tables, `[[flows.odd]]`, has a number for its next part.
  const table = /^flows(\.odd|\.goal)?(?=$|\.\d+\.)/.exec(dotted(key))?.[0];
  if (table) return [fault(line, (words) => words.notTable(table))];
  const stray = strayOf(key);
  if (!stray) return [];
  const { written, meant } = stray;
  const name = shorten(oneLine(dotted(written)), MAX_QUOTED);
  return [
    warning(written.at(-1)?.line ?? line, (words) => (meant ? words.misspelt(name, meant) : words.unknownKey(name))),
  ];
}

function dotted(key: KeyPart[]): string {
  return namesOf(key)
    .map((name) => (name.includes('.') ? JSON.stringify(name) : name))
    .join('.');
}

function unreadable(error: unknown, { file }: SettingsWords): string {
  if (!(error instanceof RefusedFile)) return file.unreadable(oneLine(messageOf(error)));
  return error.reason === 'tooLarge' ? file.tooLarge(MAX_SETTINGS_KIB) : file[error.reason];
}

function fault(line: number, say: Problem['say']): Problem {
  return { severity: 'fault', line, say };
}

function warning(line: number, say: Problem['say']): Problem {
  return { severity: 'warning', line, say };
}
