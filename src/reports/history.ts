// A session's past, turn by turn, read from its whole journal.
import { historyWords } from '../../flows/cli/history.ts';
import type { Language } from '../common/language.ts';
import type { Outcome } from '../events.ts';
import type { Store } from '../ports.ts';
import type { SessionRecord } from '../records.ts';
import { sessionJournal } from '../runtime/session/journals.ts';
import { initialState, isOvertaken, reduce, type SessionState } from '../runtime/session/state.ts';

/** A record, and the state that it found. */
export interface Step {
  record: SessionRecord;
  before: SessionState;
}

export interface PastTurn {
  /** From the user's message up to the next one. */
  records: SessionRecord[];
  /** Absent while it runs, or if its host never said. */
  ending?: Outcome;
}

/** Leaves out the decisions that something overtook: the agent never heard of them. */
export function historyOf(store: Store, sessionId: string): Step[] {
  let state = initialState;
  return sessionJournal(store, sessionId)
    .scan()
    .flatMap((record) => {
      const before = state;
      state = reduce(before, record);
      return isOvertaken(before, record) ? [] : { record, before };
    });
}

export function turnsOf(steps: Step[]): PastTurn[] {
  const turns: PastTurn[] = [];
  for (const { record } of steps) {
    // A session that odd joined in mid-turn has no message before its first records.
    if (record.type === 'prompt' || (turns.length === 0 && isWork(record))) turns.push({ records: [] });
    const turn = turns.at(-1);
    if (!turn) continue;
    turn.records.push(record);
    turn.ending = endingAfter(record, turn.ending);
  }
  return turns;
}

/** A later release may have recorded a code that this one does not know. */
export function meaningOfRefusal(code: string, language: Language): string {
  const meanings: Record<string, string> = historyWords[language].refusal;
  return meanings[code] ?? '';
}

function isWork({ type }: SessionRecord): boolean {
  return type === 'call' || type === 'tracked' || type === 'refusal' || type === 'decision';
}

function endingAfter(record: SessionRecord, ending: Outcome | undefined): Outcome | undefined {
  if (record.type === 'decision') return record.action === 'close' ? record.outcome : undefined;
  // A cancel between turns has nothing to end.
  return record.type === 'cancel' && (ending === undefined || ending === 'waiting') ? 'cancelled' : ending;
}
