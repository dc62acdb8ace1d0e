// What a run reads in its session's journal, and the little that it writes there.

import fs from 'node:fs';
import { runWords } from '../../../flows/goal/run.ts';
import { minutesOf } from '../../goal/describe.ts';
import type { Goal } from '../../goal/model.ts';
import type { Place } from '../../hosts/host.ts';
import type { Limits, SessionRecord } from '../../records.ts';
import { sessionJournal, sessionsOf } from '../../runtime/session/journals.ts';
import { initialState, isOvertaken, reduce } from '../../runtime/session/state.ts';
import { disk } from '../../system/disk.ts';

export function goalOf(session: string | undefined): Goal | undefined {
  return session === undefined ? undefined : sessionJournal(disk.store, session).load().state.goal;
}

/** An agent that ours starts inherits the run's id, but has no goal. */
export function sessionOfRun(run: string, { root }: Place): string | undefined {
  return sessionsOf(disk.store, root).find((session) => session.run === run && goalOf(session.id))?.id;
}

export function lastRunIn({ root }: Place) {
  return sessionsOf(disk.store, root).find(({ id, run }) => run && goalOf(id));
}

type Why = keyof (typeof runWords)['en']['stopped'];

/** Does nothing to a goal that is not active. The cancel keeps the task gate from taking the turn over. */
export function pauseGoal(session: string | undefined, why: Why, { language }: Place): void {
  if (session === undefined || goalOf(session)?.state !== 'active') return;
  const [at, detail] = [Date.now(), runWords[language].stopped[why]];
  sessionJournal(disk.store, session).append([
    { type: 'goal_pause', at, reason: { kind: 'run', detail } },
    { type: 'cancel', at, cause: why === 'signal' ? 'user' : 'unended', detail },
  ]);
}

export function usageOf(goal: Goal): Limits {
  return { continuations: goal.continuations, minutes: minutesOf(goal), tokens: goal.tokens };
}

/** Each amount is added to its ceiling, or to the usage where that has overshot it. 0 lifts the ceiling. */
export function widen(session: string, goal: Goal, more: Partial<Limits>): void {
  if (Object.values(more).every((amount) => amount === undefined)) return;
  const ceiling = (name: keyof Limits) => {
    const [amount, limit] = [more[name], goal.limits[name]];
    return amount === undefined ? limit : amount && Math.max(limit, Math.ceil(usageOf(goal)[name])) + amount;
  };
  const limits = { continuations: ceiling('continuations'), minutes: ceiling('minutes'), tokens: ceiling('tokens') };
  sessionJournal(disk.store, session).append([{ type: 'goal_limits', at: Date.now(), limits }]);
}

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
