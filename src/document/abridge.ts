// The parser's time goes by the character, and most of a line of prose has no bearing on the blocks.

/** From a line's first letter to its last character, unless it could be a table row, HTML, a fence or a heading. */
const PROSE = /(?<![^\r\n])([^a-z\x80-\uffff\r\n|<`~#]*[a-z\x80-\uffff])([^\r\n|<>]+)(?=[^\s|<>][ \t]*(?![^\r\n]))/gi;

interface Abridged {
  text: string;
  /** The offset in the whole text of an offset in this one. */
  restore(offset: number): number;
}

/** A shorter text with the same blocks on the same lines. */
export function abridge(markdown: string): Abridged {
  const removedBefore: number[] = [];
  let removed = 0;
  const text = markdown.replace(PROSE, (_, kept: string, cut: string, index: number) => {
    while (removedBefore.length <= index + kept.length - removed) removedBefore.push(removed);
    removed += cut.length;
    return kept;
  });
  return { text, restore: (offset) => offset + (removedBefore[offset] ?? removed) };
}
