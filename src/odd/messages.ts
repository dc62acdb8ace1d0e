// What the ODD flow says to the agent.
import { oddWords } from '../../flows/odd/index.ts';
import type { Task } from '../document/model.ts';
import type { Doubt } from '../evidence/doubt.ts';
import type { Language } from '../language.ts';
import { MAX_MESSAGE_LENGTH, ownMessage } from '../own-messages.ts';
import { countTasks, holdsTurn, isBlocked, type TaskList } from '../project/lists.ts';
import { oneLine, shorten } from '../text.ts';
import { blockedTasks, describeDoubt } from './paragraphs.ts';

const TASKS_RETURNED = 10;
const MAX_HEADING_LENGTH = 200;

export function reminder(lists: TaskList[], mayBeUnrelated: boolean, language: Language): string {
  const words = oddWords[language].agent;
  const around = (tasks?: string) =>
    ownMessage([words.automatic, tasks, words.howToClose, mayBeUnrelated ? words.mayBeUnrelated : '', words.mayStop]);
  return around(openTasksWithin(MAX_MESSAGE_LENGTH - around().length - 2, lists, language));
}

export function recheckRequest(doubt: Doubt, language: Language): string {
  const words = oddWords[language].agent;
  return ownMessage([words.automatic, describeDoubt(doubt, language), words.recheck(doubt.command), words.mayStop]);
}

/** The first open tasks under their features' names and a count of the rest, in at most `room` characters. */
export function openTasksWithin(room: number, lists: TaskList[], language: Language): string {
  const words = oddWords[language].agent;
  const open = lists.flatMap(({ feature, tasks }) => tasks.filter(holdsTurn).map((task) => ({ feature, task })));
  const lines = open.slice(0, TASKS_RETURNED).flatMap(({ feature, task }, index) => {
    const heading = shorten(words.openIn(oneLine(feature.name)), MAX_HEADING_LENGTH);
    return feature === open[index - 1]?.feature ? [taskLine(task, language)] : [heading, taskLine(task, language)];
  });
  if (open.length > TASKS_RETURNED) lines.push(oddWords[language].andMore(open.length - TASKS_RETURNED));

  // The longest lines give way first.
  const within = (width: number) => lines.map((line) => shorten(line, width)).join('\n');
  let width = room;
  while (width > 1 && within(width).length > room) width = Math.floor(width * 0.95);
  return within(width);
}

function taskLine({ id, text, check }: Task, language: Language): string {
  return oneLine(`- ${id} ${text}${check ? oddWords[language].agent.check(check) : ''}`);
}

export function blockedReminder(lists: TaskList[], language: Language): string | undefined {
  if (countTasks(lists, isBlocked) === 0) return undefined;
  const words = oddWords[language].agent;
  const names = lists.filter(({ tasks }) => tasks.some(isBlocked)).map(({ feature }) => oneLine(feature.name));
  return [words.stillBlocked(names.join(', ')), ...blockedTasks(lists, language), words.reopenAnswered].join('\n');
}

/** The answer to `read`: every task, with its handle. */
export function listing({ feature, tasks }: Pick<TaskList, 'feature' | 'tasks'>, language: Language): string {
  const words = oddWords[language];
  const lines = tasks.map((task) => {
    const state = [task.state, task.optional && words.optional, task.reason].filter(Boolean).join(': ');
    return `${taskLine(task, language)} [${oneLine(state)}]`;
  });
  return lines.length > 0 ? [`${feature.name}:`, ...lines].join('\n') : words.noTasks(feature.name);
}
