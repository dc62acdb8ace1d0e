import { DASH, KEYWORDS, labelled } from './keywords.ts';
import { CODE, HIDDEN } from './mask.ts';
import { type Span, spanOf } from './splice.ts';

/** Spans the whole suffix, with the space before it. */
export interface Suffix extends Span {
  kind: keyof typeof KEYWORDS;
  value: Span;
}

const { blocked, dropped, evidence, check } = KEYWORDS;
/** The second form is a code span that was wrapped over lines. */
const COMMAND = `${CODE}+|\`[^\`]+\``;
const OPENING = new RegExp(
  [
    String.raw`${DASH}[ \t]*(?:(?<blocked>${labelled(blocked)})|(?<dropped>${labelled(dropped)})|(?<evidence>${labelled(evidence)}))`,
    String.raw`\[ ?(?<bracket>${labelled(blocked)})`,
    String.raw`(?:${DASH}\s*|[([]|(?<![\p{L}\p{N}_-]))${labelled(check)}\s*(?<command>${COMMAND})(?:(?<=[([][^()[\]]*)[)\]])?`,
  ].join('|'),
  'dgiu',
);

const LINE = new RegExp(String.raw`^[^\r\n${HIDDEN}]*`);
const IN_BRACKETS = /^(?:\[[^\]]*\]|[^\]])*(?=\])/;
const THROUGH_CALL = /^.*?\[call: [^\]]*\]/;

/** Every suffix of a task, in order. A value ends with its line, at a comment, or where the next suffix begins. */
export function readSuffixes(masked: string): Suffix[] {
  const openings = [...masked.matchAll(OPENING)];
  return openings.map((opening, index) => {
    const { groups = {} } = opening;
    const start = masked.slice(0, opening.index).trimEnd().length;
    const from = spanOf(opening).end;
    const command = opening.indices?.groups?.command;
    if (command) return { kind: 'check', start, end: from, value: { start: command[0], end: command[1] } };

    const room = LINE.exec(masked.slice(from, openings[index + 1]?.index))?.[0].trimEnd() ?? '';
    const bracketed = groups.bracket && IN_BRACKETS.exec(room);
    const cited = groups.evidence && THROUGH_CALL.exec(room);
    const value = { start: from, end: from + ((bracketed || cited || undefined)?.[0] ?? room).length };
    const kind = groups.evidence ? 'evidence' : groups.dropped ? 'dropped' : 'blocked';
    return { kind, start, end: value.end + (bracketed ? 1 : 0), value };
  });
}
