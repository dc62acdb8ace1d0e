// A goal as the screens show it. An active goal that nothing is working on is not called active.
import type { GoalReason, RecordOf } from '../records.ts';
import { type Goal, isEvaluating, LONGEST_SILENCE_MS, MINUTE } from './model.ts';

/** A run that was killed while it waited for the provider never says so. */
const RETRY_GRACE_MS = 2 * MINUTE;

type WaitKind = NonNullable<RecordOf<'wait'>['kind']> | 'plan' | 'user';

export interface ShownGoal extends Omit<Goal, 'state' | 'reason'> {
  /** `waiting` is for the user, `retrying` for the provider, and `stopped` has lost its agent. */
  state: Goal['state'] | 'waiting' | 'retrying' | 'stopped';
  reason?: GoalReason | { kind: 'gone' | 'silent' | `awaits_${WaitKind}`; detail?: string };
  evaluating?: boolean;
}

export interface Presence {
  now: number;
  isGone: boolean;
  heardAt: number;
  /** What the host is asking the user. */
  asking?: { kind?: WaitKind; reason?: string };
}

export function showGoal(goal: Goal, { now, isGone, heardAt, asking }: Presence): ShownGoal {
  if (goal.retryAt !== undefined && now < goal.retryAt + RETRY_GRACE_MS) return { ...goal, state: 'retrying' };
  if (goal.state !== 'active') return goal;
  if (isGone) return { ...goal, state: 'stopped', reason: { kind: 'gone' } };
  if (asking) return waitingGoal(goal, asking);
  if (now - heardAt > LONGEST_SILENCE_MS) return { ...goal, state: 'stopped', reason: { kind: 'silent' } };
  return { ...goal, evaluating: isEvaluating(goal, now) };
}

export function waitingGoal(goal: Goal, { kind = 'user', reason }: NonNullable<Presence['asking']>): ShownGoal {
  return { ...goal, state: 'waiting', reason: { kind: `awaits_${kind}`, detail: reason } };
}

/** An interruption that the host never reported is a cancel too. */
export function isUsersDoing(reason: ShownGoal['reason']): boolean {
  return reason?.kind === 'user' || reason?.kind === 'unended' || reason?.kind === 'off';
}
