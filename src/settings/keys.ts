import type { SettingsWords } from '../../flows/odd/settings.ts';
import { LANGUAGES } from '../common/language.ts';
import { EVIDENCE_RULES, RESPONSES } from './schema.ts';

/** A kind of value: how to read what a person typed, and how to say what was expected. */
export interface Kind<T> {
  read(value: unknown): T | undefined;
  expected(words: SettingsWords['expected']): string;
  /** It names a program, so only the user's own file may set it. */
  runsProgram?: true;
}

const keyword = (value: unknown) => (typeof value === 'string' ? value.trim().toLowerCase() : undefined);

export const onOff: Kind<boolean> = {
  read(value) {
    if (typeof value === 'boolean') return value;
    if (/^(true|on|yes|s[ií])$/.test(keyword(value) ?? '')) return true;
    return /^(false|off|no)$/.test(keyword(value) ?? '') ? false : undefined;
  },
  expected: (words) => words.onOff,
};

function oneOf<T extends string>(choices: readonly T[]): Kind<T> {
  return {
    read: (value) => choices.find((choice) => choice === keyword(value)),
    expected: (words) => words.oneOf(choices.map((choice) => `"${choice}"`).join(', ')),
  };
}

/** `false` and `"no"` plainly mean `"off"`. */
function orOff<T extends string>(kind: Kind<T>): Kind<T | 'off'> {
  return { ...kind, read: (value) => (onOff.read(value) === false ? 'off' : kind.read(value)) };
}

function number(name: 'count' | 'duration' | 'ceiling', accepts: (value: number) => boolean): Kind<number> {
  return {
    read(value) {
      const given = /^\d+(\.\d\d?)?$/.test(keyword(value) ?? '') ? Number(value) : value;
      return typeof given === 'number' && Number.isFinite(given) && accepts(given) ? given : undefined;
    },
    expected: (words) => words[name],
  };
}

function strings(value: unknown): string[] | undefined {
  return Array.isArray(value) && value.every((item) => typeof item === 'string') ? value : undefined;
}

const globs: Kind<string[]> = {
  read(value) {
    const list = strings(typeof value === 'string' ? [value] : value);
    return list?.every((glob) => glob.trim()) ? list : undefined;
  },
  expected: (words) => words.globs,
};

function command(mayBeEmpty: boolean): Kind<string[]> {
  return {
    read(value) {
      const list = strings(value);
      return list?.[0] || (mayBeEmpty && list?.length === 0) ? list : undefined;
    },
    expected: (words) => words.command,
    runsProgram: true,
  };
}

/** Every key that we read. */
export const KEYS = {
  'flows.language': oneOf(['auto', ...LANGUAGES]),
  'flows.notify_command': command(true),
  'flows.odd.enabled': onOff,
  'flows.odd.evidence': oneOf(EVIDENCE_RULES),
  'flows.odd.claims': orOff(oneOf(RESPONSES)),
  'flows.odd.unchecked': orOff(oneOf(RESPONSES)),
  'flows.odd.weakened': orOff(oneOf(['tell', 'off'] as const)),
  'flows.odd.ignore': globs,
  'flows.odd.files': globs,
  'flows.goal.enabled': onOff,
  'flows.goal.continuations': number('count', (value) => Number.isInteger(value) && value > 0),
  'flows.goal.minutes': number('duration', (value) => value > 0),
  'flows.goal.tokens': number('ceiling', (value) => Number.isInteger(value) && value >= 0),
  'flows.goal.auditor': onOff,
  'flows.goal.auditor_command': command(false),
};

export type Key = keyof typeof KEYS;
export type Values = { [K in Key]?: ReturnType<(typeof KEYS)[K]['read']> };

export function isKey(name: string): name is Key {
  return Object.hasOwn(KEYS, name);
}
