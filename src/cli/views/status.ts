import { viewsWords } from '../../../flows/cli/views.ts';
import type { Task } from '../../document/model.ts';
import { holdsTurn, isBlocked, type TaskList } from '../../project/lists.ts';
import type { ProjectView } from '../../reports/views.ts';
import { headings, tasksInBrief, tasksInFull, troublesOf } from './feature.ts';
import { hints, top } from './frame.ts';
import { INDENT, remark } from './parts.ts';
import { type Style, stack } from './style.ts';

const isUnfinished = (task: Task) => holdsTurn(task) || isBlocked(task);

export function statusView(survey: ProjectView, style: Style): string[] {
  const { opened, folded } = listsByInterest(survey);
  const headingOf = headings(survey, style);
  const troubles = (list: TaskList) =>
    troublesOf(list, survey).flatMap(({ mark, text }) => remark(mark, text, style, INDENT));
  return stack(
    top(survey, style, { brief: false }),
    ...opened.map((list) => [...headingOf(list), ...tasksInFull(list, survey.language, style), ...troubles(list)]),
    folded.flatMap((list) => [...headingOf(list), ...troubles(list)]),
    hints(survey, style),
  );
}

/** In at most this many rows. What is still to do, and the session's own, gives way last. */
export function statusViewWithin(rows: number, survey: ProjectView, style: Style): string[] {
  const { opened } = listsByInterest(survey);
  const whole = opened.flatMap(({ tasks }) => tasks).length < rows ? statusView(survey, style) : undefined;
  if (whole && whole.length <= rows) return whole;

  const ranked = [
    ...opened.flatMap(({ tasks }) => [...tasks.filter(isBlocked), ...tasks.filter(holdsTurn)]),
    ...opened.flatMap(({ tasks }) => tasks.filter((task) => !isUnfinished(task))),
  ];
  const [above, below] = [top(survey, style, { brief: true }), hints(survey, style)];
  const withFirst = (count: number) => stack(above, briefLists(new Set(ranked.slice(0, count)), survey, style), below);
  let count = Math.min(ranked.length, Math.max(0, rows - above.length));
  let lines = withFirst(count);
  while (count > 0 && lines.length > rows) lines = withFirst(--count);
  return lines.length <= rows ? lines : [...lines.slice(0, rows - 1), style.paint('quiet', '…')];
}

/** The session's lists and those with a chosen task; of the others, only their number and the first trouble. */
function briefLists(chosen: Set<Task>, survey: ProjectView, style: Style): string[] {
  const { lists, held, language } = survey;
  const shown = [...new Set([...held, ...lists.filter(({ tasks }) => tasks.some((task) => chosen.has(task)))])];
  const others = lists.filter((list) => !shown.includes(list));
  const headingOf = headings(survey, style);
  const firstTrouble = (among: TaskList[]) =>
    among
      .flatMap((list) => troublesOf(list, survey))
      .slice(0, 1)
      .map(({ mark, text }) => style.cut(`${INDENT}${style.mark(mark)} ${text}`));
  return [
    ...shown.flatMap((list) => [
      ...headingOf(list),
      ...tasksInBrief(list, chosen, language, style),
      ...firstTrouble([list]),
    ]),
    ...(others.length > 0 ? [style.paint('quiet', viewsWords[language].status.moreLists(others.length))] : []),
    ...firstTrouble(others),
  ];
}

/** The session's own come first. While there is other work to show, finished lists fold to their heading. */
function listsByInterest({ lists, held }: ProjectView): { opened: TaskList[]; folded: TaskList[] } {
  const others = lists.filter((list) => !held.includes(list));
  const opened = [...held, ...others.filter(({ tasks }) => tasks.some(isUnfinished))];
  if (opened.length === 0) return { opened: lists, folded: [] };
  return { opened, folded: lists.filter((list) => !opened.includes(list)) };
}
