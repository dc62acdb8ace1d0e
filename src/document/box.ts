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
const BOX = /^(?!\[\]\w)(\[([^\]\r\n]{0,8})\])(?![([])(\\?\*(?![^\s\d]))?:?/;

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
  if (!state && !/^[\p{P}\p{S}]$/u.test(mark)) return undefined;
  return { written, mark, state, optional: star !== undefined, length: found.length };
}
