import type { Box } from './box.ts';
import { DASH, PUT_OFF } from './keywords.ts';
import { type Lead, readLead } from './lead.ts';
import { CODE, codeContent, HIDDEN, mask, plainText } from './mask.ts';
import type { Task, TaskState } from './model.ts';
import { applySplices, overwrite, removal, type Span, spanOf } from './splice.ts';
import { readSuffixes, type Suffix } from './suffixes.ts';

/** A task's paragraph, taken apart. Offsets count from its box. */
export interface Entry {
  box: Box;
  lead: Lead;
  suffixes: Suffix[];
  /** Where a new suffix goes: after the words of the first line, before its comments and trailing space. */
  suffixAt: number;
  /** The text that `drop` strikes through, if tildes around it would read cleanly. */
  strikable: Span | undefined;
  checks: string[];
  facts: Pick<Task, 'label' | 'text' | 'state' | 'reason' | 'evidence' | 'command'>;
}

const PUT_OFF_NOTE = new RegExp(String.raw`(?:[([]|\s${DASH}\s)[\s*_]*(?:${PUT_OFF})s?(?!\p{L})`, 'iu');
const CITED_COMMAND = new RegExp(String.raw`(?<=\()${CODE}+(?=\) \[call: [^\]]*\]$)`);
const HIDDEN_RUNS = new RegExp(`${HIDDEN}+`, 'g');

export function readEntry(paragraph: string, box: Box, boxState: TaskState): Entry {
  const boxSpan = { start: 0, end: box.length };
  const whole = overwrite(mask(paragraph), [boxSpan], HIDDEN);
  const lead = readLead(whole, box.length);
  const masked = overwrite(whole, lead.tildes, HIDDEN);
  const found = readSuffixes(masked);
  // In "Check: `npm test`" the check is all the text that there is.
  const suffixes = found.filter(({ kind, start }) => kind !== 'check' || !startsText(masked, lead, start));
  const slice = ({ start, end }: Span) => paragraph.slice(start, end);
  const value = (kind: Suffix['kind']) => suffixes.findLast((suffix) => suffix.kind === kind)?.value;

  const notText = [...lead.labelSpans, ...lead.blocked, ...suffixes, ...[...masked.matchAll(HIDDEN_RUNS)].map(spanOf)];
  const text = plainText(applySplices(paragraph, notText.map(removal)));
  const dropped = lead.tildes.length > 0 || value('dropped') || (box.mark === '-' && PUT_OFF_NOTE.test(masked));
  const blocked = lead.blocked.length > 0 || value('blocked');
  const state = boxState !== 'open' ? boxState : dropped ? 'dropped' : blocked ? 'blocked' : 'open';

  const facts: Entry['facts'] = { ...(lead.label && { label: lead.label }), text, state };
  const note = state === 'open' ? undefined : value(state === 'done' ? 'evidence' : state);
  const noted = note && plainText(slice(note));
  if (noted) facts[state === 'done' ? 'evidence' : 'reason'] = noted;
  const command = state === 'done' && note && CITED_COMMAND.exec(masked.slice(note.start, note.end));
  if (command) facts.command = codeContent(slice(note).slice(command.index, spanOf(command).end));

  const lineEnd = wordsEnd(masked, masked.search(/[\r\n]|$/), box.length);
  const suffixAt = found.find(({ start, end }) => start < lineEnd && lineEnd < end)?.end ?? lineEnd;
  const words = { start: lead.textStart, end: wordsEnd(masked, Math.min(lineEnd, suffixes[0]?.start ?? lineEnd), 0) };
  const clean = words.start < words.end && !/^~|~~|[~\\]$/.test(masked.slice(words.start, words.end));
  const checks = found.filter(({ kind }) => kind === 'check').map((check) => codeContent(slice(check.value)));
  return { box, lead, suffixes, suffixAt, strikable: clean ? words : undefined, checks, facts };
}

function startsText(masked: string, lead: Lead, start: number): boolean {
  return start <= lead.textStart && /[\p{L}*_]/u.test(masked.charAt(lead.textStart));
}

/** Steps back from `end` over spaces and comments. */
function wordsEnd(masked: string, end: number, floor: number): number {
  return Math.max(floor, masked.slice(0, end).replaceAll(HIDDEN, ' ').trimEnd().length);
}

/** The check of a plain bullet that begins with one. */
export function bulletCheck(paragraph: string): string | undefined {
  const [first] = readSuffixes(mask(paragraph));
  if (first?.kind !== 'check' || first.start > 0) return undefined;
  return codeContent(paragraph.slice(first.value.start, first.value.end));
}
