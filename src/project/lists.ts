// Reading a feature's task list, and counting its tasks.
import path from 'node:path';
import { MAX_BYTES } from '../document/limits.ts';
import type { ParsedDocument, Problem, Task, TaskState } from '../document/model.ts';
import type { FileRead, Ports, Store, Workspace } from '../ports.ts';
import type { Feature } from '../records.ts';
import { leavesRepository } from './root.ts';

/** A feature as its document stands. One that is missing or has a `problem` has no tasks. */
export interface TaskList extends ParsedDocument {
  feature: Feature;
  missing?: true;
  problem?: Problem;
}

export type DocumentFile = FileRead<Problem>;

type Files = Pick<Ports, 'store' | 'workspace'>;

/** One entry a file, so that the cache does not grow with its edits. */
const parses = (store: Store) => store.cache<{ text: string; document: ParsedDocument }>('parse');

export async function readDocument(workspace: Workspace, file: string): Promise<DocumentFile> {
  const links = workspace.linksOn(file);
  if (links.length === 0) return workspace.read(file, MAX_BYTES);
  if (await leavesRepository(workspace, file)) return { kind: 'unreadable', problem: { kind: 'outside_link' } };
  const isLink = links.includes(path.join(workspace.realPath(path.dirname(file)), path.basename(file)));
  const endsWell = !isLink || (workspace.exists(file) && /\.md$/i.test(workspace.realPath(file)));
  if (!endsWell) return { kind: 'unreadable', problem: { kind: 'bad_link' } };
  return workspace.read(file, MAX_BYTES);
}

export async function loadList(ports: Files, feature: Feature, timeLimit?: number): Promise<TaskList> {
  const file = await readDocument(ports.workspace, feature.path);
  if (file.kind === 'text') return listOf(ports.store, feature, file.text, timeLimit);
  const absent = file.kind === 'missing' ? { missing: true as const } : { problem: file.problem };
  return { feature, tasks: [], warnings: [], ...absent };
}

export async function listOf(store: Store, feature: Feature, text: string, timeLimit?: number): Promise<TaskList> {
  const known = parses(store).get(feature.path);
  if (known?.text === text) return { feature, ...known.document };
  const { parseDocument } = await import('../document/parse.ts');
  const parsed = parseDocument(text, timeLimit);
  if (!parsed.ok) return { feature, tasks: [], warnings: [], problem: parsed.problem };
  rememberParse(store, feature, text, parsed.document);
  return { feature, ...parsed.document };
}

export function rememberParse(store: Store, feature: Feature, text: string, document: ParsedDocument): void {
  parses(store).set(feature.path, { text, document });
}

/** Optional tasks count as open but never hold a turn, and manual ones wait for the user. */
export function holdsTurn(task: Task): boolean {
  return task.state === 'open' && !task.optional && !task.manual;
}

/** It waits for the user: for an answer or, if it is manual, for their check. */
export function isBlocked(task: Task): boolean {
  return task.state === 'blocked' || (task.state === 'open' && task.manual && !task.optional);
}

export function isUnfinishedTask(task: Task): boolean {
  return holdsTurn(task) || isBlocked(task);
}

const LETTERS: Record<TaskState, string> = { open: 'o', done: 'x', blocked: 'b', dropped: 'd' };
const OPTIONAL = '?';

/** A letter for each task, for the journal. */
export function statesOf(tasks: Task[]): string {
  return tasks.map(({ state, optional }) => (state === 'open' && optional ? OPTIONAL : LETTERS[state])).join('');
}

/** Whether those letters show tasks, and none that is unfinished. */
export function isFinished(states: string | undefined): boolean {
  return Boolean(states) && ![LETTERS.open, LETTERS.blocked].some((letter) => states?.includes(letter));
}

/** The tasks in the states that those letters give, if there is one for each. */
export function withStates(tasks: Task[], states: string | undefined): Task[] | undefined {
  if (states?.length !== tasks.length) return undefined;
  const names = Object.keys(LETTERS) as TaskState[];
  return tasks.map((task, at) => ({ ...task, state: names.find((name) => LETTERS[name] === states[at]) ?? 'open' }));
}

export function countTasks(lists: Pick<TaskList, 'tasks'>[], matches: (task: Task) => boolean): number {
  return lists.reduce((count, { tasks }) => count + tasks.filter(matches).length, 0);
}

export function countsOf(lists: Pick<TaskList, 'tasks'>[]): Record<TaskState, number> {
  const count = (state: TaskState) => countTasks(lists, (task) => task.state === state);
  return { open: count('open'), done: count('done'), blocked: count('blocked'), dropped: count('dropped') };
}

/** A dropped task counts on neither side. */
export function progressOf(lists: Pick<TaskList, 'tasks'>[]): { done: number; total: number } {
  const { open, done, blocked } = countsOf(lists);
  return { done, total: open + done + blocked };
}
