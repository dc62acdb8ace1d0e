// What a run reads in its session's journal, and the little that it writes there.
import { randomUUID } from 'node:crypto';
import { describeState, minutesOf } from '../../goal/describe.ts';
import type { Goal } from '../../goal/model.ts';
import type { Place } from '../../hosts/host.ts';
import type { GoalReason, Limits, SessionRecord } from '../../records.ts';
import { sessionJournal, sessionsOf } from '../../runtime/session/journals.ts';
import { initialState, isOvertaken, reduce } from '../../runtime/session/state.ts';
import { disk } from '../../system/disk.ts';

const journalOf = (session: string) => sessionJournal(disk.store, session);

export function goalOf(session: string | undefined): Goal | undefined {
  return session === undefined ? undefined : journalOf(session).load().state.goal;
}

/** An agent that ours starts inherits the run's id, but has no goal. */
export function sessionOfRun(run: string, { root }: Place, except?: string): string | undefined {
  return sessionsOf(disk.store, root).find((each) => each.run === run && each.id !== except && goalOf(each.id))?.id;
}

export function lastRunIn({ root }: Place) {
  return sessionsOf(disk.store, root).find(({ id, run }) => run && goalOf(id));
}

/** What the session has recorded since the run began. */
export interface Seen {
  session?: string;
  goal?: Goal;
  /** How often the goal was started or resumed. */
  starts: number;
  calls: number;
  /** The user paused it, or a permission was refused. */
  cancelled: boolean;
  /** What the host was waiting for when its turn ended, if it has not worked since. */
  waiting?: string;
  /** What the closing notice says besides the goal, such as the blocked tasks. */
  remarks: string[];
}

/** A run knows its session beforehand only if it `resumes` it. A session that it `replaces` loses its goal to the new one. */
export function follow(
  run: string,
  place: Place,
  known: { resumes?: string; replaces?: string },
  show: (record: SessionRecord) => void,
) {
  let session = known.resumes;
  const earlier = session === undefined ? [] : journalOf(session).scan();
  let state = earlier.reduce(reduce, initialState);
  let seen: Seen = { starts: 0, calls: 0, cancelled: false, remarks: [] };
  let taken = earlier.length;
  let stamp: string | null = null;

  function take(record: SessionRecord): void {
    if (isOvertaken(state, record)) return;
    state = reduce(state, record);
    seen = { ...seen, ...newsIn(record, seen) };
    show(record);
  }

  function findSession(): string | undefined {
    const { replaces } = known;
    const found = sessionOfRun(run, place, replaces);
    if (found && replaces) journalOf(replaces).append([{ type: 'goal_clear', at: Date.now(), confirmed: true }]);
    return found;
  }

  return function catchUp(): Seen {
    session ??= findSession();
    if (session !== undefined) {
      const journal = journalOf(session);
      const now = disk.workspace.stamp(journal.file);
      const fresh = now === stamp ? [] : journal.scan().slice(taken);
      stamp = now;
      taken += fresh.length;
      fresh.forEach(take);
    }
    return { ...seen, session, goal: state.goal };
  };
}

function newsIn(record: SessionRecord, seen: Seen): Partial<Seen> {
  switch (record.type) {
    case 'goal_start':
    case 'goal_resume':
      return { starts: seen.starts + 1, waiting: undefined, remarks: [] };
    case 'call':
      return { calls: seen.calls + 1, waiting: record.agent ? seen.waiting : undefined };
    case 'cancel':
      return record.cause === 'user' ? { cancelled: true } : {};
    case 'decision': {
      // A goal's closing notice opens with the goal itself, which the report shows in its own way.
      const remarks = record.notice.slice(record.outcome.startsWith('goal_') ? 1 : 0);
      return { waiting: record.waiting, remarks: record.action === 'close' ? remarks : [] };
    }
    default:
      return {};
  }
}

/** Does nothing to a goal that has stopped for good. The cancel keeps the task gate from taking the turn over. */
export function pauseGoal(session: string | undefined, reason: GoalReason): void {
  const goal = goalOf(session);
  if (session === undefined || (goal?.state !== 'active' && goal?.retryAt === undefined)) return;
  const [at, { kind, detail }] = [Date.now(), reason];
  journalOf(session).append([
    { type: 'goal_pause', at, reason },
    { type: 'cancel', at, cause: kind === 'user' || kind === 'provider' ? kind : 'unended', detail },
  ]);
}

/** Tells the screens that the pause is only a wait, and needs nobody. */
export function noteRetry(session: string, cause: string, until: number): void {
  const reason = { kind: 'provider', detail: cause } as const;
  journalOf(session).append([{ type: 'goal_pause', at: Date.now(), reason, until }]);
}

/** Closes the turn as its own end would have, had it come. */
export function limitGoal(session: string | undefined, kind: keyof Limits, { language }: Place): void {
  if (session === undefined) return;
  const { goal, revision } = journalOf(session).load().state;
  if (goal?.state !== 'active') return;
  const notice = [describeState({ ...goal, state: 'limited', reason: { kind } }, language)];
  const decision = { action: 'close', outcome: 'goal_limited', reason: { kind }, omitsAmendments: true } as const;
  journalOf(session).append([{ type: 'decision', at: Date.now(), id: randomUUID(), revision, notice, ...decision }]);
}

export function goalUsage(goal: Goal): Limits {
  return { continuations: goal.continuations, minutes: minutesOf(goal), tokens: goal.tokens };
}

/**
 * Each amount is added to its ceiling, or to the usage where that has overshot it. 0 lifts the ceiling.
 * Afterwards at least `minutesLeft` are left.
 */
export function widen(session: string, goal: Goal, more: Partial<Limits>, minutesLeft?: number): void {
  if ([...Object.values(more), minutesLeft].every((amount) => amount === undefined)) return;
  const used = (name: keyof Limits) => Math.ceil(goalUsage(goal)[name]);
  const ceiling = (name: keyof Limits) => {
    const [amount, limit] = [more[name], goal.limits[name]];
    return amount === undefined ? limit : amount && Math.max(limit, used(name)) + amount;
  };
  const minutes = Math.max(ceiling('minutes'), minutesLeft ? used('minutes') + minutesLeft : 0);
  const limits = { continuations: ceiling('continuations'), minutes, tokens: ceiling('tokens') };
  journalOf(session).append([{ type: 'goal_limits', at: Date.now(), limits }]);
}
