// The user's message: a command that we answer, or the start of a turn.

import { paragraphs } from '../common/text.ts';
import type { EventOf, Reply } from '../events.ts';
import type { Answer } from '../goal/controls.ts';
import { briefing } from '../goal/messages.ts';
import { isStopWord } from '../intent/stop.ts';
import { blockedReminder } from '../odd/messages.ts';
import { featuresNamedIn } from '../project/features.ts';
import { parseCommand } from './commands/parse.ts';
import { compareFiles } from './documents/compare.ts';
import { teach } from './on-session-start.ts';
import { discoverFeatures, heldFeatures, loadLists, newList, takeOn } from './session/features.ts';
import type { Session } from './session/session.ts';
import { adoptSettings, cancelTurn, readConfiguration } from './session/session.ts';

export async function onPrompt(session: Session, { text }: EventOf<'prompt'>): Promise<Reply> {
  const command = parseCommand(text, session.host.hasGoalCommand);
  const answered = command && (await (await import('./commands/answer.ts')).answer(session, command));
  if (answered) session.tell(answered.showsGoal ? 'goal_status' : 'answer', answered.notice);
  if (answered && !answered.goesOn) {
    // No other command starts using new settings, or typing one in mid-turn would put the agent's changes in force.
    if (command.kind === 'switch') adoptSettings(session, await readConfiguration(session, session.root));
    session.record({ type: 'command' }, ...answered.records);
    return { handled: true };
  }
  adoptSettings(session);
  return startTurn(session, text, answered);
}

async function startTurn(session: Session, text: string, answered?: Answer): Promise<Reply> {
  const { language, root } = session;
  const { askedUser } = session.state.turn;
  session.record({ type: 'prompt' }, ...(answered?.records ?? []));
  if (isStopWord(text)) {
    if (cancelTurn(session, 'user')) await session.host.abort?.();
    return {};
  }

  const section = teach(session);
  const features = await discoverFeatures(session);
  if (session.settings.odd.enabled) takeOn(session, featuresNamedIn(session.workspace, text, features, root), 'named');
  // There is more time now than at the turn's end to parse a long list that it may need.
  const expected = [...heldFeatures(session.state), newList(session) ?? []].flat();
  const unseen = expected.filter(({ path }) => !session.state.documents[path]);
  await compareFiles(session, features, { thorough: true });
  await loadLists(session, unseen);

  const { goal } = session.state;
  return {
    context: paragraphs(
      section,
      answered && goal?.state === 'active' && briefing(goal, language),
      askedUser && blockedReminder(await loadLists(session, heldFeatures(session.state)), language),
    ),
  };
}
