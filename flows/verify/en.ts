import { count } from '../plural.ts';

export const en = {
  help: {
    summary: 'Check from the documents alone that no task is left, for reviewers and CI',
    examples: ['odd verify', 'odd verify export --run'],
    features: 'the features to verify; by default, all',
    run: 'also run each check of the done tasks, from the root',
    json: 'print JSON',
  },
  status: { proven: 'proven', ticked: 'ticked, no evidence', open: 'open', blocked: 'blocked', dropped: 'dropped' },
  optional: 'optional',
  noTasks: 'No tasks recognised.',
  exit: (status: number | null) => (status === null ? 'killed' : `exit ${status}`),
  unfinished: (tasks: number) => `${count(tasks, 'task is', 'tasks are')} open or blocked`,
  unreadable: (documents: number) => `${count(documents, 'document', 'documents')} cannot be read`,
  failed: (checks: number) => `${count(checks, 'check', 'checks')} failed`,
  passed: (checks: number | undefined) =>
    `No task is left${checks === undefined ? '' : `, and ${count(checks, 'check', 'checks')} ran and passed`}.`,
};
