// What the goal flow says to the user.
import { goalWords } from '../../flows/goal/goal.ts';
import type { Language } from '../common/language.ts';
import { oneLine, shorten } from '../common/text.ts';
import type { Audit } from '../records.ts';
import { type Goal, MINUTE, usedUp } from './model.ts';
import type { ShownGoal } from './standing.ts';

const OBJECTIVE_SHOWN = 200;

export function minutesOf({ activeMs }: ShownGoal): number {
  return Math.floor((activeMs / MINUTE) * 100) / 100;
}

export function describeReason({ kind, detail = '' }: NonNullable<ShownGoal['reason']>, language: Language): string {
  return goalWords[language].reason[kind](oneLine(detail));
}

export function describeUsage(goal: ShownGoal, language: Language): string {
  const { limits } = goal;

  return goalWords[language].usage(
    `${goal.continuations}/${limits.continuations}`,
    against(Math.floor(minutesOf(goal)), limits.minutes),
    against(goal.tokens, limits.tokens),
    goal.cacheReads,
  );
}

/** `↻ 2/10 · 4/15 min · 31k/200k`, which reads the same in every language. */
export function describeUsageBriefly(goal: ShownGoal): string {
  const { limits } = goal;
  const thousands = (tokens: number) => (tokens < 1000 ? `${tokens}` : `${Math.floor(tokens / 1000)}k`);
  return [
    `↻ ${goal.continuations}/${limits.continuations}`,
    `${against(Math.floor(minutesOf(goal)), limits.minutes)} min`,
    against(goal.tokens, limits.tokens, thousands),
  ].join(' · ');
}

function against(used: number, limit: number, show: (amount: number) => string = String): string {
  return limit > 0 ? `${show(used)}/${show(limit)}` : show(used);
}

/** The state and its reason, on one line. */
export function describeState({ state, reason }: ShownGoal, language: Language): string {
  const words = goalWords[language];
  return words.headline(words.state[state], reason && describeReason(reason, language));
}

export function describeNextSteps(goal: ShownGoal, language: Language): string {
  const canResume = goal.state === 'limited' && !usedUp(goal);
  return goalWords[language].next[canResume ? 'paused' : goal.state];
}

export function describeGoal(goal: ShownGoal, language: Language): string {
  const words = goalWords[language];
  const completion = goal.state === 'complete' ? goal.completion : undefined;
  return [
    describeState(goal, language),
    (goal.byAgent ? words.objectiveByAgent : words.objective)(shorten(oneLine(goal.objective), OBJECTIVE_SHOWN)),
    completion && words.summary(oneLine(completion.summary)),
    ...(completion?.evidence ?? []).map(
      ({ citation, proof }) => `- ${oneLine(citation.text ?? '')} (\`${proof.shown}\`)`,
    ),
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
