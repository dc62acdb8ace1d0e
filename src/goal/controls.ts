// What each of the user's commands does to the goal.
import { goalWords } from '../../flows/goal/goal.ts';
import type { Language } from '../common/language.ts';
import type { Fact, Limits } from '../records.ts';
import { type GoalCommand, parseTokens } from './commands.ts';
import { describeGoal } from './describe.ts';
import { type Goal, usedUp } from './model.ts';

export interface Control {
  facts: Fact[];
  notice: string;
  /** The message goes on to the agent, so that work restarts at once. */
  resumes?: true;
  refused?: true;
}

interface Setting {
  /** One block of each ceiling. */
  block: Limits;
  language: Language;
}

export function control(command: Exclude<GoalCommand, { kind: 'start' }>, goal: Goal, setting: Setting): Control {
  const { language } = setting;
  const words = goalWords[language].control;
  const refuse = (notice: string): Control => ({ facts: [], notice, refused: true });

  // A pause is a cancel, which has done its work by now.
  if (command.kind === 'status' || command.kind === 'pause') return { facts: [], notice: describeGoal(goal, language) };
  if (command.kind === 'clear') {
    const confirmed = goal.askedToClear;
    return { facts: [{ type: 'goal_clear', confirmed }], notice: confirmed ? words.cleared : words.confirmClear };
  }
  if (goal.state === 'complete') return refuse(words.readOnly);

  switch (command.kind) {
    case 'resume':
      return resume(goal, [], language);
    case 'extend': {
      const limits = extended(goal.limits, setting.block);
      const facts: Fact[] = [{ type: 'goal_limits', limits }];
      if (goal.state === 'limited') return resume({ ...goal, limits }, facts, language);
      return { facts, notice: describeGoal({ ...goal, limits }, language) };
    }
    case 'budget': {
      const tokens = parseTokens(command.amount);
      if (tokens === undefined) return refuse(words.badBudget);
      const limits = { ...goal.limits, tokens };
      return { facts: [{ type: 'goal_limits', limits }], notice: describeGoal({ ...goal, limits }, language) };
    }
    case 'edit': {
      const { objective } = command;
      return { facts: [{ type: 'goal_edit', objective }], notice: describeGoal({ ...goal, objective }, language) };
    }
  }
}

function resume(goal: Goal, facts: Fact[], language: Language): Control {
  const words = goalWords[language].control;
  if (goal.state === 'limited' && usedUp(goal)) {
    return { facts, notice: `${words.stillLimited}\n${describeGoal(goal, language)}`, refused: true };
  }
  return { facts: [...facts, { type: 'goal_resume' }], notice: words.resumed, resumes: true };
}

/** A ceiling of 0 is none, and stays none. */
function extended(limits: Limits, block: Limits): Limits {
  return {
    continuations: limits.continuations + block.continuations,
    minutes: limits.minutes && limits.minutes + block.minutes,
    tokens: limits.tokens && limits.tokens + block.tokens,
  };
}
