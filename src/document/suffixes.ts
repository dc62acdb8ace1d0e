import { CLOSER, DASH, KEYWORDS, labelled } from './marks.ts';
import { CODE, HIDDEN } from './mask.ts';
import { matchAt, type Span, spanOf } from './splice.ts';

/** Spans the whole suffix, with the space before it. */
export interface Suffix extends Span {
  kind: keyof typeof KEYWORDS;
  value: Span;
}

const { blocked, dropped, evidence, check } = KEYWORDS;
/** Its second form is a code span that was wrapped over lines. */
export const COMMAND = String.raw`(?:${CODE}+|\x60[^\x60]+\x60)`;
const CHECK = String.raw`${labelled(check)}\s*(?<command>${COMMAND})`;
const OPENING_CHECK = new RegExp(CHECK, 'diy');
/** A line may wrap in the middle of a sentence, so only a bold check may begin one; or, see below, a capitalised one. */
const BEFORE_CHECK = String.raw`${DASH}\s*|[([]|(?<=[.\]][*_]*)\s+|[\r\n] *(?=[*_])|(?<wrapped>[\r\n] *)`;
const OPENING = new RegExp(
  [
    String.raw`${DASH}\s*(?:${labelled(blocked)}|(?<dropped>${labelled(dropped)})|(?<evidence>${labelled(evidence)}))`,
    String.raw`\[ ?(?<bracket>${labelled(blocked)})`,
    String.raw`(?:${BEFORE_CHECK})${CHECK}[)\]]?`,
  ].join('|'),
  'dgi',
);

const LINE = new RegExp(String.raw`^[^\r\n${HIDDEN}]*`);
const IN_BRACKETS = /^(?:\[[^\]]*\]|[^\]])*(?=\])/;
const THROUGH_CLOSER = new RegExp(`^[^${HIDDEN}]*?${CLOSER}`);

/**
 * Every suffix of a task, in order. A value ends with its line, at a comment, or where the next suffix begins. Our own
 * evidence ends at its bracket, even if a formatter has wrapped it.
 */
export function readSuffixes(masked: string): Suffix[] {
  const openings = [...masked.matchAll(OPENING)].filter((each) => !each.groups?.wrapped || /^\s*C/.test(each[0]));
  return openings.map((opening, index) => {
    const { groups = {} } = opening;
    const start = masked.slice(0, opening.index).trimEnd().length;
    const from = spanOf(opening).end;
    if (groups.command) return checkSuffixOf(opening, start);

    const rest = masked.slice(from, openings[index + 1]?.index);
    const room = LINE.exec(rest)?.[0].trimEnd() ?? '';
    const bracketed = groups.bracket && IN_BRACKETS.exec(room)?.[0];
    const cited = groups.evidence && THROUGH_CLOSER.exec(rest)?.[0];
    const value = { start: from, end: from + (bracketed ?? cited ?? room).length };
    const kind = groups.evidence ? 'evidence' : groups.dropped ? 'dropped' : 'blocked';
    return { kind, start, end: value.end + (bracketed === undefined ? 0 : 1), value };
  });
}

/** A check that begins at `at`. Further into a sentence it is only prose: "Stop running the pre-push check: `make`". */
export function readOpeningCheck(masked: string, at: number): Suffix | undefined {
  const match = matchAt(OPENING_CHECK, masked, at);
  return match ? checkSuffixOf(match, at) : undefined;
}

function checkSuffixOf(match: RegExpExecArray, start: number): Suffix {
  const [from = 0, to = 0] = match.indices?.groups?.command ?? [];
  return { kind: 'check', start, end: spanOf(match).end, value: { start: from, end: to } };
}
