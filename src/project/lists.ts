import { BUILD } from '../common/build.ts';
import type { ParsedDocument, Problem, Task, TaskState } from '../document/model.ts';
import { readText } from '../document/read.ts';
import type { Feature } from '../records.ts';
import { cache } from '../system/cache.ts';

/** A feature as its document stands. One that is missing or has a `problem` has no tasks. */
export interface TaskList extends ParsedDocument {
  feature: Feature;
  missing?: true;
  problem?: Problem;
}

/** One entry a file, so that the cache does not grow with its edits. */
const parses = cache<{ text: string; document: ParsedDocument }>('parse', BUILD);

export function loadList(feature: Feature): Promise<TaskList> {
  return loadListWithin(undefined, feature);
}

export async function loadListWithin(timeLimit: number | undefined, feature: Feature): Promise<TaskList> {
  const file = readText(feature.path);
  if (file.kind === 'text') return listOf(feature, file.text, timeLimit);
  return {
    feature,
    tasks: [],
    warnings: [],
    ...(file.kind === 'missing' ? { missing: true } : { problem: file.problem }),
  };
}

export async function listOf(feature: Feature, text: string, timeLimit?: number): Promise<TaskList> {
  const known = parses.get(feature.path);
  if (known?.text === text) return { feature, ...known.document };
  const { parseDocument } = await import('../document/parse.ts');
  const parsed = parseDocument(text, timeLimit);
  if (!parsed.ok) return { feature, tasks: [], warnings: [], problem: parsed.problem };
  rememberParse(feature, text, parsed.document);
  return { feature, ...parsed.document };
}

export function rememberParse(feature: Feature, text: string, document: ParsedDocument): void {
  parses.set(feature.path, { text, document });
}

/** Optional tasks count as open, but never hold a turn. */
export function holdsTurn(task: Task): boolean {
  return task.state === 'open' && !task.optional;
}

export function isBlocked(task: Task): boolean {
  return task.state === 'blocked';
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
