// A turn's end under an active goal: the first row that holds decides.
import type { Waiting } from '../events.ts';
import type { Audit, GoalReason } from '../records.ts';
import { type Goal, type Streaks, usedUp } from './model.ts';

const SPACING_MS = 1500;

export interface GoalFacts {
  goal: Goal;
  now: number;
  waiting?: Waiting;
  /** Another loop that is driving the session. */
  rival?: string;
  tasks: { open: number; blocked: number };
  /** One of its lists cannot be read. It may hold open tasks, and unknown is not success. */
  unreadable: boolean;
  amended: boolean;
  /** The agent's completion was accepted, its evidence still holds, and the turn is not in doubt. */
  proven: boolean;
  audit?: Audit;
}

export type GoalVerdict =
  | { outcome: 'waiting' }
  | { outcome: 'goal_complete' }
  | { outcome: 'goal_blocked' | 'goal_paused' | 'goal_limited'; reason: GoalReason }
  | { outcome: 'goal'; delay: number };

const blocked = (kind: GoalReason['kind'], detail?: string) =>
  ({ outcome: 'goal_blocked', reason: { kind, detail } }) as const;
const paused = (kind: GoalReason['kind'], detail?: string) =>
  ({ outcome: 'goal_paused', reason: { kind, detail } }) as const;

/** The rows that need no auditor. */
export function verdictBeforeAudit({ goal, waiting, tasks }: GoalFacts): GoalVerdict | undefined {
  if (waiting) return { outcome: 'waiting' };
  if (goal.declaredBlock !== undefined) return blocked('declared', goal.declaredBlock);
  if (tasks.open === 0 && tasks.blocked > 0) return blocked('tasks_blocked');
  return undefined;
}

export function verdictAfterAudit({
  goal,
  now,
  rival,
  tasks,
  unreadable,
  amended,
  proven,
  audit,
}: GoalFacts): GoalVerdict {
  const streaks = streaksAfter(goal, audit);
  const limit = usedUp(goal);

  if (proven && tasks.open === 0 && !isVeto(audit)) {
    if (unreadable) return blocked('unreadable');
    return amended ? blocked('amended') : { outcome: 'goal_complete' };
  }
  if (streaks.auditorBlocked >= 3) return blocked('auditor_blocked', audit?.note);
  if (streaks.auditorFailed >= 2) return paused('auditor_failed', audit?.note);
  if (streaks.noProgress >= 2) return paused('no_progress');
  if (limit) return { outcome: 'goal_limited', reason: { kind: limit } };
  if (rival) return paused('rival', rival);
  const sinceLast = now - (goal.lastContinuation ?? Number.NEGATIVE_INFINITY);
  return { outcome: 'goal', delay: Math.min(SPACING_MS, Math.max(0, SPACING_MS - sinceLast)) };
}

/** The in-a-row counts, with the turn that is ending. */
export function streaksAfter({ streaks, progressed }: Goal, audit: Audit | undefined): Streaks {
  return {
    auditorBlocked: audit?.verdict === 'blocked' ? streaks.auditorBlocked + 1 : 0,
    auditorFailed: audit?.verdict === 'failed' ? streaks.auditorFailed + 1 : 0,
    noProgress: progressed ? 0 : streaks.noProgress + 1,
  };
}

export function isVeto(audit: Audit | undefined): boolean {
  return audit?.verdict === 'continue' || audit?.verdict === 'blocked';
}
