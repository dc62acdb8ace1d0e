// What steers a goal between its commands: the user's ordinary messages, and a ceiling that is passed in mid-turn.
import { goalWords } from '../../flows/goal/goal.ts';
import { lines } from '../common/text.ts';
import { describeNextSteps, describeReason } from '../goal/describe.ts';
import { briefing } from '../goal/messages.ts';
import { ceilingPassed, type Goal } from '../goal/model.ts';
import type { PromptIntent } from '../intent/prompt.ts';
import { recordStop, type Session } from './session/session.ts';
import { countTranscripts } from './session/usage.ts';

/** `goal` is as the message found it. Returns what the agent is to be told. */
export function steerByMessage(session: Session, goal: Goal, { stop, goAhead, yes }: PromptIntent): string | undefined {
  const { language } = session;
  const words = goalWords[language];
  if (goal.state === 'complete' || !session.settings.goal.enabled) return undefined;
  if (goal.state === 'active') {
    const paused = stop && recordStop(session, { type: 'goal_pause', reason: { kind: 'user' } });
    return paused ? words.agent.pausedByUser : undefined;
  }

  if (stop) return undefined;
  if (goal.state === 'blocked' && goAhead) {
    session.record({ type: 'goal_resume' });
    session.tell('answer', words.control.resumed);
    return briefing(session.state.goal ?? goal, language);
  }
  const isFirst = !goal.heardSinceStop;
  if (goAhead || (isFirst && (goal.state === 'blocked' || yes))) {
    session.tell('goal_status', lines(words.notResumed(words.state[goal.state]), describeNextSteps(goal, language)));
  }
  return undefined;
}

/** After each call under an active goal. Only the main agent can end the turn, so only it is told, and once. */
export function wrapUpRequest(session: Session, isSubagent: boolean): string | undefined {
  countTranscripts(session);
  const { goal } = session.state;
  const kind = goal?.state === 'active' && !goal.toldToWrapUp && !isSubagent && ceilingPassed(goal);
  if (!kind) return undefined;
  session.record({ type: 'goal_wrap_up' });
  return goalWords[session.language].agent.wrapUp(describeReason({ kind }, session.language));
}
