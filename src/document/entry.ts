import { type Lead, readLead } from './lead.ts';
import type { Box } from './marks.ts';
import { CLOSER, DASH, PUT_OFF } from './marks.ts';
import { codeContent, HIDDEN, mask, unescaped } from './mask.ts';
import type { Closer, Task, TaskState } from './model.ts';
import { applySplices, overwrite, removal, type Span, spanOf, textAt } from './splice.ts';
import { COMMAND, readOpeningCheck, readSuffixes, type Suffix } from './suffixes.ts';

/** A task's paragraph, taken apart. Offsets count from its box. */
export interface Parts {
  paragraph: string;
  masked: string;
  box: Box;
  lead: Lead;
  suffixes: Suffix[];
  /** Those among the suffixes, then the one that opens the text. */
  checks: Suffix[];
}

export type Facts = Pick<Task, 'label' | 'text' | 'state' | 'reason' | 'evidence' | 'closedBy' | 'command'>;

const PUT_OFF_NOTE = new RegExp(String.raw`(?:[([]|\s${DASH}\s)[\s*_]*${PUT_OFF}`, 'i');
const CITED_COMMAND = new RegExp(String.raw`(?<=\()${COMMAND}(?=\)\s+\[call:\s[^\]]*\]$)`);
const ENDING_CLOSER = new RegExp(`${CLOSER}$`);
const HIDDEN_RUNS = new RegExp(`${HIDDEN}+`, 'g');

export function takeApart(paragraph: string, box: Box): Parts {
  const afterBox = HIDDEN.repeat(box.length) + mask(paragraph.slice(box.length));
  const lead = readLead(afterBox);
  const masked = overwrite(afterBox, lead.tildes, HIDDEN);
  const suffixes = readSuffixes(masked);
  const opening = readOpeningCheck(overwrite(masked, suffixes, HIDDEN), lead.textStart) ?? [];
  const checks = suffixes.filter(({ kind }) => kind === 'check').concat(opening);
  return { paragraph, masked, box, lead, suffixes, checks };
}

export function factsOf(parts: Parts): Facts {
  const { label } = parts.lead;
  const state = stateOf(parts);
  return { ...(label && { label }), text: wordsOfTask(parts), state, ...noteOf(parts, state) };
}

/** The evidence that says what it rests on, as ours does. Any other is in someone's own words. */
export function citedEvidence({ masked, suffixes }: Parts): Suffix | undefined {
  return suffixes.findLast(({ kind, value }) => kind === 'evidence' && closerOf(textAt(masked, value)));
}

function closerOf(maskedEvidence: string): Closer | undefined {
  const found = ENDING_CLOSER.exec(maskedEvidence)?.groups;
  return found && (found.call ? 'call' : found.user_word ? 'user_word' : 'user_tick');
}

/** The evidence that a done task stands on. */
export function standingEvidence(parts: Parts): Suffix | undefined {
  return citedEvidence(parts) ?? parts.suffixes.findLast(({ kind }) => kind === 'evidence');
}

/** The command of a plain bullet that begins with a check. */
export function bulletCheck(paragraph: string): Span | undefined {
  return readOpeningCheck(mask(paragraph), 0)?.value;
}

/** Only an open box leaves the state to the words after it. */
function stateOf({ box, lead, suffixes, masked }: Parts): TaskState {
  if (box.state && box.state !== 'open') return box.state;
  const has = (kind: Suffix['kind']) => suffixes.some((suffix) => suffix.kind === kind);
  if (lead.tildes.length > 0 || has('dropped') || (box.mark === '-' && PUT_OFF_NOTE.test(masked))) return 'dropped';
  return lead.blocked.length > 0 || has('blocked') ? 'blocked' : 'open';
}

function wordsOfTask({ paragraph, masked, lead, suffixes }: Parts): string {
  const hidden = [...masked.matchAll(HIDDEN_RUNS)].map(spanOf);
  const notText = [...lead.labelSpans, ...lead.blocked, ...suffixes, ...hidden];
  return unescaped(applySplices(paragraph, notText.map(removal)));
}

/** What the suffix that goes with the state says. */
function noteOf(parts: Parts, state: TaskState): Partial<Facts> {
  const { paragraph, masked, suffixes } = parts;
  const value = (state === 'done' ? standingEvidence(parts) : suffixes.findLast(({ kind }) => kind === state))?.value;
  const note = value && unescaped(textAt(paragraph, value));
  if (!value || !note) return {};
  if (state !== 'done') return { reason: note };
  const cited = CITED_COMMAND.exec(textAt(masked, value));
  const command = cited && codeContent(textAt(textAt(paragraph, value), spanOf(cited)));
  const closedBy = closerOf(textAt(masked, value));
  return { evidence: note, ...(closedBy && { closedBy }), ...(command && { command }) };
}
