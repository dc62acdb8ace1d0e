// What happened to the tasks between two versions of a document.

import { shorten } from '../common/text.ts';
import type { Task } from '../document/model.ts';
import type { Amendment, Feature, Proof } from '../records.ts';
import { titleOf } from './paragraphs.ts';

const RECORDED_TEXT_LENGTH = 300;

export interface Change {
  before: Task;
  /** Absent if the task is gone. */
  after?: Task;
}

const withoutEmphasis = (task: Task) => task.text.replace(/[*_`~]/g, '').replace(/\s+/g, ' ');

/** Ways to know a task again, surest first. Ids may be renumbered and text appended to, so neither is enough alone. */
const MATCHERS: ((before: Task, after: Task, texts: Map<Task, string>) => boolean)[] = [
  (before, after) => before.id === after.id && before.text === after.text,
  (before, after, texts) => texts.get(before) === texts.get(after),
  (before, after, texts) => before.label === after.label && keepsText(texts.get(before), texts.get(after)),
  (before, after, texts) => keepsText(texts.get(before), texts.get(after)),
  (before, after) => before.label !== undefined && before.label === after.label,
];

function keepsText(before = '', after = ''): boolean {
  // "Step 10" is not "Step 1" with something appended.
  const at = after.indexOf(before);
  const splitsWord = /[\p{L}\p{N}]{2}/u.test(after.slice(at + before.length - 1, at + before.length + 1));
  return at >= 0 && !splitsWord;
}

export function taskChanges(before: Task[], after: Task[]): Change[] {
  const texts = new Map([...before, ...after].map((task) => [task, withoutEmphasis(task)]));
  const changes: Change[] = before.map((task) => ({ before: task }));
  const unmatched = [...after];
  for (const matches of MATCHERS) {
    for (const change of changes.filter((each) => !each.after)) {
      const index = unmatched.findIndex((task) => matches(change.before, task, texts));
      if (index >= 0) [change.after] = unmatched.splice(index, 1);
    }
  }
  return changes;
}

/** Whether the task's text is still there. Appending to it is fine. */
export function isKept({ before, after }: Change): boolean {
  return after !== undefined && keepsText(withoutEmphasis(before), withoutEmphasis(after));
}

/** The ways in which a change of the agent's lightens the plan. */
export function amendmentsOf(change: Change, where: string): Amendment[] {
  const { before, after } = change;
  if (before.state === 'done' || before.state === 'dropped') return [];
  const amendment = (kind: Amendment['kind'], rest: Partial<Amendment> = {}) => ({
    kind,
    where,
    task: titleOf(before),
    ...rest,
  });
  if (!after) return [amendment('removed')];
  const holdsNoMore = (after.optional && !after.finishedParent && !before.optional) || (after.manual && !before.manual);
  return [
    after.state === 'dropped' && amendment('dropped', { detail: after.reason }),
    after.state !== 'dropped' && !isKept(change) && amendment('removed', { now: after.text }),
    holdsNoMore && after.state !== 'done' && amendment(after.optional ? 'optional' : 'blocked'),
    after.state === 'blocked' && before.state === 'open' && !after.reason && amendment('blocked'),
    after.check !== before.check && amendment('check', { detail: before.check, now: after.check }),
  ].filter((each) => each !== false);
}

/** The record that a task is now in this state. */
export function taskRecord(feature: Feature, { before, after }: Required<Change>, by: 'agent' | 'user', proof?: Proof) {
  const { id, text, state, check } = after;
  const task = {
    id,
    text: shorten(text, RECORDED_TEXT_LENGTH),
    state,
    was: before.state,
    hasCheck: check !== undefined,
  };
  const onWord = (state === 'done' && after.closedBy === 'user_word' && !proof) || undefined;
  return { type: 'task', feature: feature.name, ...task, by, proof, onWord } as const;
}
