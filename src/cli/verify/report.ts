// What the documents alone say of the work. No session is read, so it gives the same answer in CI.

import type { Language } from '../../common/language.ts';
import type { Task } from '../../document/model.ts';
import { problemOf, warningsOf } from '../../odd/paragraphs.ts';
import type { TaskList } from '../../project/lists.ts';

export type Standing = 'proven' | 'ticked' | 'open' | 'blocked' | 'dropped';
export type FeatureReport = ReturnType<typeof featureReport>;

export function featureReport(list: TaskList, root: string, language: Language) {
  return {
    name: list.feature.name,
    tasks: list.tasks.map((task) => {
      const { id, text, line, optional, reason = null, command = null, check = null } = task;
      return { id, text, line, status: standingOf(task), optional, reason, command, check };
    }),
    warnings: warningsOf(list, root, language),
    error: problemOf(list, root, language) ?? null,
  };
}

/** Loomcoding's own evidence names a call and no command. */
function standingOf({ state, command, evidence }: Task): Standing {
  if (state !== 'done') return state;
  return command || evidence?.includes('[call: ') ? 'proven' : 'ticked';
}

export function unfinishedIn(features: FeatureReport[]): number {
  const tasks = features.flatMap((feature) => feature.tasks);
  return tasks.filter(({ status, optional }) => !optional && (status === 'open' || status === 'blocked')).length;
}

/** Never a command that was only cited: that may have been a deployment. */
export function checksOf(features: FeatureReport[]): string[] {
  const tasks = features.flatMap((feature) => feature.tasks);
  const done = tasks.filter(({ status }) => status === 'proven' || status === 'ticked');
  return [...new Set(done.flatMap(({ check }) => check ?? []))];
}
