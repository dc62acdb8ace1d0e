import type { Outcome } from '../events.ts';
import type { ShownGoal } from '../goal/standing.ts';

/** A symbol says without colour what its tone says with it. */
export const MARKS = {
  open: ['○', 'working'],
  active: ['●', 'working'],
  returned: ['↻', 'working'],
  done: ['✓', 'good'],
  failed: ['✗', 'bad'],
  blocked: ['!', 'bad'],
  limited: ['■', 'bad'],
  paused: ['‖', 'warning'],
  warning: ['▲', 'warning'],
  dropped: ['–', 'quiet'],
  plain: ['·', 'quiet'],
  next: ['→', 'quiet'],
} as const satisfies Record<string, [symbol: string, tone: string]>;
export type Mark = keyof typeof MARKS;

export const GOAL_MARKS = {
  active: 'active',
  paused: 'paused',
  blocked: 'blocked',
  limited: 'limited',
  complete: 'done',
  waiting: 'blocked',
  retrying: 'returned',
  stopped: 'warning',
} as const satisfies Record<ShownGoal['state'], Mark>;

export const OUTCOME_MARKS: Record<Outcome, Mark> = {
  open_tasks: 'returned',
  recheck: 'returned',
  goal: 'returned',
  done: 'done',
  goal_complete: 'done',
  needs_decision: 'blocked',
  goal_blocked: 'blocked',
  limit: 'limited',
  goal_limited: 'limited',
  error: 'failed',
  unreadable: 'failed',
  amended: 'warning',
  unverified: 'warning',
  no_progress: 'warning',
  cancelled: 'paused',
  waiting: 'paused',
  goal_paused: 'paused',
  idle: 'plain',
  off: 'plain',
};
