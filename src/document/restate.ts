import { documentWords } from '../../flows/odd/document.ts';
import type { Language } from '../common/language.ts';
import { citedEvidence, standingEvidence } from './entry.ts';
import { agentText, codeSpan, escapeInline, foldToLine, publishable } from './escape.ts';
import type { Item } from './items.ts';
import { HIDDEN } from './mask.ts';
import type { AmendEdit, Closer, Evidence, StateEdit, Task, TaskState } from './model.ts';
import { insertion, moved, overwrite, removal, type Span, type Splice } from './splice.ts';

/** What an edit makes of a task. */
export interface Target {
  facts: Pick<Task, 'state' | 'reason' | 'closedBy' | 'command'>;
  /** The value of its suffix, as markdown. */
  note: string;
}

/** Loomcoding knows only these three boxes, so a dropped task keeps an open one. */
const BOXES: Record<TaskState, string> = { open: '[ ]', done: '[x]', blocked: '[!]', dropped: '[ ]' };

const SENTENCE_END = /[.!?。][*_)"”]*$/;
/** A line such as `**Files:** cart.ts`. */
const FIELD = /^[*_]*\p{Lu}[\p{L} ]{0,20}[*_]*:[*_]*\s/u;

export function editTarget(edit: StateEdit, language: Language): Target {
  switch (edit.op) {
    case 'done':
      return 'by' in edit.evidence ? vouched('user_word', edit.evidence.text, language) : cited(edit.evidence);
    case 'tick':
      return vouched('user_tick', edit.note ?? '', language);
    case 'block':
      return explained('blocked', publishable(edit.reason));
    case 'drop':
      return explained('dropped', publishable(edit.reason));
    case 'reopen':
      return explained('open');
  }
}

export function explained(state: TaskState, reason = ''): Target {
  return { facts: { state, reason: foldToLine(reason) || undefined }, note: escapeInline(reason) };
}

function vouched(closedBy: Exclude<Closer, 'call'>, text: string, language: Language): Target {
  const note = `${agentText(text)} [${documentWords[language].closer[closedBy]}]`.trimStart();
  return { facts: { state: 'done', closedBy }, note };
}

function cited({ text, command, call }: Evidence): Target {
  const shown = foldToLine(command);
  // With no command after it, a text that ends in (`this`) would pass for one.
  const said = shown ? `${agentText(text)} (${codeSpan(shown)})` : agentText(text).replace(/`\)$/, '`\\)');
  const facts = { state: 'done', closedBy: 'call', command: shown || undefined } as const;
  return { facts, note: `${said} [call: ${escapeInline(call)}]` };
}

/** Takes away every mark of the task's state, in whatever form it was written, and writes the new one. */
export function restate(item: Item, { facts: { state }, note }: Target, language: Language): Splice[] {
  const { box, lead, suffixes, offset } = item;
  // On an unfinished task, "— evidence: photos" is someone's note, and stays.
  const oldEvidence = box.state === 'done' ? standingEvidence(item) : state === 'done' && citedEvidence(item);
  const stale = suffixes.filter(
    (suffix) => suffix === oldEvidence || suffix.kind === 'blocked' || suffix.kind === 'dropped',
  );
  const splices = [...lead.blocked, ...lead.tildes, ...stale].map(removal);

  if (state !== 'done' || box.state !== 'done') splices.push({ start: 0, end: box.written.length, text: BOXES[state] });
  const words = state === 'dropped' && strikable(item);
  if (words) splices.push(insertion(words.start, '~~'), insertion(words.end, '~~'));
  if (state !== 'open' && note) {
    const keyword = documentWords[language].suffix[state === 'done' ? 'evidence' : state];
    splices.push(insertion(suffixAt(item), ` — ${keyword}: ${note}`));
  }
  return splices.map((splice) => moved(splice, offset));
}

/** After the words of the first line that ends a sentence, before its comments, and never inside a wrapped check. */
export function suffixAt({ masked, box, checks }: Item): number {
  const lineEnds = [...masked.matchAll(/[\r\n]\s*/g)].map(({ index, 0: gap }) => ({
    end: wordsEnd(masked, index),
    next: masked.slice(index + gap.length),
  }));
  const stop = lineEnds.find(({ end, next }) => {
    if (checks.some((check) => check.start < end && end < check.end) || /^\p{Ll}/u.test(next)) return false;
    return SENTENCE_END.test(masked.slice(0, end)) || FIELD.test(next) || checks.some((check) => check.end === end);
  });
  return Math.max(box.length, stop?.end ?? wordsEnd(masked, masked.length));
}

/** The text to strike through, unless tildes around it would not read cleanly. The suffix alone then drops it. */
function strikable(item: Item): Span | undefined {
  const start = item.lead.textStart;
  const end = wordsEnd(overwrite(item.masked, item.suffixes, HIDDEN), suffixAt(item));
  const interrupted = item.suffixes.some((suffix) => suffix.start < end);
  const clean = start < end && !interrupted && !/^~|~~|[~\\]$/.test(item.masked.slice(start, end));
  return clean ? { start, end } : undefined;
}

export function wordsEnd(masked: string, limit: number): number {
  return masked.slice(0, limit).replaceAll(HIDDEN, ' ').trimEnd().length;
}

export function logLine(edit: StateEdit | AmendEdit, language: Language): string {
  const { log: words, closer } = documentWords[language];
  if (edit.op === 'tick') return words.doneByUser(edit.id, closer.user_tick, agentText(edit.note ?? ''));
  if (edit.op !== 'done') return words[edit.op](edit.id, agentText(edit.reason));
  if ('by' in edit.evidence) return words.doneByUser(edit.id, closer.user_word, agentText(edit.evidence.text));
  const { command, call, exit } = edit.evidence;
  const ran = foldToLine(command) ? codeSpan(foldToLine(command)) : escapeInline(call);
  return exit === null ? words.done(edit.id, ran) : words.doneWithExit(edit.id, ran, exit);
}
