// Tells someone who has walked away that a goal has stopped.
import { spawn } from 'node:child_process';
import { goalWords } from '../../../flows/goal/goal.ts';
import { shorten } from '../../common/text.ts';
import type { Outcome } from '../../events.ts';
import { describeState } from '../../goal/describe.ts';
import type { Goal } from '../../goal/model.ts';
import type { Session } from '../session/session.ts';

const WAIT_MS = 1000;
const OBJECTIVE_SENT = 1000;

/** Resolves to a notice if the user's own command failed. A machine with no desktop is no fault. */
export async function notify(session: Session, outcome: Outcome, goal: Goal): Promise<string | undefined> {
  const { id, root, language, settings } = session;
  const message = describeState(goal, language);
  const command = settings.notifyCommand ?? desktopCommand(message);
  if (command.length === 0) return undefined;
  const objective = shorten(goal.objective, OBJECTIVE_SENT);
  const event = { outcome, state: goal.state, message, objective, project: root, session: id };
  const failure = await launch(command, `${JSON.stringify(event)}\n`);
  return failure && settings.notifyCommand ? goalWords[language].notifyFailed(failure) : undefined;
}

function desktopCommand(message: string): string[] {
  if (process.platform !== 'darwin') return ['notify-send', '--', 'odd', message];
  const script = ['on run argv', 'display notification (item 1 of argv) with title "odd"', 'end run'];
  return ['osascript', ...script.flatMap((line) => ['-e', line]), message];
}

/** A slow command is left to finish alone: a push over a poor network must not hold the turn. */
function launch([program = '', ...args]: string[], input: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const child = spawn(program, args, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
    const timer = setTimeout(() => finish(undefined), WAIT_MS);
    function finish(failure: string | undefined): void {
      clearTimeout(timer);
      child.unref();
      resolve(failure);
    }
    child.on('error', (error) => finish(error.message));
    child.on('exit', (code, signal) => finish(code === 0 ? undefined : `exit ${code ?? signal}`));
    child.stdin.on('error', () => {}).end(input);
  });
}
