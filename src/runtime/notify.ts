// Tells someone who has walked away that a goal has stopped, or waits for them.
import { goalWords } from '../../flows/goal/goal.ts';
import { oneLine, shorten } from '../common/text.ts';
import type { EventOf, Outcome, Reply } from '../events.ts';
import { describeState } from '../goal/describe.ts';
import { isUsersDoing, type ShownGoal, waitingGoal } from '../goal/standing.ts';
import { hideCredentials } from '../shell/secrets.ts';
import { runOf } from './agent-env.ts';
import type { Session } from './session/session.ts';

const QUESTION_KEPT = 300;
const MESSAGE_SENT = 500;
const OBJECTIVE_SENT = 1000;

/** The host is asking the user something in mid-turn. */
export async function onWait(session: Session, event: EventOf<'wait'>): Promise<Reply> {
  const { settings, state } = session;
  if (!settings.odd.enabled && !settings.goal.enabled) return {};
  const reason = shorten(hideCredentials(oneLine(event.reason ?? '')), QUESTION_KEPT) || undefined;
  const wait = { kind: event.kind ?? undefined, reason, agent: event.agent ?? undefined };
  session.record({ type: 'wait', ...wait });

  // Some hosts report one dialog by two hooks.
  const { asking } = state.activity;
  const isNews = !asking || (reason !== undefined && asking.reason !== undefined && reason !== asking.reason);
  if (isNews && state.goal?.state === 'active') await notify(session, 'waiting', waitingGoal(state.goal, wait));
  return {};
}

/** For an event that has just paused the goal. */
export async function notifyOfPause(session: Session): Promise<void> {
  const { goal } = session.state;
  if (goal?.state === 'paused' && !isUsersDoing(goal.reason)) await notify(session, 'goal_paused', goal);
}

/** The user is told if their own command failed. A machine with no desktop is no fault. */
export async function notify(session: Session, outcome: Outcome, goal: ShownGoal, details: string[] = []) {
  const { id, root, language, workspace } = session;
  const words = goalWords[language];
  const command = session.settings.notifyCommand;
  // An unattended run sends its own, once it knows how it ends.
  if (command?.length === 0 || runOf(session.env)) return;

  const headline = goal.unaudited ? words.completeUnaudited : describeState(goal, language);
  const notification = {
    outcome,
    state: session.state.goal?.state,
    message: shorten(hideCredentials(oneLine([headline, ...details].join(' '))), MESSAGE_SENT),
    objective: shorten(hideCredentials(goal.objective), OBJECTIVE_SENT),
    project: root,
    session: id,
  };
  const failure = await workspace.notify(notification, command);
  session.tell('fault', failure && command && words.notifyFailed(failure));
}
