import { expect, test } from 'vitest';

/** Sentences parted by ` | ` or a new line. A `⏎` is a new line inside one. */
export const sentences = (table) =>
  table
    .split(/ \| |\n/)
    .map((each) => each.trim().replaceAll('⏎', '\n'))
    .filter(Boolean);

/** A failure lists every sentence that was misread. */
export function reads(name, holds, { yes = '', no = '' }) {
  test(name, () => {
    const missed = sentences(yes).filter((text) => !holds(text));
    const mistaken = sentences(no).filter((text) => holds(text));
    expect({ missed, mistaken }).toEqual({ missed: [], mistaken: [] });
  });
}
