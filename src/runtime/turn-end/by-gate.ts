// Gathers the facts for the gate, and words its outcome.

import type { Waiting } from '../../events.ts';
import { type GateFacts, gate, openListDigest } from '../../odd/gate.ts';
import { recheckRequest, reminder } from '../../odd/messages.ts';
import { gateNotice, isWorthShowing, listsBlocked } from '../../odd/notice.ts';
import { describeOthers } from '../../odd/paragraphs.ts';
import { countTasks, isBlocked, loadListWithin, type TaskList } from '../../project/lists.ts';
import { elapsed } from '../../system/clock.ts';
import type { Decision } from '../on-turn-end.ts';
import { pausedNotice } from '../session/cancel.ts';
import { gatedFeatures, heldFeatures, knownFeatures, loadLists, takeOnNewList } from '../session/features.ts';
import type { Session } from '../session/session.ts';

const TIME_FOR_OTHERS_MS = 500;

export async function decideByGate(session: Session, waiting: Waiting | undefined): Promise<Decision> {
  const { root, language, settings } = session;
  const fault = session.configuration.fault;
  const isWatching = settings.odd.enabled && !fault && !session.state.turn.cancelled;
  if (isWatching) await takeOnNewList(session);

  const { turn, lastWord, holding } = session.state;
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
    const mayBeUnrelated = holding.features.some(({ unasked }) => unasked);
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
    afterwards: session.state.goal?.state === 'active' ? async () => pausedNotice(session) : undefined,
  };
}

/** Mentioning them is a courtesy, which must not hold up the turn in a project with many. */
async function otherLists(session: Session): Promise<TaskList[]> {
  const held = heldFeatures(session.state).map(({ path }) => path);
  const giveUpAt = elapsed() + TIME_FOR_OTHERS_MS;
  const lists = [];
  for (const feature of knownFeatures(session)) {
    if (!held.includes(feature.path) && elapsed() < giveUpAt)
      lists.push(await loadListWithin(TIME_FOR_OTHERS_MS, feature));
  }
  return lists.filter(({ problem }) => problem?.kind !== 'too_slow');
}
