// Carries out the user's commands.
import { sessionWords } from '../../../flows/odd/session.ts';
import { lines, oneLine } from '../../common/text.ts';
import type { Control } from '../../goal/controls.ts';
import { describeTasks } from '../../odd/paragraphs.ts';
import { findFeature } from '../../project/features.ts';
import { loadList } from '../../project/lists.ts';
import { cancelTurn } from '../session/cancel.ts';
import { discoverFeatures, takeOn } from '../session/features.ts';
import type { Session } from '../session/session.ts';
import { answerGoalCommand } from './goal.ts';
import { listFlows, showTasks } from './overview.ts';
import type { Command } from './parse.ts';
import { switchFlow } from './switch-flow.ts';

/** Its `facts` are for the caller to record, since a command that goes on to the agent opens a turn first. */
export type Answer = Control & { goesOn?: true };

export async function answer(session: Session, command: Command): Promise<Answer> {
  const words = sessionWords[session.language];
  const saying = (notice: string): Answer => ({ facts: [], notice });
  switch (command.kind) {
    case 'usage':
      return { ...saying(words.usage), refused: true };
    case 'list':
      return saying(listFlows(session.root, session.state));
    case 'tasks':
      return saying(await showTasks(session.root, session.state));
    case 'switch':
      return { facts: [], ...(await switchFlow(session.root, command.flow, command.enabled)) };
    case 'use':
      return use(session, command.name);
    case 'cancel':
      return saying(lines(words.cancelled, await stopTurn(session)));
    case 'goal': {
      const paused = command.goal.kind === 'pause' && (await stopTurn(session));
      return paused ? saying(paused) : answerGoalCommand(session, command.goal);
    }
  }
}

async function stopTurn(session: Session): Promise<string | undefined> {
  const notice = cancelTurn(session, 'user');
  await session.powers.abort?.();
  return notice;
}

async function use(session: Session, name: string): Promise<Answer> {
  const { root, state, language } = session;
  const words = sessionWords[language];
  const features = await discoverFeatures(session);
  const paths = [...state.holding.features, ...(state.goal?.features ?? [])].map(({ path }) => path);
  if (name.toLowerCase() === 'none')
    return { facts: [{ type: 'release', paths, declined: true }], notice: words.released };

  const feature =
    findFeature(features, root, name.replace(/^(["'`])(.*)\1$/, '$2')) ??
    features.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (!feature) {
    const names = features.map((each) => oneLine(each.name)).join(', ');
    return { facts: [], notice: words.noSuchFeature(oneLine(name), names), refused: true };
  }
  session.record({ type: 'release', paths });
  takeOn(session, [feature], 'chosen');
  const tasks = describeTasks(await loadList(feature), root, language);
  return { facts: [], notice: lines(words.using(oneLine(feature.name)), tasks) };
}
