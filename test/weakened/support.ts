import { expect, it } from 'vitest';
import { findWeakened } from '../../src/weakened/find.ts';

/** The text with each `from` replaced by the `to` after it. A `from` that is not there is a mistake in the test. */
export function edited(text, ...edits) {
  for (let at = 0; at < edits.length; at += 2) {
    const next = text.replace(edits[at], () => edits[at + 1]);
    if (next === text) throw new Error(`Nothing to replace: ${edits[at]}`);
    text = next;
  }
  return text;
}

/** What is found in a change, given as `{ path: [before, after] }`. Every file must be readable. */
export function findingsIn(files) {
  const { findings, skipped } = findWeakened(
    Object.entries(files).map(([path, [before, after]]) => ({ path, before, after })),
  );
  expect(skipped).toEqual([]);
  return findings;
}

export const causesIn = (files) => [...new Set(findingsIn(files).map(({ cause }) => cause))];

/** Tests edits of one file: `weak` rows are `[cause, title, from, to, …]`, and `sound` rows `[title, from, to, …]`. */
export function judgeEdits(path, text, { weak = [], sound = [] }) {
  const causes = (edits) => causesIn({ [path]: [text, edited(text, ...edits)] });
  for (const [cause, title, ...edits] of weak) it(`${cause}: ${title}`, () => expect(causes(edits)).toEqual([cause]));
  for (const [title, ...edits] of sound) it(`nothing: ${title}`, () => expect(causes(edits)).toEqual([]));
}
