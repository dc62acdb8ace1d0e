// What the ODD flow says to the agent.
import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import { MAX_MESSAGE_LENGTH, ownMessage } from '../common/own-messages.ts';
import { lines, oneLine, shorten } from '../common/text.ts';
import type { Task } from '../document/model.ts';
import type { Doubt } from '../evidence/doubt.ts';
import { countTasks, holdsTurn, isBlocked, type TaskList } from '../project/lists.ts';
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
  return shorten(ownMessage([words.automatic, rerunRequest(doubt, language), words.mayStop]), MAX_MESSAGE_LENGTH);
}

/** The agent gets its own command back whole: with its variables hidden, it could not be run. */
export function rerunRequest(doubt: Doubt, language: Language): string {
  const { command, cwd } = doubt.rerun;
  const indented = command.replace(/(?![\n\t])\p{Cc}/gu, ' ').replace(/^/gm, '    ');
  return lines(describeDoubt(doubt, language), oddWords[language].agent.recheck(oneLine(cwd)), indented);
}

/** The first open tasks under their features' names and a count of the rest, in at most `room` characters. */
export function openTasksWithin(room: number, lists: TaskList[], language: Language): string {
  const words = oddWords[language].agent;
  const open = lists.flatMap(({ feature, tasks }) => tasks.filter(holdsTurn).map((task) => ({ feature, task })));
  const rows = open.slice(0, TASKS_RETURNED).flatMap(({ feature, task }, index) => {
    const heading = shorten(words.openIn(oneLine(feature.name)), MAX_HEADING_LENGTH);
    return feature === open[index - 1]?.feature ? [taskLine(task, language)] : [heading, taskLine(task, language)];
  });
  if (open.length > TASKS_RETURNED) rows.push(oddWords[language].andMore(open.length - TASKS_RETURNED));

  // The longest lines give way first.
  const within = (width: number) => rows.map((line) => shorten(line, width)).join('\n');
  let width = room;
  while (width > 1 && within(width).length > room) width = Math.floor(width * 0.95);
  return within(width);
}

/** A check keeps its own spacing, or the agent could not run it. */
function taskLine({ id, text, check }: Task, language: Language): string {
  return oneLine(`- ${id} ${text}`) + (check ? oddWords[language].agent.check(check) : '');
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
  const rows = tasks.map((task) => {
    const state = [task.state, task.optional && words.optional, task.reason].filter(Boolean).join(': ');
    return `${taskLine(task, language)} [${oneLine(state)}]`;
  });
  return rows.length > 0 ? [`${feature.name}:`, ...rows].join('\n') : words.noTasks(feature.name);
}
