import { documentWords } from '../../flows/odd/document.ts';

/** What we read, in either language, as sources of case-insensitive patterns. What we write is in flows/odd/document.ts. */
export const KEYWORDS = {
  blocked: 'blocked|bloquead[ao]',
  dropped: 'dropped|descartad[ao]',
  evidence: 'evidence|evidencia',
  check: 'check|comprobaci(?:ó|o\u0301?)n',
};

/** Words that make a `[-]` dropped rather than in progress. */
export const PUT_OFF = `${KEYWORDS.dropped}|cancell?ed|skipped|deferred|(?:cancelad|omitid|saltad|aplazad|pospuest|postergad|diferid)[ao]`;

const closer = (kind: keyof typeof documentWords.en.closer) =>
  Object.values(documentWords)
    .map((words) => words.closer[kind].replace("'", "['’]"))
    .join('|');

/** The bracket that ends our evidence, and says what it rests on. */
export const CLOSER = String.raw`\[(?:(?<call>call: [^\]]*)|(?<user_word>${closer('user_word')})|${closer('user_tick')})\]`;

export const ANY_KEYWORD = Object.values(KEYWORDS).join('|');

/** A hyphen needs its spaces, or `non-blocked:` would be a suffix. */
export const DASH = String.raw`(?:[—–]|(?<!\S)--?(?=\s))`;

/** A keyword and its colon, bold or not. */
export function labelled(keyword: string): string {
  return String.raw`[*_]{0,2}(?:${keyword})[*_]{0,2} ?:(?:[*_]{1,2}(?![^\s\ufdd1]))?`;
}
