import { CLOSER, DASH, KEYWORDS, labelled } from './keywords.ts';
import { CODE, HIDDEN } from './mask.ts';
import { type Span, spanOf } from './splice.ts';

/** Spans the whole suffix, with the space before it. */
export interface Suffix extends Span {
  kind: keyof typeof KEYWORDS;
  value: Span;
}

const { blocked, dropped, evidence, check } = KEYWORDS;
/** The command's second form is a code span that was wrapped over lines. */
const CHECK = String.raw`${labelled(check)}\s*(?<command>${CODE}+|\x60[^\x60]+\x60)`;
const ANY_CHECK = new RegExp(String.raw`(?<![\w-])${CHECK}`, 'dgi');
const OPENING = new RegExp(
  [
    String.raw`${DASH}[ \t]*(?:${labelled(blocked)}|(?<dropped>${labelled(dropped)})|(?<evidence>${labelled(evidence)}))`,
    String.raw`\[ ?(?<bracket>${labelled(blocked)})`,
    String.raw`(?:${DASH}\s*|[\r\n] *|[([])${CHECK}[)\]]?`,
  ].join('|'),
  'dgi',
);

const LINE = new RegExp(String.raw`^[^\r\n${HIDDEN}]*`);
const IN_BRACKETS = /^(?:\[[^\]]*\]|[^\]])*(?=\])/;
const THROUGH_CLOSER = new RegExp(`^.*?${CLOSER}`);

/** Every suffix of a task, in order. A value ends with its line, at a comment, or where the next suffix begins. */
export function readSuffixes(masked: string): Suffix[] {
  const openings = [...masked.matchAll(OPENING)];
  return openings.map((opening, index) => {
    const { groups = {} } = opening;
    const start = masked.slice(0, opening.index).trimEnd().length;
    const from = spanOf(opening).end;
    if (groups.command) return checkOf(opening, start);

    const room = LINE.exec(masked.slice(from, openings[index + 1]?.index))?.[0].trimEnd() ?? '';
    const bracketed = groups.bracket && IN_BRACKETS.exec(room)?.[0];
    const cited = groups.evidence && THROUGH_CLOSER.exec(room)?.[0];
    const value = { start: from, end: from + (bracketed ?? cited ?? room).length };
    const kind = groups.evidence ? 'evidence' : groups.dropped ? 'dropped' : 'blocked';
    return { kind, start, end: value.end + (bracketed === undefined ? 0 : 1), value };
  });
}

/** Checks that nothing sets off from the words around them, as in "Fix the type check: `tsc`". */
export function readBareChecks(masked: string): Suffix[] {
  // In mid-sentence it is only prose: "Add a health check: `GET /up` returns 200".
  const isProse = ({ start, end }: Suffix) =>
    /\p{L} $/u.test(masked.slice(0, start)) && /^ \p{L}/u.test(masked.slice(end));
  return [...masked.matchAll(ANY_CHECK)].map((match) => checkOf(match, match.index)).filter((each) => !isProse(each));
}

function checkOf(match: RegExpExecArray, start: number): Suffix {
  const [from = 0, to = 0] = match.indices?.groups?.command ?? [];
  return { kind: 'check', start, end: spanOf(match).end, value: { start: from, end: to } };
}
