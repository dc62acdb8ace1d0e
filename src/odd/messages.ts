// What the ODD flow says to the agent.
import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import { MAX_MESSAGE_LENGTH, ownMessage } from '../common/own-messages.ts';
import { lines, oneLine, paragraphs, shorten } from '../common/text.ts';
import type { Task } from '../document/model.ts';
import type { CheckState } from '../evidence/checks.ts';
import type { Doubt } from '../evidence/doubts.ts';
import { countTasks, holdsTurn, isBlocked, type TaskList } from '../project/lists.ts';
import { blockedTasks, describeShortfall } from './paragraphs.ts';

const TASKS_RETURNED = 10;
const DOUBTS_RETURNED = 3;
const MAX_HEADING_LENGTH = 200;
const MAX_QUOTE_LENGTH = 200;

export function reminder(lists: TaskList[], mayBeUnrelated: boolean, language: Language): string {
  const words = oddWords[language].agent;
  const around = (tasks?: string) =>
    ownMessage([words.automatic, tasks, words.howToClose, mayBeUnrelated ? words.mayBeUnrelated : '', words.mayStop]);
  return around(openTasksWithin(MAX_MESSAGE_LENGTH - around().length - 2, lists, language));
}

export function recheckRequest(doubts: Doubt[], checks: CheckState, language: Language): string {
  const words = oddWords[language].agent;
  const around = (request: string) => ownMessage([words.automatic, request, words.answerAgain]);
  return around(shorten(rerunRequest(doubts, checks, language), MAX_MESSAGE_LENGTH - around('').length - 2));
}

/** For each doubt: the agent's own words, what the record shows, and the line to run. */
export function rerunRequest(doubts: Doubt[], { latest }: CheckState, language: Language): string {
  const words = oddWords[language].agent;
  const requests = doubts
    .filter(({ weight }) => weight !== 'tell')
    .slice(0, DOUBTS_RETURNED)
    .map(({ shortfall, claim }) => {
      const known = shortfall.kind === 'unchecked' ? (latest.tests ?? Object.values(latest)[0]) : undefined;
      const command = 'command' in shortfall ? shortfall.command : known;
      const indented = command?.text.replace(/(?![\n\t])\p{Cc}/gu, ' ').replace(/^/gm, '    ');
      return lines(
        claim && words.youWrote(JSON.stringify(shorten(oneLine(claim.words), MAX_QUOTE_LENGTH))),
        words.recordShows(describeShortfall(shortfall, language)),
        command
          ? words.runAgain(oneLine(command.folder))
          : words.run[shortfall.kind === 'never_ran' ? shortfall.check : 'any'],
        indented,
      );
    });
  return paragraphs(...requests);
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
    const state = [task.state, task.optional && words.optional, task.manual && 'manual', task.reason]
      .filter(Boolean)
      .join(': ');
    return `${taskLine(task, language)} [${oneLine(state)}]`;
  });
  return rows.length > 0 ? [`${feature.name}:`, ...rows].join('\n') : words.noTasks(feature.name);
}
