// What the goal flow says to the user.
import { goalWords } from '../../flows/goal/goal.ts';
import type { Language } from '../common/language.ts';
import { oneLine, shorten } from '../common/text.ts';
import type { Audit, GoalReason } from '../records.ts';
import { type Goal, MINUTE, usedUp } from './model.ts';

const OBJECTIVE_SHOWN = 200;

export function minutesOf({ activeMs }: Goal): number {
  return Math.floor((activeMs / MINUTE) * 100) / 100;
}

export function describeReason({ kind, detail = '' }: GoalReason, language: Language): string {
  return goalWords[language].reason[kind](oneLine(detail));
}

export function describeUsage(goal: Goal, language: Language): string {
  const { limits } = goal;
  const against = (used: number, limit: number) => (limit > 0 ? `${used}/${limit}` : `${used}`);
  return goalWords[language].usage(
    `${goal.continuations}/${limits.continuations}`,
    against(Math.floor(minutesOf(goal)), limits.minutes),
    against(goal.tokens, limits.tokens),
    goal.cacheReads,
  );
}

/** The state and its reason, on one line. */
export function describeState({ state, reason }: Goal, language: Language): string {
  const words = goalWords[language];
  return words.headline(words.state[state], reason && describeReason(reason, language));
}

export function describeNextSteps(goal: Goal, language: Language): string {
  const canResume = goal.state === 'limited' && !usedUp(goal);
  return goalWords[language].next[canResume ? 'paused' : goal.state];
}

export function describeGoal(goal: Goal, language: Language): string {
  const words = goalWords[language];
  const claim = goal.state === 'complete' ? goal.claim : undefined;
  return [
    describeState(goal, language),
    words.objective(shorten(oneLine(goal.objective), OBJECTIVE_SHOWN)),
    claim && words.summary(oneLine(claim.summary)),
    ...(claim?.evidence ?? []).map(({ citation, proof }) => `- ${oneLine(citation.text ?? '')} (\`${proof.shown}\`)`),
    goal.note && words.note(goal.note),
    describeUsage(goal, language),
    describeNextSteps(goal, language),
  ]
    .filter(Boolean)
    .join('\n');
}

/** What the user should know of an audit that did not happen. `goal` is as it was before the decision. */
export function describeMissedAudit(goal: Goal, audit: Audit | undefined, language: Language): string {
  const words = goalWords[language];
  if (audit?.verdict === 'failed') return words.unaudited;
  return audit?.verdict === 'absent' && !goal.toldNoAuditor ? words.noAuditor(audit.note) : '';
}
