// The turn-end gate: the first row that holds decides.
import { digest } from '../common/digest.ts';
import type { Task } from '../document/model.ts';
import type { Waiting } from '../events.ts';
import type { Doubt } from '../evidence/doubts.ts';
import type { ReplyIntent } from '../intent/reply.ts';
import { countTasks, holdsTurn, isBlocked, type TaskList } from '../project/lists.ts';
import type { Turn } from './turn.ts';
import { stateBefore } from './turn.ts';

export const MAX_RETURNS = 3;

export interface GateFacts {
  turn: Turn;
  /** Why the settings could not be read, or we failed. */
  fault?: string;
  enabled: boolean;
  lists: TaskList[];
  /** One of the lists was finished in this turn, and then moved or deleted. */
  archived?: boolean;
  doubts: Doubt[];
  /** How the last reply ends. */
  ending?: ReplyIntent['ending'];
  waiting?: Waiting;
}

/** Why a turn with open tasks was left alone, if the host was not waiting. */
export type LeftAlone = 'aside' | 'asked' | 'scope';

export interface Verdict {
  outcome: ReturnType<typeof firstRow>['outcome'] | 'amended';
  waiting?: Waiting | LeftAlone;
}

export function gate(facts: GateFacts): Verdict {
  const verdict = firstRow(facts);
  const { outcome } = verdict;
  const looksSettled = outcome === 'done' || outcome === 'idle' || outcome === 'unreadable';
  if (looksSettled && facts.turn.amendments.length > 0) return { outcome: 'amended' };
  const leavesRest = outcome === 'done' && countTasks(facts.lists, holdsTurn) > 0;
  return leavesRest ? { outcome: 'waiting', waiting: 'scope' } : verdict;
}

function firstRow({ turn, fault, enabled, lists, archived, doubts, ending, waiting }: GateFacts) {
  const ends = <const Outcome>(outcome: Outcome, cause?: Verdict['waiting']) => ({ outcome, waiting: cause });
  const asked = inScope(lists, turn);
  const nothingOpen = countTasks(asked, holdsTurn) === 0;
  const hasNoTasks = !archived && lists.every((list) => list.tasks.length === 0 && !list.problem);
  const inDoubt = doubts.some(({ weight }) => weight !== 'tell');
  const onlyAdmitted = !doubts.some(({ weight }) => weight === 'ask');
  const outOfReturns = turn.returns >= MAX_RETURNS;

  if (turn.cancelled) return ends('cancelled');
  if (fault) return ends('error');
  if (!enabled) return ends('off');
  if (hasNoTasks && !inDoubt) return ends('idle');
  if (lists.some((list) => list.problem)) return ends('unreadable');
  if (nothingOpen && countTasks(lists, isBlocked) > 0) return ends('needs_decision');
  if (nothingOpen && !inDoubt) return ends('done');
  if (waiting) return ends('waiting', waiting);
  if (nothingOpen && (turn.rechecked || outOfReturns || onlyAdmitted)) return ends('unverified');
  if (nothingOpen) return ends('recheck');
  if (openListDigest(asked) === turn.lastReturned) return ends('no_progress');
  if (isAside(turn)) return ends('waiting', 'aside');
  // An offer to go on is the early stop that the gate is for, unless it is a new plan that awaits a yes.
  if (ending === 'question' || (ending === 'offer' && turn.listIsNew && !turn.changedProject)) {
    return ends('waiting', 'asked');
  }
  if (outOfReturns) return ends('limit');
  return ends('open_tasks');
}

/** Whether the turn was about something other than doing the list's tasks. */
export function isAside({ request, changedProject, changedList }: Turn): boolean {
  return !changedProject && (request.planOnly === true || (!request.asks && !changedList));
}

/** The lists with only the tasks that the user asked for. A scope that names none of their tasks is no scope. */
export function inScope(lists: TaskList[], turn: Turn): TaskList[] {
  const { scope, excluded = [] } = turn.request;
  if (scope === undefined && excluded.length === 0) return lists;
  const tasks = lists.flatMap((list) => list.tasks);
  const named = (ids: string[]) => tasks.filter(({ id, label }) => ids.includes(label ?? id));
  const asked = typeof scope === 'number' ? openAtStart(lists, turn).slice(0, scope) : named(scope ?? []);
  const leftOut = named(excluded);
  const isAsked = (task: Task) => (asked.length === 0 || isAmong(task, asked)) && !isAmong(task, leftOut);
  return lists.map((list) => ({ ...list, tasks: list.tasks.filter(isAsked) }));
}

/** To name a task is to name its parts: 2 stands for 2.1 too. */
function isAmong(task: Task, named: Task[]): boolean {
  return named.some((each) => each === task || (each.label !== undefined && task.label?.startsWith(`${each.label}.`)));
}

function openAtStart(lists: TaskList[], turn: Turn): Task[] {
  return lists.flatMap(({ feature, tasks }) =>
    tasks.filter((task) =>
      holdsTurn({ ...task, state: stateBefore(turn, feature, task) === 'open' ? 'open' : 'done' }),
    ),
  );
}

export function openListDigest(lists: TaskList[]): string {
  const open = lists.flatMap(({ feature, tasks }) => {
    const texts = tasks.filter(holdsTurn).map(({ text }) => text);
    return texts.length > 0 ? [feature.path, ...texts.sort()].join('\n') : [];
  });
  return digest(open.sort().join('\n\n'));
}
