// What the goal flow says to the agent. The objective is always quoted, so that it never reads as an instruction of ours.
import { goalWords } from '../../flows/goal/goal.ts';
import type { Language } from '../common/language.ts';
import { MAX_MESSAGE_LENGTH, ownMessage } from '../common/own-messages.ts';
import { oneLine, shorten } from '../common/text.ts';
import type { Audit } from '../records.ts';
import { describeState, describeUsage } from './describe.ts';
import type { Goal } from './model.ts';

const MAX_REMARK_LENGTH = 300;
const MAX_OBJECTION_LENGTH = 500;

function asUserContent(text: string): string {
  return text
    .split(/\r\n|[\n\v\f\r\u0085\u2028\u2029]/)
    .map((line) => `> ${line.replace(/(?!\t)\p{Cc}/gu, ' ')}`)
    .join('\n');
}

function introduction({ byAgent }: Goal, language: Language): string {
  const words = goalWords[language].agent;
  return byAgent ? words.ownObjective : words.objective;
}

/** The whole objective and the counters: at the start, on resuming, after a compaction and for `get_goal`. */
export function briefing(goal: Goal, language: Language): string {
  const words = goalWords[language].agent;
  return [
    `${introduction(goal, language)}\n${asUserContent(goal.objective)}`,
    `${describeState(goal, language)}\n${describeUsage(goal, language)}`,
    goal.state === 'active' ? words.howToEnd : words.notActive,
  ].join('\n\n');
}

export interface ContinuationFacts {
  audit?: Audit;
  /** Why the agent's completion was not enough. */
  objection?: string;
  openTasks: string;
}

export function continuation(goal: Goal, { audit, objection, openTasks }: ContinuationFacts, language: Language) {
  const words = goalWords[language].agent;
  const remark = (text: string) => shorten(oneLine(text), MAX_REMARK_LENGTH);
  const around = (objective: string) =>
    ownMessage([
      words.automatic,
      `${introduction(goal, language)}\n${objective}`,
      openTasks,
      objection && shorten(objection, MAX_OBJECTION_LENGTH),
      audit?.verdict === 'complete' ? words.askForCompletion : '',
      audit?.note && audit.verdict !== 'failed' ? words.auditorNote(JSON.stringify(remark(audit.note))) : '',
      words.howToEnd,
      describeUsage(goal, language),
    ]);
  const room = Math.max(1, MAX_MESSAGE_LENGTH - around('').length);
  return shorten(around(shorten(asUserContent(goal.objective), room)), MAX_MESSAGE_LENGTH);
}
