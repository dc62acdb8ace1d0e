// What a session is doing, for the screens: whether a turn runs, what it waits for, and how the last one ended.
import type { Outcome } from '../events.ts';
import type { RecordOf, SessionRecord } from '../records.ts';

export interface Ending extends Pick<RecordOf<'decision'>, 'waiting' | 'notice'> {
  outcome: Outcome;
  /** What cancelled it. */
  cause?: RecordOf<'cancel'>['cause'];
}

export interface Activity {
  inTurn: boolean;
  /** Absent until a turn ends, and again once the next begins. */
  ending?: Ending;
  /** The host is asking the user something in mid-turn. */
  asking?: RecordOf<'wait'>;
  lastCommand?: Pick<RecordOf<'call'>, 'at' | 'command' | 'exit' | 'checks'>;
  /** Of this turn, where the host reports them. */
  tokens: number;
  /** The last sign of life from the agent. */
  heardAt: number;
  pid?: number;
  /** Where the agent was started, which is where it will look for this session again. */
  folder?: string;
}

export const noActivity: Activity = { inTurn: false, tokens: 0, heardAt: 0 };

const WORKING = { inTurn: true, ending: undefined, asking: undefined };

export function reduceActivity(activity: Activity, record: SessionRecord): Activity {
  const heard = { ...activity, heardAt: record.at };
  switch (record.type) {
    case 'place':
      return { ...activity, folder: activity.folder ?? record.folder };
    case 'agent_process':
      return { ...activity, pid: record.pid };
    case 'start':
      return record.source === 'compact' ? heard : { ...afterCancel(heard, 'unended'), pid: undefined };
    case 'prompt':
      return { ...heard, ...WORKING, lastCommand: undefined, tokens: 0 };
    case 'goal_start':
    case 'goal_resume':
      return { ...heard, ending: undefined, asking: undefined };
    case 'goal_clear':
      return record.confirmed && activity.ending?.outcome.startsWith('goal_')
        ? { ...activity, ending: undefined }
        : activity;
    case 'wait':
      return { ...heard, asking: record };
    case 'usage':
      return { ...heard, tokens: activity.tokens + record.tokens };
    case 'call':
      return afterWork(record.command === undefined ? heard : withCommand(heard, record), record);
    case 'tracked':
    case 'goal_claim':
    case 'goal_block':
    case 'goal_audit':
      return afterWork(heard, {});
    case 'cancel':
      return afterCancel(heard, record.cause);
    case 'decision': {
      const { action, outcome, waiting, notice } = record;
      if (action === 'continue') return { ...heard, ...WORKING };
      const cause = outcome === 'cancelled' ? activity.ending?.cause : undefined;
      return { ...heard, inTurn: false, asking: undefined, ending: { outcome, waiting, notice, cause } };
    }
    default:
      return activity;
  }
}

/** A turn that only waits is not over. A cancel between turns has nothing to end. */
export function afterCancel(activity: Activity, cause: Ending['cause']): Activity {
  const isCutShort = activity.inTurn || awaitsWork(activity);
  const ending: Ending | undefined = isCutShort ? { outcome: 'cancelled', cause, notice: [] } : activity.ending;
  return { ...activity, inTurn: false, asking: undefined, ending };
}

/** Its turn ended while a job or a subagent works on, and the host will wake it. */
export function awaitsWork({ ending }: Activity): boolean {
  return ending?.waiting === 'job' || ending?.waiting === 'subagent';
}

function withCommand(activity: Activity, { at, command, exit, checks }: RecordOf<'call'>): Activity {
  return { ...activity, lastCommand: { at, command, exit, checks } };
}

/** A call answers only the question of whoever made it. Reports that come after a turn's end do not open it again. */
function afterWork(activity: Activity, { agent, name }: { agent?: string; name?: string }): Activity {
  const asking = activity.asking?.agent === agent ? undefined : activity.asking;
  const isLate = agent !== undefined || name === 'job_output' || activity.ending?.outcome === 'cancelled';
  return isLate ? { ...activity, asking } : { ...activity, ...WORKING, asking };
}
