import { sessionWords } from '../../../flows/session/index.ts';
import { viewsWords } from '../../../flows/views/index.ts';
import type { Task } from '../../document/model.ts';
import { MAX_RETURNS } from '../../odd/gate.ts';
import { holdsTurn, isBlocked, type TaskList } from '../../project/lists.ts';
import { labelOf } from '../../runtime/status.ts';
import type { Survey } from '../../runtime/survey.ts';
import { isSwitchedOff } from '../../settings/load.ts';
import { oneLine } from '../../text.ts';
import { headings, tasksInBrief, tasksInFull, troublesOf } from './feature.ts';
import { goalView } from './goal.ts';
import { missingSession, remark, timeOf } from './parts.ts';
import { type Style, stack } from './style.ts';

const isUnfinished = (task: Task) => holdsTurn(task) || isBlocked(task);

export function statusView(survey: Survey, style: Style): string[] {
  return screen(survey, style);
}

/** In at most this many rows. What is still to do, and the session's own, gives way last. */
export function statusViewWithin(rows: number, survey: Survey, style: Style): string[] {
  const tasks = listsByInterest(survey).opened.flatMap((list) => [
    ...list.tasks.filter(isBlocked),
    ...list.tasks.filter(holdsTurn),
    ...list.tasks.filter((task) => !isUnfinished(task)),
  ]);
  const whole = tasks.length < rows ? screen(survey, style) : undefined;
  if (whole && whole.length <= rows) return whole;

  const ranked = [...tasks.filter(isUnfinished), ...tasks.filter((task) => !isUnfinished(task))];
  const withFirst = (count: number) => screen(survey, style, new Set(ranked.slice(0, count)));
  let count = Math.max(0, rows - withFirst(0).length);
  let lines = withFirst(count);
  while (count > 0 && lines.length > rows) lines = withFirst(--count);
  return lines.length <= rows ? lines : [...lines.slice(0, rows - 1), style.paint('quiet', '…')];
}

/** Given the tasks to show, it is brief. */
function screen(survey: Survey, style: Style, chosen?: Set<Task>): string[] {
  const { state, language } = survey;
  const { opened, folded } = listsByInterest(survey);
  const headingOf = headings(survey, style);
  const features = opened.map((list) => [
    ...headingOf(list),
    ...(chosen ? tasksInBrief(list, chosen, language, style) : tasksInFull(list, language, style)),
    ...troublesOf(list, survey, style),
  ]);
  return stack(
    header(survey, style),
    alerts(survey, style),
    state.goal ? goalView(state.goal, language, style, chosen !== undefined) : [],
    ...(chosen ? [features.flat()] : features),
    folded.flatMap((list) => [...headingOf(list), ...troublesOf(list, survey, style)]),
    hints(survey).flatMap((hint) => remark('next', hint, style)),
  );
}

/** The session's own come first. While there is other work to show, finished lists fold to their heading. */
function listsByInterest({ lists, held }: Survey): { opened: TaskList[]; folded: TaskList[] } {
  const others = lists.filter((list) => !held.includes(list));
  const opened = [...held, ...others.filter(({ tasks }) => tasks.some(isUnfinished))];
  if (opened.length === 0) return { opened: lists, folded: [] };
  return { opened, folded: lists.filter((list) => !opened.includes(list)) };
}

function header({ settings, language, state, held, sessions, id }: Survey, style: Style): string[] {
  const words = viewsWords[language].status;
  const label = settings.odd.enabled ? labelOf(state.phase, held, language) : words.off;
  const session = sessions.find((each) => each.id === id);
  const facts = [
    state.turn.returns > 0 && words.sentBack(`${state.turn.returns}/${MAX_RETURNS}`),
    session?.host && oneLine(session.host),
    session && timeOf(session.lastEvent, language),
  ];
  return style.wrap(
    `${style.paint('strong', label)}  ${style.paint('quiet', facts.filter(Boolean).join(' · '))}`.trim(),
  );
}

function alerts(survey: Survey, style: Style): string[] {
  const { fault, warnings, language } = survey;
  return [
    ...(fault ? remark('failed', viewsWords[language].status.fault(fault), style) : []),
    ...warnings.flatMap((warning) => remark('warning', warning, style)),
    ...flowsOff(survey).flatMap((text) => remark('paused', text, style)),
  ];
}

function flowsOff({ settings, state, language }: Survey): string[] {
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

function hints(survey: Survey): string[] {
  const { settings, language, marked, lists, held, state } = survey;
  const words = sessionWords[language];
  const missing = missingSession(survey);
  const wantsList = settings.odd.enabled && !state.goal && (marked || !missing);
  const couldTakeOne = !missing && held.length === 0 && lists.some(({ tasks }) => tasks.some(holdsTurn));
  return [
    missing,
    wantsList && lists.length === 0 && words.noFeatures,
    wantsList && couldTakeOne && words.noneHeld,
  ].flatMap((hint) => hint || []);
}
