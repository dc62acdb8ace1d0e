// The one place that decides to continue.

import type { EventOf, Reply, Waiting } from '../events.ts';
import { neverEnds } from '../shell/endless.ts';
import { compareFiles } from './documents/compare.ts';
import { knownFeatures } from './session/features.ts';
import type { Session } from './session/session.ts';
import { recordStop } from './session/session.ts';
import type { Decision } from './turn-end/by-gate.ts';
import { decideByGate } from './turn-end/by-gate.ts';

export async function onTurnEnd(session: Session, event: EventOf<'turn_end'>): Promise<Reply> {
  const { revision, interruptions } = session.state;
  await compareFiles(session, knownFeatures(session));
  const { record, shown, message, afterwards } = await decide(session, event);

  // Sessions have no lock. The fold applies this record only if nothing has overtaken it.
  const id = String(Math.random());
  recordStop(session, { type: 'decision', id, revision, ...record });
  const { state } = session;
  if (state.lastDecision !== id) {
    const onlyGoalChanged = state.revision !== revision && state.interruptions === interruptions;
    return onlyGoalChanged ? onTurnEnd(session, event) : { action: 'close', outcome: 'cancelled' };
  }

  const { action, outcome, attempt, delay } = record;
  if (shown) session.tell(outcome.startsWith('goal_') ? 'goal_status' : 'decision', ...record.notice);
  await afterwards?.();
  return { action, outcome, message, attempt, delay_ms: delay };
}

async function decide(session: Session, event: EventOf<'turn_end'>): Promise<Decision> {
  const { goal, turn } = session.state;
  const waiting = waitingFor(session, event);
  if (goal?.state !== 'active' || turn.cancelled || session.configuration.fault) return decideByGate(session, waiting);
  const { decideByGoal } = await import('./turn-end/by-goal.ts');
  return decideByGoal(session, goal, { ...event, waiting });
}

/** Only a check of this turn is worth waiting for: a server or a watcher would switch the gate off for good. */
function waitingFor({ state }: Session, { waiting, jobs }: EventOf<'turn_end'>): Waiting | undefined {
  const checkIsRunning = state.lastWord.runningJobs.some(
    (job) => job.checking && job.ofThisTurn && jobs?.includes(job.id) && !neverEnds(job.command),
  );
  return waiting ?? (checkIsRunning ? 'job' : undefined);
}
