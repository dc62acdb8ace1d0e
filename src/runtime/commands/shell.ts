// `odd flow …`: the commands of `/flow`, from outside the conversation.
import { goalWords } from '../../../flows/goal/goal.ts';
import { sessionWords } from '../../../flows/odd/session.ts';
import { describeGoal } from '../../goal/describe.ts';
import type { Ports } from '../../ports.ts';
import { findRoot } from '../../project/root.ts';
import { languageAt } from '../../settings/load.ts';
import { sessionsOf } from '../session/journals.ts';
import { standingOf } from '../session/presence.ts';
import { noticeOf, openSession, TIME_LIMIT_MS } from '../session/session.ts';
import { initialState } from '../session/state.ts';
import { answer } from './answer.ts';
import { listFlows, showTasks, switchFlow, tickByHand } from './flows.ts';
import { type Command, parseFlowCommand } from './parse.ts';

interface Caller {
  cwd: string;
  /** By default, the project's latest. */
  session?: string;
  /** A person is at a terminal. Without one, the caller may be the agent, which must not steer its own goal. */
  terminal: boolean;
}

export interface ShellAnswer {
  text: string;
  result: 'done' | 'refused' | 'misuse';
}

/** It is not the user's message, so the session keeps the settings that its turn began with. */
export async function runFlowCommand(
  ports: Ports,
  text: string,
  { cwd, terminal, ...caller }: Caller,
): Promise<ShellAnswer> {
  const { root } = findRoot(ports.workspace, cwd);
  const language = languageAt(ports, cwd);
  const command = parseFlowCommand(text);
  const reply = ({ notice, refused }: { notice: string; refused?: true }): ShellAnswer => ({
    text: notice,
    result: refused ? 'refused' : 'done',
  });

  if (command.kind === 'usage') return { text: sessionWords[language].usage, result: 'misuse' };
  if (!terminal && steersGoal(command)) return { text: goalWords[language].control.needsTerminal, result: 'misuse' };
  if (!terminal && command.kind === 'done') return { text: sessionWords[language].tickNeedsTerminal, result: 'misuse' };
  if (command.kind === 'switch') return reply(await switchFlow(ports, root, command.flow, command.enabled));

  const id = caller.session ?? sessionsOf(ports.store, root)[0]?.id;
  if (id === undefined) {
    if (command.kind === 'list') return reply({ notice: listFlows(ports, root, initialState) });
    if (command.kind === 'tasks') return reply({ notice: await showTasks(ports, root, initialState) });
    if (command.kind === 'done') return reply(await tickByHand(ports, root, initialState, command));
    const onlyAsks = command.kind === 'goal' && command.goal.kind === 'status';
    return { text: sessionWords[language].noSession, result: onlyAsks ? 'done' : 'refused' };
  }
  const session = await openSession(ports, { id, cwd, afresh: false, timeLimit: TIME_LIMIT_MS });
  const { goal } = standingOf(ports, session.state);
  if (goal && command.kind === 'goal' && command.goal.kind === 'status')
    return reply({ notice: describeGoal(goal, language) });
  const answered = await answer(session, command);
  // The agent is not running yet, so the goal's clock waits for it.
  const isSetGoing = answered.goesOn && !answered.refused;
  session.record(...answered.records, ...(isSetGoing ? [{ type: 'wait' } as const] : []));
  session.tell('answer', answered.notice, isSetGoing && goalWords[language].control.sendMessage);
  return reply({ ...answered, notice: noticeOf(session) });
}

function steersGoal(command: Command): boolean {
  if (command.kind === 'switch') return command.flow === 'goal';
  return command.kind === 'goal' && command.goal.kind !== 'status' && command.goal.kind !== 'pause';
}
