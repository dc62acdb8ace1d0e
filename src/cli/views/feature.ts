import { viewsWords } from '../../../flows/cli/views.ts';
import { documentWords } from '../../../flows/odd/document.ts';
import { oddWords } from '../../../flows/odd/gate.ts';
import type { Language } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import type { Task } from '../../document/model.ts';
import { fileNameOf, problemOf, warningsOf } from '../../odd/paragraphs.ts';
import { countTasks, holdsTurn, isBlocked, progressOf, type TaskList } from '../../project/lists.ts';
import type { Mark } from '../../reports/marks.ts';
import type { ProjectView } from '../../reports/views.ts';
import { INDENT } from './parts.ts';
import { pad, type Style, widest } from './style.ts';

const WIDEST_ID = 12;

/** The name, a progress bar and the counts, in the same columns for every feature of the project. */
export function headings(view: ProjectView, style: Style): (list: TaskList) => string[] {
  const words = viewsWords[view.language];
  const barLength = style.width < 80 ? 10 : 20;
  const longestName = widest(view.lists.map(({ feature }) => oneLine(feature.name)));
  const nameWidth = Math.min(longestName, Math.floor(style.width / 3), 40);

  return (list) => {
    const { done, total } = progressOf([list]);
    const blocked = countTasks([list], isBlocked);
    const tone = list.tasks.some(holdsTurn) ? 'working' : blocked > 0 ? 'bad' : 'good';
    const facts = [
      list.tasks.length > 0 && `${style.bar(done / total, barLength, tone)}  ${done}/${total}`,
      blocked > 0 && style.paint('bad', words.blocked(blocked)),
      view.held.includes(list) && style.paint('working', words.status.held),
    ];
    const name = style.paint('strong', oneLine(list.feature.name));
    const summary = facts.filter(Boolean).join(style.paint('quiet', ' · '));
    if (!summary) return style.wrap(name);
    const line = `${pad(name, nameWidth)}  ${summary}`;
    // The name is what `/flow odd use` takes, so it is never cut.
    return widest([line]) <= style.width ? [line] : [...style.wrap(name), ...style.wrap(summary, INDENT)];
  };
}

/** Every task, with what proves it or stands in its way. */
export function tasksInFull({ tasks }: TaskList, language: Language, style: Style): string[] {
  const leadOf = leads(tasks, style);
  return tasks.flatMap((task) => {
    const [lead, proof] = [leadOf(task), oneLine(proofOf(task, language))];
    const under = proof ? style.wrap(style.paint('quiet', proof), ' '.repeat(widest([lead]))) : [];
    return [...style.wrap(taskOnScreen(task, language, style), lead), ...under];
  });
}

/** A line for each of the chosen tasks, and a count of the rest. */
export function tasksInBrief({ tasks }: TaskList, chosen: Set<Task>, language: Language, style: Style): string[] {
  const shown = tasks.filter((task) => chosen.has(task));
  const leadOf = leads(shown, style);
  const rest = tasks.length - shown.length;
  const withRoomForReason = (task: Task) =>
    isBlocked(task) ? { ...task, text: style.cut(oneLine(task.text), Math.floor(style.width / 3)) } : task;
  return [
    ...shown.map((task) => style.cut(leadOf(task) + taskOnScreen(withRoomForReason(task), language, style))),
    ...(rest > 0 && shown.length > 0 ? [INDENT + style.paint('quiet', oddWords[language].andMore(rest))] : []),
  ];
}

export function troublesOf(list: TaskList, { root, language }: ProjectView): { mark: Mark; text: string }[] {
  const problem = problemOf(list, root, language);
  if (problem) return [{ mark: 'failed', text: oddWords[language].notice.unreadable(problem) }];
  const empty = list.tasks.length === 0 ? [oddWords[language].noTasks(fileNameOf(list, root))] : [];
  return [...empty, ...warningsOf(list, root, language)].map((text) => ({ mark: 'warning', text: oneLine(text) }));
}

function leads(tasks: Task[], style: Style): (task: Task) => string {
  const idWidth = Math.min(widest(tasks.map(({ id }) => oneLine(id))), WIDEST_ID);
  return ({ id, state }) => `${INDENT}${style.mark(state)} ${style.paint('quiet', pad(oneLine(id), idWidth))}  `;
}

function taskOnScreen(task: Task, language: Language, style: Style): string {
  const words = oddWords[language];
  const [text, reason] = [oneLine(task.text), oneLine(task.reason || words.noReason)];
  if (task.state === 'blocked') return `${text} ${style.paint('bad', words.blocked(reason))}`;
  if (task.state === 'dropped') return style.paint('quiet', `${text} ${words.dropped(reason)}`);
  if (isBlocked(task)) return `${text} ${style.paint('bad', words.blocked(words.manual))}`;
  return task.optional ? `${text} ${style.paint('quiet', `(${words.optional})`)}` : text;
}

function proofOf({ state, evidence, check }: Task, language: Language): string {
  if (state === 'done') return evidence ?? '';
  return check && state !== 'dropped' ? `${documentWords[language].suffix.check}: \`${check}\`` : '';
}
