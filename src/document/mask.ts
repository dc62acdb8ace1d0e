import { oneLine } from '../common/text.ts';
import { ANY_KEYWORD } from './marks.ts';

// A mask is a text with its inert parts painted over by Unicode noncharacters. Patterns run on the mask, so a
// keyword in a code span means nothing, and their offsets hold for the text.
const ESCAPED = '\ufdd0';
export const CODE = '\ufdd1';
/** Stays in the file, but is no part of the task's text. */
export const HIDDEN = '\ufdd2';

export const PUNCTUATION = '[!-/:-@[-`{-~]';
/** A code span, or else a run of backticks that nothing closes. */
export const BACKTICKS = '(?<ticks>`+)(?!`)[^\\r\\n]*?[^`\\r\\n]\\k<ticks>(?!`)|(?<lone>`+)';

const LITERALS = new RegExp(String.raw`\\(?<escaped>${PUNCTUATION})|${BACKTICKS}`, 'g');
const OUR_SUFFIX = new RegExp(` — (?:${ANY_KEYWORD}):`, 'g');
/** A comment, an Obsidian block id (not `^18` or `^C`), or the backslash of a hard break. */
const ASIDES = /<!--[\s\S]*?-->|(?<=\s)\^(?!\d{1,5}\b)[a-z\d-]{2,}(?=[ \t]*$)|\\(?=[\r\n])/gim;

export function mask(text: string): string {
  return text.replace(/[^\r\n]+/g, maskLine).replace(ASIDES, (aside) => HIDDEN.repeat(aside.length));
}

/** A lone backtick in the task's text must not pair with one in a suffix that we added after it. */
function maskLine(line: string): string {
  if (line.includes('`')) {
    for (const { index } of line.matchAll(OUR_SUFFIX)) {
      const suffixes = maskLiterals(line.slice(index));
      if (!suffixes.includes('`')) return maskLiterals(line.slice(0, index)) + suffixes;
    }
  }
  return maskLiterals(line);
}

function maskLiterals(text: string): string {
  return text.replace(
    LITERALS,
    (found, escaped, _ticks, lone) => lone ?? (escaped ? ESCAPED : CODE).repeat(found.length),
  );
}

/** Markdown as one line for people to read: escapes are undone, and other markup is left as typed. */
export function unescaped(markdown: string): string {
  return oneLine(markdown.replace(LITERALS, (found, escaped) => escaped ?? found));
}

/** The command inside a code span. Its own spacing is kept, because a check is compared with what ran. */
export function codeContent(span: string): string {
  return span
    .replace(/^`+|`+$/g, '')
    .replace(/ *[\r\n]\s*|[^\P{Cc}\t]/gu, ' ')
    .trim();
}
