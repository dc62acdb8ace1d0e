// What each of the user's commands does to the goal.
import { goalWords } from '../../flows/goal/goal.ts';
import type { Language } from '../common/language.ts';
import type { Limits, NewRecord } from '../records.ts';
import { type GoalCommand, parseTokens } from './commands.ts';
import { describeGoal } from './describe.ts';
import { type Goal, usedUp } from './model.ts';

/** The answer to a command. Its `records` are the caller's to append, since one that goes on opens a turn first. */
export interface Answer {
  records: NewRecord[];
  notice: string;
  /** The message goes on to the agent, so that work starts at once. */
  goesOn?: true;
  /** The user's own words in it, if it goes on. A bare command has none, and so vouches for nothing. */
  said?: string;
  refused?: true;
  /** The notice shows the goal's state and the commands that apply. */
  showsGoal?: true;
}

interface Setting {
  /** One block of each ceiling. */
  block: Limits;
  language: Language;
}

export function control(command: Exclude<GoalCommand, { kind: 'start' }>, goal: Goal, setting: Setting): Answer {
  const { language } = setting;
  const words = goalWords[language].control;
  const refuse = (notice: string): Answer => ({ records: [], notice, refused: true });
  const showing = (after: Goal, records: NewRecord[]): Answer => ({
    records,
    notice: describeGoal(after, language),
    showsGoal: true,
  });

  // A pause is a cancel, which has done its work by now.
  if (command.kind === 'status' || command.kind === 'pause') return showing(goal, []);
  if (command.kind === 'clear') {
    const confirmed = goal.askedToClear;
    return { records: [{ type: 'goal_clear', confirmed }], notice: confirmed ? words.cleared : words.confirmClear };
  }
  if (goal.state === 'complete') return refuse(words.readOnly);

  switch (command.kind) {
    case 'resume':
      return resume(goal, [], language, command.answer);
    case 'extend': {
      const limits = extended(goal.limits, setting.block);
      const records: NewRecord[] = [{ type: 'goal_limits', limits }];
      if (goal.state === 'limited') return resume({ ...goal, limits }, records, language);
      return showing({ ...goal, limits }, records);
    }
    case 'budget': {
      const tokens = parseTokens(command.amount);
      if (tokens === undefined) return refuse(words.badBudget);
      const limits = { ...goal.limits, tokens };
      return showing({ ...goal, limits }, [{ type: 'goal_limits', limits }]);
    }
    case 'edit': {
      const { objective } = command;
      return showing({ ...goal, objective }, [{ type: 'goal_edit', objective }]);
    }
  }
}

function resume(goal: Goal, records: NewRecord[], language: Language, said = ''): Answer {
  const words = goalWords[language].control;
  if (goal.state === 'limited' && usedUp(goal)) {
    return { records, notice: `${words.stillLimited}\n${describeGoal(goal, language)}`, refused: true };
  }
  return { records: [...records, { type: 'goal_resume' }], notice: words.resumed, goesOn: true, said };
}

/** A ceiling of 0 is none, and stays none. */
function extended(limits: Limits, block: Limits): Limits {
  return {
    continuations: limits.continuations + block.continuations,
    minutes: limits.minutes && limits.minutes + block.minutes,
    tokens: limits.tokens && limits.tokens + block.tokens,
  };
}
