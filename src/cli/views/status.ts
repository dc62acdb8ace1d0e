// The status screen, whole or fitted to a window.
import { viewsWords } from '../../../flows/cli/views.ts';
import { oddWords } from '../../../flows/odd/gate.ts';
import { sessionWords } from '../../../flows/odd/session.ts';
import { oneLine } from '../../common/text.ts';
import type { Task } from '../../document/model.ts';
import { MAX_RETURNS } from '../../odd/gate.ts';
import { holdsTurn, isBlocked, isUnfinishedTask, type TaskList } from '../../project/lists.ts';
import type { ProjectView } from '../../reports/views.ts';
import { isSwitchedOff } from '../../settings/load.ts';
import { headings, tasksInBrief, tasksInFull, troublesOf } from './feature.ts';
import { goalView } from './goal.ts';
import { INDENT, missingSession, remark, timeOf, turnProgress } from './parts.ts';
import { type Style, stack } from './style.ts';

export function statusView(view: ProjectView, style: Style): string[] {
  const { opened, folded } = listsByInterest(view);
  const headingOf = headings(view, style);
  const troubles = (list: TaskList) =>
    troublesOf(list, view).flatMap(({ mark, text }) => remark(mark, text, style, INDENT));
  return stack(
    top(view, style, { brief: false }),
    ...opened.map((list) => [...headingOf(list), ...tasksInFull(list, view.language, style), ...troubles(list)]),
    folded.flatMap((list) => [...headingOf(list), ...troubles(list)]),
    hints(view, style),
  );
}

/** In at most this many rows. What is still to do, and the session's own, gives way last. */
export function statusViewWithin(rows: number, view: ProjectView, style: Style): string[] {
  const { opened } = listsByInterest(view);
  const whole = opened.flatMap(({ tasks }) => tasks).length < rows ? statusView(view, style) : undefined;
  if (whole && whole.length <= rows) return whole;

  const ranked = [
    ...opened.flatMap(({ tasks }) => [...tasks.filter(isBlocked), ...tasks.filter(holdsTurn)]),
    ...opened.flatMap(({ tasks }) => tasks.filter((task) => !isUnfinishedTask(task))),
  ];
  const [above, below] = [top(view, style, { brief: true }), hints(view, style)];
  const withFirst = (count: number) => stack(above, briefLists(new Set(ranked.slice(0, count)), view, style), below);
  let count = Math.min(ranked.length, Math.max(0, rows - above.length));
  let lines = withFirst(count);
  while (count > 0 && lines.length > rows) lines = withFirst(--count);
  return lines.length <= rows ? lines : [...lines.slice(0, rows - 1), style.paint('quiet', '…')];
}

/** The session's lists and those with a chosen task; of the others, only their number and the first trouble. */
function briefLists(chosen: Set<Task>, view: ProjectView, style: Style): string[] {
  const { lists, held, language } = view;
  const shown = [...new Set([...held, ...lists.filter(({ tasks }) => tasks.some((task) => chosen.has(task)))])];
  const others = lists.filter((list) => !shown.includes(list));
  const headingOf = headings(view, style);
  const firstTrouble = (among: TaskList[]) =>
    among
      .flatMap((list) => troublesOf(list, view))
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
  const opened = [...held, ...others.filter(({ tasks }) => tasks.some(isUnfinishedTask))];
  if (opened.length === 0) return { opened: lists, folded: [] };
  return { opened, folded: lists.filter((list) => !opened.includes(list)) };
}

function top(view: ProjectView, style: Style, { brief }: { brief: boolean }): string[] {
  const { goal, language } = view;
  return stack(
    [...header(view, style), ...turnProgress(view, style, view.state.goal?.state !== 'active')],
    alerts(view, style),
    goal ? goalView(goal, language, style, brief) : [],
  );
}

function header(view: ProjectView, style: Style): string[] {
  const { settings, language, state, session } = view;
  const words = viewsWords[language].status;
  const label = settings.odd.enabled ? view.label : words.off;
  const facts = [
    state.turn.returns > 0 && words.sentBack(`${state.turn.returns}/${MAX_RETURNS}`),
    session?.host && oneLine(session.host),
    session && timeOf(session.lastEvent, language),
  ];
  return style.wrap(
    `${style.paint('strong', label)}  ${style.paint('quiet', facts.filter(Boolean).join(' · '))}`.trim(),
  );
}

function alerts(view: ProjectView, style: Style): string[] {
  const { fault, warnings, language } = view;
  return [
    ...(fault ? remark('failed', viewsWords[language].status.fault(fault), style) : []),
    ...[...warnings, ...view.strays.map(oddWords[language].stray)].flatMap((warning) =>
      remark('warning', warning, style),
    ),
    ...flowsOff(view).flatMap((text) => remark('paused', text, style)),
  ];
}

function flowsOff({ settings, state, language }: ProjectView): string[] {
  const words = viewsWords[language].status;
  if (isSwitchedOff(process.env)) return [words.offByVariable];
  const isOffInSession = settings.odd.enabled && state.configuration?.settings.odd.enabled === false;
  return [
    ...(isOffInSession ? [words.offInSession] : []),
    ...(['odd', 'goal'] as const).flatMap((flow) =>
      settings[flow].enabled ? [] : sessionWords[language].switched(flow, false),
    ),
  ];
}

function hints(view: ProjectView, style: Style): string[] {
  const { settings, language, marked, lists, held, state } = view;
  const words = sessionWords[language];
  const missing = missingSession(view);
  const wantsList = settings.odd.enabled && !state.goal && (marked || !missing);
  const couldTakeOne =
    state.root !== undefined && held.length === 0 && lists.some(({ tasks }) => tasks.some(holdsTurn));
  return [
    missing,
    wantsList && lists.length === 0 && words.noFeatures,
    wantsList && couldTakeOne && words.noneHeld,
  ].flatMap((hint) => (hint ? remark('next', hint, style) : []));
}
