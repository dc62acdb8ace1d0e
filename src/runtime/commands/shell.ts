// `odd flow …`: the commands of `/flow`, from outside the conversation.
import { goalWords } from '../../../flows/goal/goal.ts';
import { sessionWords } from '../../../flows/odd/session.ts';
import { lines } from '../../common/text.ts';
import { findRoot } from '../../project/root.ts';
import { TIME_LIMIT_MS } from '../handle.ts';
import { languageAt } from '../language.ts';
import type { HostPowers } from '../powers.ts';
import { sessionsOf } from '../session/project-journal.ts';
import { openSession } from '../session/session.ts';
import { initialState } from '../session/state.ts';
import { answer } from './answer.ts';
import { listFlows, showTasks } from './overview.ts';
import { type Command, parseFlowCommand } from './parse.ts';
import { switchFlow } from './switch-flow.ts';

interface Caller {
  cwd: string;
  /** By default, the project's latest. */
  session?: string;
  /** A person is at a terminal. Without one, the caller may be the agent, which must not steer its own goal. */
  terminal: boolean;
  powers?: HostPowers;
}

export interface ShellAnswer {
  text: string;
  result: 'done' | 'refused' | 'misuse';
}

/** It is not the user's message, so the session keeps the settings that its turn began with. */
export async function runFlowCommand(
  text: string,
  { cwd, terminal, powers = {}, ...caller }: Caller,
): Promise<ShellAnswer> {
  const { root } = findRoot(cwd);
  const language = languageAt(cwd);
  const command = parseFlowCommand(text);
  const reply = ({ notice, refused }: { notice: string; refused?: true }): ShellAnswer => ({
    text: notice,
    result: refused ? 'refused' : 'done',
  });

  if (command.kind === 'usage') return { text: sessionWords[language].usage, result: 'misuse' };
  if (!terminal && steersGoal(command)) return { text: goalWords[language].control.needsTerminal, result: 'misuse' };
  if (command.kind === 'switch') return reply(await switchFlow(root, command.flow, command.enabled));

  const id = caller.session ?? sessionsOf(root)[0]?.id;
  if (id === undefined) {
    if (command.kind === 'list') return reply({ notice: listFlows(root, initialState) });
    if (command.kind === 'tasks') return reply({ notice: await showTasks(root, initialState) });
    const onlyAsks = command.kind === 'goal' && command.goal.kind === 'status';
    return { text: sessionWords[language].noSession, result: onlyAsks ? 'done' : 'refused' };
  }
  const session = await openSession({ id, cwd, afresh: false, timeLimit: TIME_LIMIT_MS, powers });
  const answered = await answer(session, command);
  // The agent is not running yet, so the goal's clock waits for it.
  const isSetGoing = answered.goesOn && !answered.refused;
  session.record(...answered.facts, ...(isSetGoing ? [{ type: 'wait' } as const] : []));
  return reply({ ...answered, notice: lines(answered.notice, isSetGoing && goalWords[language].control.sendMessage) });
}

function steersGoal(command: Command): boolean {
  if (command.kind === 'switch') return command.flow === 'goal';
  return command.kind === 'goal' && command.goal.kind !== 'status' && command.goal.kind !== 'pause';
}
