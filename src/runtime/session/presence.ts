// A session as it stands now. Its journal cannot say that the agent has died since, or that time has passed.
import { LONGEST_SILENCE_MS } from '../../goal/model.ts';
import { type Presence, type ShownGoal, showGoal } from '../../goal/standing.ts';
import { type Activity, afterCancel } from '../../odd/activity.ts';
import type { Ports } from '../../ports.ts';
import type { SessionState } from './state.ts';

export interface Standing {
  activity: Activity;
  goal?: ShownGoal;
  isSilent: boolean;
  now: number;
}

export function standingOf(
  { workspace, clock }: Pick<Ports, 'workspace' | 'clock'>,
  { activity, goal }: Pick<SessionState, 'activity' | 'goal'>,
): Standing {
  const { pid, heardAt } = activity;
  const now = clock.now();
  const isGone = pid !== undefined && !workspace.isRunning(pid);
  return {
    activity: isGone ? afterCancel(activity, 'unended') : activity,
    goal: goal && showGoal(goal, { now, isGone, heardAt, asking: askingOf(activity) }),
    isSilent: now - heardAt > LONGEST_SILENCE_MS,
    now,
  };
}

/** A goal also waits for the user when its turn has ended on a question or a plan. */
export function askingOf({ asking, ending }: Activity): Presence['asking'] {
  const kind = ending?.waiting;
  return asking ?? (kind === 'question' || kind === 'plan' ? { kind } : undefined);
}
