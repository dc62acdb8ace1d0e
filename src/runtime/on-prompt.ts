// The user's message: a command that we answer, or the start of a turn.
import { paragraphs } from '../common/text.ts';
import type { EventOf, Reply } from '../events.ts';
import type { Answer } from '../goal/controls.ts';
import { briefing } from '../goal/messages.ts';
import { type PromptIntent, readPrompt } from '../intent/prompt.ts';
import { tasksNamedIn } from '../intent/scope.ts';
import { blockedReminder } from '../odd/messages.ts';
import type { Request } from '../odd/turn.ts';
import { distinctFeatures, featuresNamedIn } from '../project/features.ts';
import type { Feature } from '../records.ts';
import { lookForChanges } from './changes.ts';
import { parseCommand } from './commands/parse.ts';
import { compareFiles } from './documents/compare.ts';
import { teach } from './on-session-start.ts';
import { discoverFeatures, heldFeatures, loadLists, takeOn, untakenFeatures } from './session/features.ts';
import { adoptSettings, cancelTurn, readConfiguration, type Session } from './session/session.ts';

export async function onPrompt(session: Session, { text }: EventOf<'prompt'>): Promise<Reply> {
  const command = parseCommand(text, session.host.hasGoalCommand, session.language);
  const answered = command && (await (await import('./commands/answer.ts')).answer(session, command));
  if (answered) session.tell(answered.showsGoal ? 'goal_status' : 'answer', answered.notice);
  if (answered && !answered.goesOn) {
    // No other command starts using new settings, or typing one in mid-turn would put the agent's changes in force.
    if (command.kind === 'switch') adoptSettings(session, await readConfiguration(session, session.root));
    session.record({ type: 'command' }, ...answered.records);
    return { handled: true };
  }
  adoptSettings(session);
  return startTurn(session, answered?.said ?? text, answered);
}

async function startTurn(session: Session, text: string, answered?: Answer): Promise<Reply> {
  const { workspace, language, root, settings } = session;
  const { askedUser } = session.state.turn;
  const goalBefore = session.state.goal;
  const intent = readPrompt(text);
  if (intent.stop === 'only' && !answered) {
    session.record({ type: 'prompt' });
    if (cancelTurn(session, 'user')) await session.host.abort?.();
    return {};
  }

  const features = await discoverFeatures(session);
  const named = settings.odd.enabled ? featuresNamedIn(workspace, text, features, root) : [];
  const request = await requestOf(session, text, intent, named);
  // To start or resume a goal is to ask for its work.
  const setsGoing = answered && !answered.refused && { asks: true, planOnly: undefined, asksForGoal: undefined };
  session.record({ type: 'prompt', ...request, ...setsGoing }, ...(answered?.records ?? []));
  const steering =
    goalBefore && !answered && (await import('./goal-steering.ts')).steerByMessage(session, goalBefore, intent);
  const section = teach(session);
  takeOn(session, named, 'named');
  await compareFiles(session, features, { thorough: true });
  if (settings.odd.enabled || settings.goal.enabled) await noteStartingPoint(session);

  const { goal } = session.state;
  return {
    context: paragraphs(
      section,
      steering,
      answered && goal?.state === 'active' && briefing(goal, language),
      askedUser && blockedReminder(await loadLists(session, heldFeatures(session.state)), language),
    ),
  };
}

/** What the message asks of the lists, as flags and task ids. */
async function requestOf(session: Session, text: string, intent: PromptIntent, named: Feature[]): Promise<Request> {
  // There is also more time now than at the turn's end to parse a long list that it may need.
  const untaken = (await untakenFeatures(session)).slice(0, 1);
  const likely = named.length > 0 ? named : [...heldFeatures(session.state), ...untaken];
  const lists = await loadLists(session, distinctFeatures(likely));
  const ids = lists.flatMap(({ tasks }) => tasks.map(({ id, label }) => label ?? id));
  const { mentioned, requested, excluded, next } = tasksNamedIn(text, ids);

  const goAhead = intent.goAhead || (intent.yes && session.state.turn.offered);
  const scope = requested.length > 0 ? requested : next || undefined;
  const asks = goAhead || intent.namesList || scope !== undefined || (named.length > 0 && intent.request);
  const reports = intent.reports || (intent.yes && !goAhead);
  const flags = {
    asks,
    reports,
    planOnly: intent.planOnly,
    wantsTestsToPass: intent.wantsTestsToPass,
    asksForGoal: intent.asksForGoal,
  };
  return {
    ...Object.fromEntries(Object.entries(flags).filter(([, isSet]) => isSet)),
    scope: goAhead ? undefined : scope,
    excluded: excluded.length > 0 ? excluded : undefined,
    mentions: reports && mentioned.length > 0 ? mentioned : undefined,
  };
}

/** What differs now is the user's doing, and so is a commit that was not there at the last look. */
async function noteStartingPoint(session: Session): Promise<void> {
  const { head } = await lookForChanges(session);
  if (head !== undefined && head !== session.state.weakened.base) session.record({ type: 'base', commit: head });
}
