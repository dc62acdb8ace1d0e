// What the TUI shows, as rows of toned text. Nothing from a user or an agent gets in but through `oneLine`.

import { viewsWords } from '../../../../flows/cli/views.ts';
import { oddWords } from '../../../../flows/odd/gate.ts';
import type { Language } from '../../../common/language.ts';
import { oneLine, shorten } from '../../../common/text.ts';
import type { Task } from '../../../document/model.ts';
import { describeState, describeUsageBriefly } from '../../../goal/describe.ts';

import { problemOf } from '../../../odd/paragraphs.ts';

import { countTasks, holdsTurn, isBlocked, progressOf, type TaskList } from '../../../project/lists.ts';
import { GOAL_MARKS, MARKS, type Mark } from '../../../reports/marks.ts';
import type { ProjectView } from '../../../reports/views.ts';

/** `/goal` is taken: only a command of the server can have arguments. */
export const DIALOG_COMMAND = 'odd';

const TASKS_SHOWN = 12;
const TEXT_SHOWN = 120;

export type Tone = (typeof MARKS)[Mark][1] | 'plain';

export interface Cell {
  text: string;
  tone: Tone;
  /** It takes the room that the others leave, and is wrapped or cut to that. */
  fit?: 'wrap' | 'cut';
}
export type Row = Cell[];

const symbol = (mark: Mark): Cell => ({ text: MARKS[mark][0], tone: MARKS[mark][1] });
const wrapped = (text: string, tone: Tone): Cell => ({ text: shorten(oneLine(text), TEXT_SHOWN), tone, fit: 'wrap' });

/** Beside the prompt. */
export function phaseView({ settings, fault, held, label: text, language }: ProjectView): Row[] {
  if (!settings.odd.enabled) return [];
  if (fault) return [[{ text: viewsWords[language].statusline.fault, tone: 'bad' }]];
  const mark = markOf(held);
  const label: Cell = { text, tone: mark ? MARKS[mark][1] : 'quiet' };
  return [mark && mark !== 'open' ? [symbol(mark), label] : [label]];
}

function markOf(lists: TaskList[]): Mark | undefined {
  if (lists.some(({ problem }) => problem)) return 'failed';
  if (countTasks(lists, holdsTurn) > 0) return 'open';
  if (countTasks(lists, isBlocked) > 0) return 'blocked';
  return progressOf(lists).total > 0 ? 'done' : undefined;
}

/** In the sidebar: the features of this session. */
export function tasksView({ settings, held, root, language }: ProjectView): Row[] {
  if (!settings.odd.enabled) return [];
  return held.flatMap((list) => {
    const { done, total } = progressOf([list]);
    const problem = problemOf(list, root, language);
    const heading: Row = [{ text: `ODD · ${oneLine(list.feature.name)}`, tone: 'plain', fit: 'cut' }];
    if (problem) return [heading, [symbol('failed'), wrapped(problem, 'bad')]];
    const count: Cell = { text: `${done}/${total}`, tone: MARKS[markOf([list]) ?? 'plain'][1] };
    return [[...heading, count], ...taskRows(list.tasks, language)];
  });
}

/** Where there are too many, the blocked and then the open ones are kept, in the document's order. */
function taskRows(tasks: Task[], language: Language): Row[] {
  const words = oddWords[language];
  const kept = new Set(
    [...new Set([...tasks.filter(isBlocked), ...tasks.filter(holdsTurn), ...tasks])].slice(0, TASKS_SHOWN),
  );
  const rows = tasks
    .filter((task) => kept.has(task))
    .flatMap(({ state, text, reason }): Row[] => {
      const row = [symbol(state), wrapped(text, state === 'done' || state === 'dropped' ? 'quiet' : 'plain')];
      if (state !== 'blocked') return [row];
      return [row, [{ text: ' ', tone: 'plain' }, wrapped(words.blocked(reason || words.noReason), 'bad')]];
    });
  const rest = tasks.length - kept.size;
  return rest > 0 ? [...rows, [wrapped(words.andMore(rest), 'quiet')]] : rows;
}

/** Under the prompt. */
export function goalRows({ goal, settings, language }: ProjectView): Row[] {
  if (!goal || !settings.goal.enabled) return [];
  const mark = symbol(GOAL_MARKS[goal.state]);
  const state = goal.evaluating ? viewsWords[language].evaluating : describeState(goal, language);
  return [
    [mark, { ...wrapped(goal.objective, 'plain'), fit: 'cut' }, { text: describeUsageBriefly(goal), tone: 'quiet' }],
    [
      { text: ' ', tone: 'plain' },
      { ...wrapped(state, mark.tone), fit: 'cut' },
      { text: `/${DIALOG_COMMAND}`, tone: 'quiet' },
    ],
  ];
}
