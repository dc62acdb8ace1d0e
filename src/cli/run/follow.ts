// Follows the journal of a run's session.
import fs from 'node:fs';
import type { Place } from '../../hosts/host.ts';
import type { SessionRecord } from '../../records.ts';
import { sessionJournal } from '../../runtime/session/journals.ts';
import { initialState, isOvertaken, reduce } from '../../runtime/session/state.ts';
import { disk } from '../../system/disk.ts';
import { sessionOfRun } from './session.ts';

/** `session` is known beforehand only to a run that resumes it. `show` gets each record from now on. */
export function follow(run: string, place: Place, session: string | undefined, show: (record: SessionRecord) => void) {
  const earlier = session === undefined ? [] : sessionJournal(disk.store, session).scan();
  let state = earlier.reduce(reduce, initialState);
  let seen = earlier.length;
  let size = 0;
  let started = false;
  let remarks: string[] = [];
  let waiting: string | undefined;

  function take(record: SessionRecord): void {
    if (isOvertaken(state, record)) return;
    state = reduce(state, record);
    started ||= record.type === 'goal_start' || record.type === 'goal_resume';
    if (record.type === 'decision') waiting = record.waiting;
    if (record.type === 'decision' && record.action === 'close') {
      // A goal's closing notice opens with the goal itself, which the report shows in its own way.
      remarks = record.notice.slice(record.outcome.startsWith('goal_') ? 1 : 0);
    }
    show(record);
  }

  return function catchUp() {
    session ??= sessionOfRun(run, place);
    if (session !== undefined) {
      const journal = sessionJournal(disk.store, session);
      const now = fs.statSync(journal.file).size;
      const fresh = now === size ? [] : journal.scan().slice(seen);
      size = now;
      seen += fresh.length;
      fresh.forEach(take);
    }
    return { session, goal: state.goal, started, remarks, waiting };
  };
}
