import { documentWords } from '../../flows/odd/document.ts';
import type { Language } from '../common/language.ts';
import { amend, checkSuffix } from './amend.ts';
import { appendLog, appendTasks, startLog, taskArea } from './append.ts';
import { agentBlock, escapeInline } from './escape.ts';
import { nextLabels } from './handles.ts';
import { plainSpaces } from './markdown.ts';
import type { AmendEdit, Edit, Edited, EditRefusal, NewTask, StateEdit, Task } from './model.ts';
import { type Outline, outlineOf } from './outline.ts';
import { editTarget, logLine, restate, type Target } from './restate.ts';
import { languageOf } from './sections.ts';
import { applySplices, type Splice } from './splice.ts';
import { taskText, vetEdit, vetText } from './vet.ts';

type Intended = Omit<Task, 'line' | 'manual'>;

const refusedEdit = (refusal: EditRefusal): Edited => ({ ok: false, refusal });

/** Any edit works from any state: which changes are allowed is the caller's business. */
export function editDocument(text: string, edit: Edit, fallback: Language): Edited {
  const refusal = vetEdit(edit);
  if (refusal) return refusedEdit(refusal);
  const outlined = outlineOf(text);
  if (!outlined.ok) return refusedEdit({ kind: 'unreadable', problem: outlined.problem });

  const { outline } = outlined;
  const language = languageOf(outline) ?? fallback;
  if (edit.op === 'add') return addTasks(outline, edit.tasks, language);
  if (edit.op === 'log') return log(outline, agentBlock(edit.text), language);
  return editTask(outline, edit, language);
}

export function newDocument(plan: { name: string; objective: string; tasks: NewTask[] }, language: Language): Edited {
  const refusal = vetText(plan.objective, 'objective');
  if (refusal) return refusedEdit(refusal);
  const { heading } = documentWords[language];
  const blocks = [
    `# ${escapeInline(plan.name)}`,
    `## ${heading.objective}`,
    agentBlock(plan.objective),
    `## ${heading.tasks}`,
    `## ${heading.log}`,
  ];
  return editDocument(`${blocks.join('\n\n')}\n`, { op: 'add', tasks: plan.tasks }, language);
}

function editTask(outline: Outline, edit: StateEdit | AmendEdit, language: Language): Edited {
  const { tasks } = outline.document;
  const index = tasks.findIndex(({ id }) => id === edit.id);
  const [task, item] = [tasks[index], outline.items[index]];
  if (!task || !item) return refusedEdit({ kind: 'unknown_task', id: edit.id });

  const logged = appendLog(outline, logLine(edit, language)) ?? [];
  const change = (splices: Splice[], intended: Task) =>
    writeChecked(outline, splices.concat(logged), tasks.with(index, intended));
  if (edit.op !== 'amend') {
    const target = editTarget(edit, language);
    return change(restate(item, target, language), intendedBy(task, target));
  }
  const text = edit.text === undefined ? task.text : taskText(edit.text);
  const wanted = { ...task, text, check: checkText(edit.check) ?? task.check };
  if (wanted.text === task.text && wanted.check === task.check) return refusedEdit({ kind: 'nothing_to_amend' });
  return change(amend(item, wanted, language), wanted);
}

const checkText = (check?: string) => check && plainSpaces(check.trim());

export function intendedBy(task: Task, { facts }: Target): Task {
  return { ...task, reason: undefined, closedBy: undefined, command: undefined, ...facts };
}

function addTasks(outline: Outline, newTasks: NewTask[], language: Language): Edited {
  const { tasks } = outline.document;
  const model = taskArea(outline).items.findLast(({ nested }) => !nested)?.facts.label;
  const labels = nextLabels(tasks, model, newTasks.length);
  const added = newTasks.map((task, index): Intended => {
    const check = checkText(task.check);
    return { id: labels[index] ?? '', text: taskText(task.text), state: 'open', optional: false, check };
  });
  const contents = added.map(({ id, text, check }) => {
    const suffix = check ? checkSuffix(check, language) : '';
    return `[ ] ${/^\d+$/.test(id) ? `${id}.` : id} ${escapeInline(text)}${suffix}`;
  });

  const splice = appendTasks(outline, contents);
  const before = outline.items.filter(({ offset }) => offset < splice.start).length;
  return writeChecked(outline, [splice], [...tasks.slice(0, before), ...added, ...tasks.slice(before)]);
}

function log(outline: Outline, line: string, language: Language): Edited {
  return writeChecked(outline, [appendLog(outline, line) ?? startLog(outline, line, language)], outline.document.tasks);
}

/** Nothing is written unless it reads back as exactly the intended tasks. */
export function writeChecked({ bom, source }: Outline, splices: Splice[], intended: Intended[]): Edited {
  const text = bom + applySplices(source, splices);
  const readBack = outlineOf(text);
  if (!readBack.ok) return refusedEdit({ kind: 'past_limit', problem: readBack.problem });
  const { document } = readBack.outline;
  return fingerprint(document.tasks) === fingerprint(intended)
    ? { ok: true, text, document }
    : refusedEdit({ kind: 'misread' });
}

function fingerprint(tasks: Intended[]): string {
  // A change to one task may finish its parent.
  const own = tasks.map((task) => ({ ...task, optional: task.optional && !task.finishedParent }));
  return JSON.stringify(own, ['id', 'text', 'state', 'optional', 'reason', 'closedBy', 'command', 'check']);
}
