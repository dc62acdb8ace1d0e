// A turn's end: the one place that decides to continue. It gathers the facts, asks the gate or the goal, and records.
import path from 'node:path';
import type { EventOf, Reply, Waiting } from '../events.ts';
import { type GateFacts, gate, inScope, openListDigest } from '../odd/gate.ts';
import { recheckRequest, reminder } from '../odd/messages.ts';
import { gateNotice, isWorthShowing, listsBlocked } from '../odd/notice.ts';
import { describeOthers } from '../odd/paragraphs.ts';
import { strayLists } from '../project/features.ts';
import { countTasks, isBlocked, isFinished, loadList, type TaskList } from '../project/lists.ts';
import { compareFiles } from './documents/compare.ts';
import { gatedFeatures, heldFeatures, knownFeatures, loadLists, takeOnNewList } from './session/features.ts';
import { recordStop, type Session } from './session/session.ts';
import { type Decision, NOTHING_TO_REVIEW, reviewTurn } from './turn-end/review.ts';

const TIME_FOR_OTHERS_MS = 500;

export async function onTurnEnd(session: Session, event: EventOf<'turn_end'>): Promise<Reply> {
  const { revision, interruptions } = session.state;
  await compareFiles(session, await knownFeatures(session));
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
  const { goal, turn, checks } = session.state;
  // A server or a watcher is not worth waiting for: it would switch the gate off for good.
  const awaitsJob = checks.jobs.some(
    (job) => job.ofThisTurn && !job.ended && !job.endless && event.jobs?.includes(job.id),
  );
  const waiting = event.waiting ?? (awaitsJob ? 'job' : undefined);
  if (goal?.state !== 'active' || turn.cancelled || session.configuration.fault) {
    return decideByGate(session, event.text ?? '', waiting);
  }
  const { decideByGoal } = await import('./turn-end/by-goal.ts');
  return decideByGoal(session, goal, { ...event, waiting });
}

async function decideByGate(session: Session, text: string, waiting: Waiting | undefined): Promise<Decision> {
  const { root, language, settings } = session;
  const { fault } = session.configuration;
  const isWatching = settings.odd.enabled && !fault && !session.state.turn.cancelled;
  if (isWatching) await takeOnNewList(session);

  const lists = isWatching ? await loadLists(session, gatedFeatures(session.state)) : [];
  const review = isWatching ? await reviewTurn(session, text, lists) : NOTHING_TO_REVIEW;
  const { turn, checks, activeLists, weakened } = session.state;
  const archived = lists.some((list) => wasArchived(session, list));
  const facts: GateFacts = { turn, fault, enabled: settings.odd.enabled, lists, archived, waiting, ...review };
  const verdict = gate(facts);
  const { outcome } = verdict;
  if (outcome !== 'unreadable') session.timeLeft();

  const isReturn = outcome === 'open_tasks' || outcome === 'recheck';
  const findings = review.findings.filter(({ key }) => !weakened.toldUser.includes(key));
  const missingFiles = isWatching && !isReturn ? await filesNotCreated(session) : new Map();
  const notice = gateNotice(verdict, { ...facts, root, language, findings, missingFiles });
  const common = { ...verdict, notice, doubts: review.recorded };
  if (isReturn) {
    const asked = inScope(lists, turn);
    const mayBeUnrelated = activeLists.features.some(({ unasked }) => unasked);
    return {
      record: { ...common, action: 'continue', attempt: turn.returns + 1, list: openListDigest(asked) },
      shown: true,
      message:
        outcome === 'recheck'
          ? recheckRequest(review.doubts, checks, language)
          : reminder(asked, mayBeUnrelated, language),
    };
  }

  if (isWatching && !turn.anyEnded) notice.push(...(await otherLists(session)));
  return {
    record: {
      ...common,
      action: 'close',
      // The tasks that the user did not ask for count as returned.
      list: isWatching && (turn.request.scope || turn.request.excluded) ? openListDigest(lists) : undefined,
      listsBlocked: listsBlocked(verdict) && countTasks(lists, isBlocked) > 0,
      offered: review.ending === 'offer' || undefined,
      toldWeakened: findings.length > 0 ? findings.map(({ key }) => key) : undefined,
    },
    shown: isWorthShowing(verdict, notice, facts),
  };
}

function wasArchived({ state }: Session, { feature, missing }: TaskList): boolean {
  const closedHere = state.turn.closed.some((task) => task.feature === feature.name);
  return missing === true && closedHere && isFinished(state.documents[feature.path]?.states);
}

/** For each task of this turn that was to create a file, by its text, that file if it is not there. */
async function filesNotCreated(session: Session): Promise<Map<string, string>> {
  const { workspace, root, state } = session;
  const missing = new Map<string, string>();
  for (const { text, proof } of state.turn.closed.filter(({ by }) => by === 'agent')) {
    const name = (await import('../intent/task-words.ts')).fileToCreate(text);
    if (!name || [root, proof?.cwd ?? root].some((folder) => workspace.exists(path.resolve(folder, name)))) continue;
    // A task may name it from any folder of the project.
    const isWritten = state.written.some((file) => file.endsWith(path.join(path.sep, name)) && workspace.exists(file));
    const pattern = `**/${name.replace(/^[./]*\//, '').replace(/[^\w/.-]/g, '\\$&')}`;
    if (!isWritten && (await session.offTheClock(() => workspace.glob(root, [pattern]))).length === 0)
      missing.set(text, name);
  }
  return missing;
}

/** Mentioning them is a courtesy, which must not hold up the turn in a project with many. */
async function otherLists(session: Session): Promise<string[]> {
  const { workspace, clock, root, language } = session;
  const held = heldFeatures(session.state).map(({ path }) => path);
  const giveUpAt = clock.elapsed() + TIME_FOR_OTHERS_MS;
  const lists = [];
  for (const feature of await knownFeatures(session)) {
    if (held.includes(feature.path) || clock.elapsed() > giveUpAt) continue;
    lists.push(await loadList(session, feature, TIME_FOR_OTHERS_MS));
  }
  const readInTime = lists.filter(({ problem }) => problem?.kind !== 'too_slow');
  return [describeOthers(readInTime, strayLists(workspace, root), root, language)].filter(Boolean);
}
