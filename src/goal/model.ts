import type { Amendment, Feature, GoalReason, Limits, RecordOf } from '../records.ts';

export const MAX_OBJECTIVE_LENGTH = 8000;
export const MINUTE = 60_000;
/** Any longer, and the machine was asleep or the agent is stuck. */
export const LONGEST_SILENCE_MS = 30 * MINUTE;
export const AUDIT_TIME_LIMIT_MS = 30_000;

/** How many turns in a row something has happened. */
export interface Streaks {
  auditorBlocked: number;
  auditorFailed: number;
  noProgress: number;
}

export interface Goal {
  state: 'active' | 'paused' | 'blocked' | 'limited' | 'complete';
  objective: string;
  /** The objective is in the agent's words, not the user's. */
  byAgent?: boolean;
  reason?: GoalReason;
  /** It is paused, but `odd run` means to resume it at this time. */
  retryAt?: number;
  /** It completed with no auditor's agreement. */
  unaudited?: boolean;
  /** The auditor's last note. */
  note?: string;

  limits: Limits;
  continuations: number;
  activeMs: number;
  tokens: number;
  cacheReads: number;
  /** When it last became active. */
  activeSince: number;
  /** The time up to which `activeMs` counts. Absent while the clock is stopped. */
  clock?: number;
  /** The turn ended on a question or a plan, so a subagent that works on does not start the clock. */
  awaitsAnswer?: boolean;
  lastContinuation?: number;

  /** What the agent has declared since the last decision on it. */
  completion?: Pick<RecordOf<'goal_claim'>, 'summary' | 'evidence'>;
  declaredBlock?: string;
  features: Feature[];
  amendments: Amendment[];
  /** The keys of the weakened tests that are not this goal's doing. */
  earlierFindings: string[];

  streaks: Streaks;
  /** Digests of the calls of this turn and the one before, which tell progress from repetition. */
  calls: string[];
  earlierCalls: string[];
  progressed: boolean;

  auditingSince?: number;
  toldNoAuditor: boolean;
  toldToWrapUp?: boolean;
  /** The user has sent a message since it stopped. */
  heardSinceStop?: boolean;
  askedToClear: boolean;
}

export function isUnfinished(goal: Goal | undefined): goal is Goal {
  return goal !== undefined && goal.state !== 'complete';
}

type Spent = Pick<Goal, 'limits' | 'continuations' | 'activeMs' | 'tokens'>;

export function usedUp(goal: Spent): keyof Limits | undefined {
  return goal.continuations >= goal.limits.continuations ? 'continuations' : ceilingPassed(goal);
}

/** Of the two that can run out in the middle of a turn. */
export function ceilingPassed({ limits, activeMs, tokens }: Spent): 'minutes' | 'tokens' | undefined {
  if (limits.minutes > 0 && activeMs >= limits.minutes * MINUTE) return 'minutes';
  if (limits.tokens > 0 && tokens >= limits.tokens) return 'tokens';
  return undefined;
}

/** The goal with its clock run on to `now`. A clock that jumps back takes nothing away, and a long silence adds nothing. */
export function clockedTo(goal: Goal, now: number): Goal {
  if (goal.state !== 'active') return goal;
  const passed = Math.max(0, now - (goal.clock ?? now));
  const activeMs = goal.activeMs + (passed > LONGEST_SILENCE_MS ? 0 : passed);
  return { ...goal, clock: now, awaitsAnswer: undefined, activeMs };
}

/** A hook that was killed in mid-audit never records its end, so an audit also ends by the clock. */
export function isEvaluating({ auditingSince }: Goal, now: number): boolean {
  return auditingSince !== undefined && now - auditingSince < AUDIT_TIME_LIMIT_MS;
}
