import type { SettingsWords } from '../../flows/odd/settings.ts';
import { oneLine, shorten } from '../common/text.ts';
import type { FileProblem, Workspace } from '../ports.ts';
import { isKey, KEYS, type Key, type Values } from './keys.ts';
import { MAX_SETTINGS_KIB } from './schema.ts';
import { strayOf } from './spelling.ts';
import { isTable, lineOfKey, type Pair, readPairs } from './values.ts';

const MAX_QUOTED = 60;
const MAX_FINDINGS = 10;

/** It is put into words later: the language is itself a setting. */
export interface Problem {
  severity: 'warning' | 'fault';
  line: number;
  say(words: SettingsWords): string;
}

type Finding = Omit<Problem, 'line'> & { key: string[] };

/** What one file says. */
export interface Layer {
  values: Values;
  problems: Problem[];
}

/** Reads one settings file. If it is not `userFile`, it may not name a program. */
export function readLayer(workspace: Workspace, file: string, userFile: string): Layer {
  const broken = (line: number, say: Problem['say']): Layer => ({
    values: {},
    problems: [{ severity: 'fault', line, say }],
  });
  const content = workspace.read(file, MAX_SETTINGS_KIB * 1024);
  if (content.kind === 'unreadable') return broken(1, (words) => whyUnreadable(content.problem, words));
  const text = content.kind === 'text' ? content.text : '';
  const toml = readPairs(text);
  if (!toml.ok) return broken(toml.line, (words) => words.toml[toml.cause]);

  let values: Values = {};
  const findings: Finding[] = [];
  for (const pair of toml.pairs) {
    const key = keyOf(pair);
    const value = key && dotted(pair.key) === key && !isAmbiguous(pair, text) ? KEYS[key].read(pair.value) : undefined;
    if (!key) findings.push(...unknownKey(pair));
    else if (KEYS[key].runsProgram && file !== userFile) findings.push(programIgnored(key, userFile));
    else if (value === undefined) findings.push(wrongValue(key));
    else values = { ...values, [key]: value };
  }
  // Finding a line means parsing again, so only the first few findings get one.
  const first = findings.sort((a, b) => a.severity.localeCompare(b.severity)).slice(0, MAX_FINDINGS);
  return { values, problems: first.map(({ key, ...problem }) => ({ ...problem, line: lineOfKey(key, text) })) };
}

/** The key of ours that a pair sets, or wrongly treats as a table. */
function keyOf({ key }: Pair): Key | undefined {
  return [key.slice(0, 2), key.slice(0, 3)].map(dotted).find(isKey);
}

/** `200.000` is two hundred to TOML and two hundred thousand to many people, so it is not taken as a number. */
function isAmbiguous({ key }: Pair, text: string): boolean {
  return new RegExp(String.raw`^[^#\n]*\b${key.at(-1)}["']?\s*=\s*[1-9]\d{0,2}\.\d{3}\b`, 'm').test(text);
}

function programIgnored(key: Key, userFile: string): Finding {
  return { severity: 'warning', key: key.split('.'), say: (words) => words.programIgnored(key, oneLine(userFile)) };
}

function wrongValue(key: Key): Finding {
  const say: Problem['say'] = (words) => words.wrongValue(key, KEYS[key].expected(words.expected));
  return { severity: 'fault', key: key.split('.'), say };
}

function unknownKey({ key, value }: Pair): Finding[] {
  if (isTable(value)) return [];
  const table = dotted(key);
  if (/^flows(\.odd|\.goal)?$/.test(table)) return [{ severity: 'fault', key, say: (words) => words.notTable(table) }];
  const stray = strayOf(key);
  if (!stray) return [];
  const { written, meant } = stray;
  const name = shorten(oneLine(dotted(written)), MAX_QUOTED);
  const say: Problem['say'] = (words) => (meant ? words.misspelt(name, meant) : words.unknownKey(name));
  return [{ severity: 'warning', key: written, say }];
}

function dotted(key: string[]): string {
  return key.map((name) => (name.includes('.') ? JSON.stringify(name) : name)).join('.');
}

function whyUnreadable(problem: FileProblem, { file }: SettingsWords): string {
  if (problem.kind === 'cannot_read') return file.unreadable(oneLine(problem.cause));
  return { too_large: file.tooLarge(MAX_SETTINGS_KIB), not_utf8: file.notUtf8, not_a_file: file.notFile }[problem.kind];
}
