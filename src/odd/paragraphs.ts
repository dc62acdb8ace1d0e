// The parts that notices are made of. Each is empty when it has nothing to say.
import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import { oneLine, shorten } from '../common/text.ts';
import { describeProblem, describeWarning } from '../document/describe.ts';
import type { Task } from '../document/model.ts';
import type { Doubt } from '../evidence/doubt.ts';
import { countsOf, holdsTurn, isBlocked, type TaskList } from '../project/lists.ts';
import { pathWithin } from '../project/paths.ts';
import type { Amendment, RecordOf } from '../records.ts';

const MAX_TEXT_LENGTH = 300;
const OPEN_TASKS_LISTED = 10;
const ITEMS_LISTED = 50;

const brief = (text = '') => shorten(oneLine(text), MAX_TEXT_LENGTH);

export function section(heading: string, items: string[]): string {
  return items.length > 0 ? [heading, ...items].join('\n') : '';
}

function bullets(items: string[], language: Language, most = ITEMS_LISTED): string[] {
  const rest = items.length > most ? [oddWords[language].andMore(items.length - most)] : [];
  return [...items.slice(0, most).map((item) => `- ${item}`), ...rest];
}

/** The feature is named only where there is more than one. */
function pooled(lists: TaskList[], matches: (task: Task) => boolean): { name: string; task: Task }[] {
  return lists.flatMap(({ feature, tasks }) =>
    tasks.filter(matches).map((task) => ({
      task,
      name: brief(`${lists.length > 1 ? `${feature.name}: ` : ''}${titleOf(task)}`),
    })),
  );
}

export function titleOf({ id, text }: Pick<Task, 'id' | 'text'>): string {
  return `${id} ${text}`;
}

export function openTasks(lists: TaskList[], language: Language): string[] {
  const names = pooled(lists, holdsTurn).map(({ name }) => name);
  return bullets(names, language, OPEN_TASKS_LISTED);
}

export function blockedTasks(lists: TaskList[], language: Language): string[] {
  const words = oddWords[language];
  const items = pooled(lists, isBlocked).map(
    ({ name, task }) => `${name} ${words.blocked(oneLine(task.reason || words.noReason))}`,
  );
  return bullets(items, language);
}

/** The turn's ticks, by how much they prove. */
export function closedTasks(closed: RecordOf<'task'>[], language: Language): string[] {
  const words = oddWords[language].notice;
  const strength = ({ proof, hasCheck }: RecordOf<'task'>) =>
    proof ? (hasCheck || proof.checking ? 'proven' : 'weaklyProven') : 'byHand';
  return (['proven', 'weaklyProven', 'byHand'] as const).map((kind) => {
    const items = closed
      .filter((task) => strength(task) === kind)
      .map((task) => `${brief(titleOf(task))}${task.proof ? ` (\`${task.proof.shown}\`)` : ''}`);
    return section(words[kind], bullets(items, language));
  });
}

export function describeAmendment({ kind, where, task, detail }: Amendment, language: Language): string {
  return oddWords[language].amendment[kind]({ where: brief(where), task: brief(task), detail: oneLine(detail ?? '') });
}

export function describeAmendments(amendments: Amendment[], language: Language): string {
  const items = amendments.map((amendment) => describeAmendment(amendment, language));
  return section(oddWords[language].notice.amendments, bullets(items, language));
}

export function describeDoubt(doubt: Doubt, language: Language): string {
  const words = oddWords[language].doubt;
  return doubt.kind === 'failed' ? words.failed(doubt.command) : words.edited(brief(doubt.file), doubt.command);
}

export function fileNameOf({ feature }: Pick<TaskList, 'feature'>, root: string): string {
  return oneLine(pathWithin(root, feature.path) ?? feature.path);
}

export function problemOf(list: TaskList, root: string, language: Language): string | undefined {
  return list.problem && `${fileNameOf(list, root)}: ${describeProblem(list.problem, language)}`;
}

export function warningsOf(list: TaskList, root: string, language: Language): string[] {
  return list.warnings.map((each) => `${fileNameOf(list, root)}:${each.line}: ${describeWarning(each, language)}`);
}

export function describeWarnings(lists: TaskList[], root: string, language: Language): string {
  const warnings = lists.flatMap((list) => warningsOf(list, root, language));
  return section(oddWords[language].notice.warnings, bullets(warnings, language, OPEN_TASKS_LISTED));
}

/** Features that the session has not taken on, and that someone should know of. */
export function describeOthers(others: TaskList[], root: string, language: Language): string {
  const words = oddWords[language].notice;
  const items = others.flatMap((list) => {
    const open = list.tasks.filter(holdsTurn).length;
    return problemOf(list, root, language) ?? (open > 0 ? words.other(brief(list.feature.name), open) : []);
  });
  return section(words.others, bullets(items, language, OPEN_TASKS_LISTED));
}

const BOXES = { open: '[ ]', done: '[x]', blocked: '[!]', dropped: '[-]' };

/** A whole list, as `/flow odd` shows it. */
export function describeTasks(list: TaskList, root: string, language: Language): string {
  const words = oddWords[language];
  if (list.missing) return '';
  if (list.tasks.length === 0) return problemOf(list, root, language) ?? words.noTasks(fileNameOf(list, root));
  // A list too long to show whole keeps what is still to do.
  const shown = list.tasks.length > ITEMS_LISTED ? list.tasks.filter((task) => task.state !== 'done') : list.tasks;
  const items = shown.map((task) => {
    const { state, reason } = task;
    const remark =
      state === 'blocked' || state === 'dropped' ? ` ${words[state](brief(reason || words.noReason))}` : '';
    return `${BOXES[state]}${task.optional ? '*' : ''} ${brief(titleOf(task))}${remark}`;
  });
  const { done, dropped } = countsOf([list]);
  const heading = `${brief(list.feature.name)} (${done}/${list.tasks.length - dropped})`;
  return [heading, ...bullets(items, language), ...warningsOf(list, root, language)].join('\n');
}
