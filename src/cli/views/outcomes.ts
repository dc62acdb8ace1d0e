import type { Outcome } from '../../events.ts';
import type { Mark } from '../../reports/marks.ts';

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
