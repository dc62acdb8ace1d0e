// Carries out the user's commands.
import { sessionWords } from '../../../flows/odd/session.ts';
import { lines, oneLine } from '../../common/text.ts';
import type { Answer } from '../../goal/controls.ts';
import { describeTasks } from '../../odd/paragraphs.ts';
import { findFeature } from '../../project/features.ts';
import { loadList } from '../../project/lists.ts';
import { compareFiles } from '../documents/compare.ts';
import { discoverFeatures, knownFeatures, takeOn } from '../session/features.ts';
import type { Session } from '../session/session.ts';
import { cancelTurn } from '../session/session.ts';
import { listFlows, showTasks, switchFlow, tickByHand } from './flows.ts';
import { answerGoalCommand } from './goal.ts';
import type { Command } from './parse.ts';

export async function answer(session: Session, command: Command): Promise<Answer> {
  const words = sessionWords[session.language];
  const saying = (notice: string): Answer => ({ records: [], notice });
  switch (command.kind) {
    case 'usage':
      return { ...saying(words.usage), refused: true };
    case 'list':
      return saying(listFlows(session, session.root, session.state));
    case 'tasks':
      return saying(await showTasks(session, session.root, session.state));
    case 'switch':
      return { records: [], ...(await switchFlow(session, session.root, command.flow, command.enabled)) };
    case 'use':
      return use(session, command.name);
    case 'done': {
      const ticked = await tickByHand(session, session.root, session.state, command);
      await compareFiles(session, await knownFeatures(session));
      return { records: [], ...ticked };
    }
    case 'cancel':
      await stopTurn(session);
      return saying(words.cancelled);
    case 'goal': {
      const paused = command.goal.kind === 'pause' && (await stopTurn(session));
      return paused ? saying('') : answerGoalCommand(session, command.goal);
    }
  }
}

/** Returns whether that paused a goal, which the user is then told. */
async function stopTurn(session: Session): Promise<boolean> {
  const paused = cancelTurn(session, 'user');
  await session.host.abort?.();
  return paused;
}

async function use(session: Session, name: string): Promise<Answer> {
  const { root, state, language } = session;
  const words = sessionWords[language];
  const features = await discoverFeatures(session);
  const paths = [...state.activeLists.features, ...(state.goal?.features ?? [])].map(({ path }) => path);
  if (name.toLowerCase() === 'none')
    return { records: [{ type: 'release', paths, declined: true }], notice: words.released };

  const feature =
    findFeature(features, root, name.replace(/^(["'`])(.*)\1$/, '$2')) ??
    features.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (!feature) {
    const names = features.map((each) => oneLine(each.name)).join(', ');
    return { records: [], notice: words.noSuchFeature(oneLine(name), names), refused: true };
  }
  session.record({ type: 'release', paths });
  takeOn(session, [feature], 'chosen');
  const tasks = describeTasks(await loadList(session, feature), root, language);
  return { records: [], notice: lines(words.using(oneLine(feature.name)), tasks) };
}
