// The turn-end gate: the first row that holds decides.
import { digest } from '../common/digest.ts';
import type { Waiting } from '../events.ts';
import type { Doubt } from '../evidence/doubt.ts';
import { countTasks, holdsTurn, isBlocked, type TaskList } from '../project/lists.ts';
import type { Turn } from './turn.ts';

export const MAX_RETURNS = 3;

export interface GateFacts {
  turn: Turn;
  /** Why the settings could not be read, or we failed. */
  fault?: string;
  enabled: boolean;
  lists: TaskList[];
  doubt?: Doubt;
  waiting?: Waiting;
}

export type GateOutcome = ReturnType<typeof gate>;

export function gate(facts: GateFacts) {
  const outcome = firstRow(facts);
  const looksSettled = outcome === 'done' || outcome === 'idle' || outcome === 'unreadable';
  return looksSettled && facts.turn.amendments.length > 0 ? 'amended' : outcome;
}

function firstRow({ turn, fault, enabled, lists, doubt, waiting }: GateFacts) {
  const nothingOpen = countTasks(lists, holdsTurn) === 0;
  const outOfReturns = turn.returns >= MAX_RETURNS;

  if (turn.cancelled) return 'cancelled';
  if (fault) return 'error';
  if (!enabled) return 'off';
  if (lists.every((list) => list.tasks.length === 0 && !list.problem)) return 'idle';
  if (lists.some((list) => list.problem)) return 'unreadable';
  if (nothingOpen && countTasks(lists, isBlocked) > 0) return 'needs_decision';
  if (nothingOpen && !doubt) return 'done';
  if (waiting) return 'waiting';
  if (nothingOpen && (turn.rechecked || outOfReturns)) return 'unverified';
  if (nothingOpen) return 'recheck';
  if (openListDigest(lists) === turn.lastReturned) return 'no_progress';
  if (outOfReturns) return 'limit';
  return 'open_tasks';
}

export function openListDigest(lists: TaskList[]): string {
  const open = lists
    .filter(({ tasks }) => tasks.some(holdsTurn))
    .map(({ feature, tasks }) =>
      [
        feature.path,
        ...tasks
          .filter(holdsTurn)
          .map((task) => task.text)
          .sort(),
      ].join('\n'),
    );
  return digest(open.sort().join('\n\n'));
}
