import { oneLine } from '../common/text.ts';
import { hideCredentials } from '../shell/secrets.ts';
import { plainSpaces } from './markdown.ts';
import { ANY_KEYWORD, CLOSER, KEYWORDS } from './marks.ts';
import { BACKTICKS, CODE, PUNCTUATION } from './mask.ts';
import { applySplices, insertion } from './splice.ts';

const CODE_SPANS = new RegExp(BACKTICKS, 'g');

/** Each character that could start a suffix, a check, a comment, a tag, a strike-through or a block id. */
const MEANINGFUL = new RegExp(
  [
    String.raw`\\(?=${PUNCTUATION}|${CODE}|$)`,
    '`|~(?=~)|(?<=~)~|<(?=[a-z!/?])|(?<=--)>',
    String.raw`(?!\[call:)${CLOSER}`,
    String.raw`(?<!\S)\^(?=[a-z\d-]+$)`,
    String.raw`:(?<=(?:^|[—–[-])[\s*_]*(?:${ANY_KEYWORD}|call)[\s*_]*:)`,
    String.raw`:(?<=(?:${KEYWORDS.check})[\s*_]*:)(?=[\s*_]*${CODE})`,
  ].join('|'),
  'gi',
);

/** The place before the character that would make the line a box, a heading, a quote, a list or a rule. */
const BLOCK_START = /^(?=[#>[]|[-+*_](?![*_]?\p{L}))|(?<=^\d+)(?=[.)](?:[ []|$))|(?<=^[•–—] ?)(?=\[)/u;

/** One line that UTF-8 can hold, and that cannot pass for a mask. */
export function foldToLine(text: string): string {
  return oneLine(plainSpaces(text)).replace(/[\p{Cs}\p{Noncharacter_Code_Point}]/gu, '\ufffd');
}

/** Documents get committed, so what the agent says goes in with its credentials hidden. */
export const publishable = (text: string): string => hideCredentials(foldToLine(text));

/** Backslashes keep the text from meaning anything, and neither a renderer nor our reader shows them. */
export function escapeInline(text: string): string {
  const line = foldToLine(text);
  const outsideCode = line.replace(CODE_SPANS, (found, _ticks, lone) => lone ?? CODE.repeat(found.length));
  // With a backtick left over there is no telling which ones were meant to pair, so none does.
  const prose = outsideCode.includes('`') ? line : outsideCode;
  return applySplices(
    line,
    [...prose.matchAll(MEANINGFUL)].map(({ index }) => insertion(index, '\\')),
  );
}

/** The agent's words, as markdown. */
export const agentText = (text: string): string => escapeInline(publishable(text));

/** The same, where they start a paragraph or a list item. */
export function agentBlock(text: string): string {
  return agentText(text).replace(BLOCK_START, '\\');
}

export function codeSpan(command: string): string {
  const longest = Math.max(0, ...(command.match(/`+/g) ?? []).map((run) => run.length));
  const ticks = '`'.repeat(longest + 1);
  const padding = longest > 0 ? ' ' : '';
  return ticks + padding + command + padding + ticks;
}
