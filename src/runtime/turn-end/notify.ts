// Tells someone who has walked away that a goal has stopped.
import { goalWords } from '../../../flows/goal/goal.ts';
import { shorten } from '../../common/text.ts';
import type { Outcome } from '../../events.ts';
import { describeState } from '../../goal/describe.ts';
import type { Goal } from '../../goal/model.ts';
import { runOf } from '../agent-env.ts';
import type { Session } from '../session/session.ts';

const OBJECTIVE_SENT = 1000;

/** The user is told if their own command failed. A machine with no desktop is no fault. */
export async function notify(session: Session, outcome: Outcome, goal: Goal): Promise<void> {
  const { id, root, language, workspace } = session;
  const command = session.settings.notifyCommand;
  // An unattended run sends its own, once it knows how it ends.
  if (command?.length === 0 || runOf(session.env)) return;
  const [message, objective] = [describeState(goal, language), shorten(goal.objective, OBJECTIVE_SENT)];
  const notification = { outcome, state: goal.state, message, objective, project: root, session: id };
  const failure = await workspace.notify(notification, command);
  session.tell('fault', failure && command && goalWords[language].notifyFailed(failure));
}
