// What the gate remembers of the running turn, and of its own earlier decisions.

import { MAX_TASKS } from '../document/limits.ts';
import { withAmendment } from '../evidence/amendments.ts';
import type { Amendment, RecordOf, SessionRecord } from '../records.ts';

export interface Turn {
  cancelled: boolean;
  returns: number;
  rechecked: boolean;
  editedAnyFile: boolean;
  editedProject: boolean;
  closed: RecordOf<'task'>[];
  amendments: Amendment[];
  /** Amendments that no notice has named yet. They outlive a turn that never reached its end. */
  untold: Amendment[];

  // These last from turn to turn.
  /** The digest of the open list that was last returned, until a task changes state. */
  lastReturned?: string;
  lastNotice: string[];
  /** The last notice listed blocked tasks, which the next message may answer. */
  askedUser: boolean;
  anyEnded: boolean;
}

const fresh = {
  cancelled: false,
  returns: 0,
  rechecked: false,
  editedAnyFile: false,
  editedProject: false,
  closed: [],
};

export const initialTurn: Turn = {
  ...fresh,
  amendments: [],
  untold: [],
  lastNotice: [],
  askedUser: false,
  anyEnded: false,
};

export function reduceTurn(turn: Turn, record: SessionRecord): Turn {
  switch (record.type) {
    case 'prompt':
      return { ...turn, ...fresh, amendments: turn.untold, askedUser: false };
    case 'cancel':
      return { ...turn, cancelled: true };
    case 'call':
      if (record.name !== 'edit') return turn;
      return { ...turn, editedAnyFile: true, editedProject: turn.editedProject || Boolean(record.changed?.length) };
    case 'task': {
      const others = turn.closed.filter((task) => task.feature !== record.feature || task.id !== record.id);
      const closed = record.state === 'done' ? [...others, record].slice(-MAX_TASKS) : others;
      return { ...turn, closed, lastReturned: undefined, editedAnyFile: turn.editedAnyFile || record.by === 'agent' };
    }
    case 'amendment':
      return {
        ...turn,
        amendments: withAmendment(turn.amendments, record.amendment),
        untold: withAmendment(turn.untold, record.amendment),
      };
    case 'decision':
      return record.action === 'continue' ? afterReturn(turn, record) : afterClose(turn, record);
    default:
      return turn;
  }
}

function afterReturn(turn: Turn, { outcome, attempt, list }: RecordOf<'decision'>): Turn {
  return {
    ...turn,
    returns: attempt ?? turn.returns,
    rechecked: turn.rechecked || outcome === 'recheck',
    lastReturned: outcome === 'open_tasks' ? list : turn.lastReturned,
    lastNotice: [],
  };
}

function afterClose(turn: Turn, { notice, listsBlocked, omitsAmendments }: RecordOf<'decision'>): Turn {
  return {
    ...turn,
    untold: omitsAmendments ? turn.untold : [],
    lastNotice: notice.length > 0 ? notice : turn.lastNotice,
    askedUser: turn.askedUser || listsBlocked === true,
    anyEnded: true,
  };
}
