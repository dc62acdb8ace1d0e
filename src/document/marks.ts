// The boxes and the keywords that give a task its state.
import { documentWords } from '../../flows/odd/document.ts';
import type { TaskState } from './model.ts';

const MARKS: Record<TaskState, string[]> = {
  open: ['', '/', '~', '>', '-'],
  done: ['x', '✅', '✓', '✔'],
  blocked: ['!', '?'],
  dropped: ['skip', '⏭'],
};
const STATES = new Map(
  (Object.keys(MARKS) as TaskState[]).flatMap((state) => MARKS[state].map((mark) => [mark, state] as const)),
);

/** Not a link, such as `[x](notes.md)`, nor a type, such as `[]string`. */
const BOX = /^(?!\[\]\w)(\[([^\]\r\n]{0,12})\])(?![([])(\\?\*(?![^\s\d]))?:?/;

/** What people write for a state of their own. A digit makes it a date, a reference or a tag, and `[P]` is Spec Kit's. */
const OTHER_MARK =
  /^(?!p$|\^.)(?:[^\d[]{1,4}|\p{Extended_Pictographic}\P{L}*|to.do|doing|(?:in|en).(?:progress|progreso|curso|review)|on.hold|partial|pending|pendiente|waiting|blocked|skipped|dropped|deferred|cancell?ed|completed?|(?:hech|bloquead|cancelad)[ao])$/u;

export interface Box {
  written: string;
  mark: string;
  /** Absent for a mark that looks like a box but is none that we know. */
  state: TaskState | undefined;
  optional: boolean;
  /** With the star of an optional task. */
  length: number;
}

/** The box that `text` starts with. */
export function readBox(text: string): Box | undefined {
  const [found, written = '', inside = '', star] = BOX.exec(text) ?? [];
  if (!found) return undefined;
  const mark = inside.replace(/^\s+|\p{Variation_Selector}|\s+$/gu, '').toLowerCase();
  const state = STATES.get(mark);
  if (!state && !OTHER_MARK.test(mark)) return undefined;
  return { written, mark, state, optional: star !== undefined, length: found.length };
}

/** What we read, in either language, as sources of case-insensitive patterns. What we write is in flows/odd/document.ts. */
export const KEYWORDS = {
  blocked: 'blocked|bloquead[ao]',
  dropped: 'dropped|descartad[ao]',
  evidence: 'evidence|evidencia',
  check: 'check|comprobaci(?:ó|o\u0301?)n',
};

/** Words that make a `[-]` dropped rather than in progress. */
const PUT_OFF_WORDS = `${KEYWORDS.dropped}|cancell?ed|skipped|deferred|(?:cancelad|omitid|saltad|aplazad|pospuest|postergad|diferid)[ao]`;

/** "Skipped for now" is about the task. "Skipped tests" is not. */
const LINKING_WORDS =
  'after|as|at|because|by|due|for|from|in|indefinitely|not?|on|per|see|since|till|to|until|al?|de|en|hasta|para|por|porque|según|tras|ya';

export const PUT_OFF = String.raw`(?:${PUT_OFF_WORDS})s?(?!-?[a-z])(?![*_]*\s+(?!(?:${LINKING_WORDS})\b)[a-z\ufdd1])`;

const closer = (kind: keyof typeof documentWords.en.closer) =>
  Object.values(documentWords)
    .map((words) => words.closer[kind].replace("'", "['’]").replaceAll(' ', '\\s+'))
    .join('|');

/** The bracket that ends our evidence, and says what it rests on. */
export const CLOSER = String.raw`\[(?:(?<call>call:\s[^\]]*)|(?<user_word>${closer('user_word')})|${closer('user_tick')})\]`;

export const ANY_KEYWORD = Object.values(KEYWORDS).join('|');

/** A hyphen needs its spaces, or `non-blocked:` would be a suffix. */
export const DASH = String.raw`(?:[—–]|(?<!\S)--?(?=\s))`;

/** A keyword and its colon, bold or not. */
export function labelled(keyword: string): string {
  return String.raw`[*_]{0,2}(?:${keyword})[*_]{0,2} ?:(?:[*_]{1,2}(?![^\s\ufdd1]))?`;
}
