// Gathers the facts for the gate, and words its outcome.

import type { Waiting } from '../../events.ts';
import { type GateFacts, gate, openListDigest } from '../../odd/gate.ts';
import { recheckRequest, reminder } from '../../odd/messages.ts';
import { gateNotice, isWorthShowing, listsBlocked } from '../../odd/notice.ts';
import { describeOthers } from '../../odd/paragraphs.ts';
import { countTasks, isBlocked, loadList, type TaskList } from '../../project/lists.ts';
import type { RecordOf } from '../../records.ts';
import { gatedFeatures, heldFeatures, knownFeatures, loadLists, takeOnNewList } from '../session/features.ts';
import type { Session } from '../session/session.ts';

const TIME_FOR_OTHERS_MS = 500;

export interface Decision {
  record: Omit<RecordOf<'decision'>, 'type' | 'at' | 'id' | 'revision'>;
  /** Whether the notice says enough to be shown. */
  shown: boolean;
  message?: string;
  /** Runs once the decision stands. */
  afterwards?: () => Promise<void>;
}

export async function decideByGate(session: Session, waiting: Waiting | undefined): Promise<Decision> {
  const { root, language, settings } = session;
  const fault = session.configuration.fault;
  const isWatching = settings.odd.enabled && !fault && !session.state.turn.cancelled;
  if (isWatching) await takeOnNewList(session);

  const { turn, lastWord, activeLists } = session.state;
  const lists = isWatching ? await loadLists(session, gatedFeatures(session.state)) : [];
  const closedTask = turn.closed.some(({ proof }) => proof);
  const doubt =
    closedTask && settings.odd.evidence === 'verified'
      ? (await import('../../evidence/doubt.ts')).doubtOf(lastWord)
      : undefined;
  const facts: GateFacts = { turn, fault, enabled: settings.odd.enabled, lists, doubt, waiting };
  const outcome = gate(facts);
  if (outcome !== 'unreadable') session.timeLeft();

  const failingCheck =
    lastWord.failing && (await import('../../shell/display.ts')).displayCommand(lastWord.failing.command);
  const notice = gateNotice(outcome, { ...facts, root, language, failingCheck });
  if (outcome === 'open_tasks' || outcome === 'recheck') {
    const mayBeUnrelated = activeLists.features.some(({ unasked }) => unasked);
    return {
      record: { action: 'continue', outcome, notice, attempt: turn.returns + 1, list: openListDigest(lists) },
      shown: true,
      message:
        outcome === 'recheck' && doubt ? recheckRequest(doubt, language) : reminder(lists, mayBeUnrelated, language),
    };
  }

  const others = isWatching && !turn.anyEnded ? describeOthers(await otherLists(session), root, language) : '';
  if (others) notice.push(others);
  const asksUser = listsBlocked(outcome) && countTasks(lists, isBlocked) > 0;
  return {
    record: { action: 'close', outcome, notice, waiting, listsBlocked: asksUser },
    shown: isWorthShowing(outcome, notice, facts),
  };
}

/** Mentioning them is a courtesy, which must not hold up the turn in a project with many. */
async function otherLists(session: Session): Promise<TaskList[]> {
  const held = heldFeatures(session.state).map(({ path }) => path);
  const giveUpAt = session.clock.elapsed() + TIME_FOR_OTHERS_MS;
  const lists = [];
  for (const feature of knownFeatures(session)) {
    if (!held.includes(feature.path) && session.clock.elapsed() < giveUpAt)
      lists.push(await loadList(session, feature, TIME_FOR_OTHERS_MS));
  }
  return lists.filter(({ problem }) => problem?.kind !== 'too_slow');
}
