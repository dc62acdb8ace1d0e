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

  const layer: Layer = { values: {}, problems: [] };
  for (const entry of toml.entries) {
    const key = keyOf(entry);
    const problem = key ? readValue(key, entry) : unknownKey(entry);
    if (problem) layer.problems.push(problem);
  }
  return layer;

  function readValue(key: Key, entry: Entry): Problem | undefined {
    const kind = KEYS[key];
    if (kind.runsProgram && file !== userFile) {
      return { severity: 'warning', line: entry.line, say: (words) => words.programIgnored(key, oneLine(userFile)) };
    }
    const value = dotted(entry.key) === key ? kind.read(entry.value) : undefined;
    if (value === undefined) return fault(entry.line, (words) => words.wrongValue(key, kind.expected(words.expected)));
    layer.values = { ...layer.values, [key]: value };
    return undefined;
  }
}

/** The key of ours that an entry sets, or wrongly treats as a table. */
function keyOf({ key }: Entry): Key | undefined {
  return [key.slice(0, 2), key.slice(0, 3)].map(dotted).find(isKey);
}

function unknownKey({ key, line }: Entry): Problem | undefined {
  // A list of tables, `[[flows.odd]]`, has a number for its next part.
  const table = /^flows(\.odd|\.goal)?(?=$|\.\d+\.)/.exec(dotted(key))?.[0];
  if (table) return fault(line, (words) => words.notTable(table));
  const stray = strayOf(key);
  if (!stray) return undefined;
  const { written, meant } = stray;
  const name = shorten(oneLine(dotted(written)), MAX_QUOTED);
  return {
    severity: 'warning',
    line: written.at(-1)?.line ?? line,
    say: (words) => (meant ? words.misspelt(name, meant) : words.unknownKey(name)),
  };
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
