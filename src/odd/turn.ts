// What the gate remembers of the running turn, and of its own earlier decisions.
import { MAX_TASKS } from '../document/limits.ts';
import type { Task, TaskState } from '../document/model.ts';
import { withAmendment } from '../evidence/amendments.ts';
import type { Amendment, Feature, RecordOf, SessionRecord } from '../records.ts';

export type Request = Omit<RecordOf<'prompt'>, 'type' | 'at'>;

export interface Turn {
  /** What the user's message asked for. */
  request: Request;
  cancelled: boolean;
  returns: number;
  rechecked: boolean;
  editedAnyFile: boolean;
  changedProject: boolean;
  changedList: boolean;
  closed: RecordOf<'task'>[];
  /** For each task that the agent changed, by `taskKey`, its state when the turn began. */
  statesBefore: Record<string, TaskState | 'absent'>;
  amendments: Amendment[];
  /** Amendments that no notice has named yet. They outlive a turn that never reached its end. */
  untold: Amendment[];

  // These last from turn to turn.
  /** How many messages the user has sent. */
  messages: number;
  /** The digest of the open list that was last returned, until a task changes state or the user asks again. */
  lastReturned?: string;
  /** How those counts stood before the last return, should it turn out never to have arrived. */
  beforeReturn?: Pick<Turn, 'returns' | 'rechecked' | 'lastReturned'>;
  /** The agent made the list, and nobody has started on it. */
  listIsNew: boolean;
  lastNotice: string[];
  /** The last notice listed blocked tasks, which the next message may answer. */
  askedUser: boolean;
  /** The last reply offered to go on. */
  offered: boolean;
  anyEnded: boolean;
}

const fresh = {
  ...{ cancelled: false, returns: 0, rechecked: false, beforeReturn: undefined, askedUser: false, offered: false },
  ...{ editedAnyFile: false, changedProject: false, changedList: false, closed: [], statesBefore: {} },
};

export const initialTurn: Turn = {
  ...fresh,
  ...{ request: {}, amendments: [], untold: [], messages: 0, listIsNew: false, lastNotice: [], anyEnded: false },
};

const taskKey = (feature: string, id: string) => `${feature}\n${id}`;

/** The task's state when the turn began, as far as the agent has changed it since. */
export function stateBefore({ statesBefore }: Turn, feature: Feature, task: Task): TaskState | 'absent' {
  return statesBefore[taskKey(feature.name, task.id)] ?? task.state;
}

/** Whether this turn's message can close the task: it reports something, of a task that waited for it or that it names. */
export function hasUsersWord(turn: Turn, feature: Feature, task: Task): boolean {
  const { request } = turn;
  const before = stateBefore(turn, feature, task);
  const waited = before === 'blocked' || (before === 'open' && task.manual);
  const isNamed = request.mentions?.includes(task.label ?? task.id) === true;
  return task.check === undefined && request.reports === true && (waited || isNamed);
}

export function reduceTurn(turn: Turn, record: SessionRecord): Turn {
  switch (record.type) {
    case 'prompt': {
      const askedAgain = record.asks && { lastReturned: undefined, listIsNew: false };
      return {
        ...turn,
        ...fresh,
        ...askedAgain,
        request: record,
        amendments: turn.untold,
        messages: turn.messages + 1,
      };
    }
    case 'cancel':
      return { ...turn, cancelled: true };
    case 'call':
      if (record.changed?.length) return { ...turn, editedAnyFile: true, changedProject: true, listIsNew: false };
      return record.name === 'edit' ? { ...turn, editedAnyFile: true } : turn;
    case 'take':
      return record.how === 'wrote' ? { ...turn, changedList: true } : turn;
    case 'tracked': {
      const added = (record.added ?? []).map((id) => [taskKey(record.feature ?? '', id), 'absent' as const]);
      const statesBefore =
        added.length > 0 ? { ...turn.statesBefore, ...Object.fromEntries(added) } : turn.statesBefore;
      return { ...turn, statesBefore, listIsNew: turn.listIsNew || record.created === true };
    }
    case 'task':
      return afterTask(turn, record);
    case 'amendment':
      return {
        ...turn,
        amendments: withAmendment(turn.amendments, record.amendment),
        untold: withAmendment(turn.untold, record.amendment),
      };
    case 'decision':
      return record.action === 'continue' ? afterReturn(turn, record) : afterClose(turn, record);
    case 'undelivered':
      return { ...turn, ...turn.beforeReturn, lastReturned: turn.beforeReturn?.lastReturned, beforeReturn: undefined };
    default:
      return turn;
  }
}

function afterTask(turn: Turn, record: RecordOf<'task'>): Turn {
  const { feature, id, state, was, by } = record;
  const others = turn.closed.filter((task) => task.feature !== feature || task.id !== id);
  const closed = state === 'done' ? [...others, record].slice(-MAX_TASKS) : others;
  if (by === 'user') return { ...turn, closed, lastReturned: undefined };
  return {
    ...turn,
    ...{ closed, lastReturned: undefined, editedAnyFile: true, listIsNew: turn.listIsNew && state !== 'done' },
    statesBefore: was ? { [taskKey(feature, id)]: was, ...turn.statesBefore } : turn.statesBefore,
  };
}

function afterReturn(turn: Turn, { outcome, attempt, list }: RecordOf<'decision'>): Turn {
  const { returns, rechecked, lastReturned } = turn;
  return {
    ...turn,
    beforeReturn: { returns, rechecked, lastReturned },
    returns: attempt ?? returns,
    rechecked: rechecked || outcome === 'recheck',
    lastReturned: outcome === 'open_tasks' ? list : lastReturned,
    lastNotice: [],
  };
}

function afterClose(turn: Turn, { notice, list, listsBlocked, offered, omitsAmendments }: RecordOf<'decision'>): Turn {
  return {
    ...turn,
    untold: omitsAmendments ? turn.untold : [],
    lastReturned: list ?? turn.lastReturned,
    beforeReturn: undefined,
    lastNotice: notice.length > 0 ? notice : turn.lastNotice,
    askedUser: turn.askedUser || listsBlocked === true,
    offered: offered === true,
    anyEnded: true,
  };
}
