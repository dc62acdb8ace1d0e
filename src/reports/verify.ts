// What the task lists alone say of the work. No session is read, so it gives the same answer in CI.
import type { Language } from '../common/language.ts';
import type { Task } from '../document/model.ts';
import { problemOf, warningsOf } from '../odd/paragraphs.ts';
import type { TaskList } from '../project/lists.ts';
import { matchCheck } from '../shell/check.ts';
import { classify } from '../shell/classify.ts';
import { displayCommand } from '../shell/display.ts';
import type { BranchReview } from './verify-branch.ts';

export type Standing = 'proven' | 'ticked' | 'open' | 'blocked' | 'dropped';
/** What a tick rests on: a run of the task's own check, of some other check, of any other command, or a person. */
type Basis = 'own_check' | 'check' | 'command' | 'hand';

export type FeatureReport = ReturnType<typeof featureReport>;
export type TaskReport = FeatureReport['tasks'][number];

export interface CheckRun {
  command: string;
  /** Null if it was killed, or never started. */
  exit: number | null;
  result: 'passed' | 'failed' | 'no_tests' | 'timed_out' | 'never_ends';
}

export interface Review {
  features: FeatureReport[];
  checks: CheckRun[];
  /** Those that are about no one list: a slip in the settings, or a file that is not read as a list. */
  warnings: string[];
  /** Whether the project has any, graded or not. */
  hasLists: boolean;
  branch?: BranchReview;
}

export function featureReport(list: TaskList, root: string, language: Language) {
  return {
    name: list.feature.name,
    tasks: list.tasks.map((task) => {
      const { id, text, line, optional, manual, reason = null, command = null, check = null } = task;
      const basis = task.state === 'done' ? basisOf(task) : null;
      const onUsersWord = task.closedBy === 'user_word';
      const status = taskStanding(task, basis);
      return { id, text, line, status, basis, user_word: onUsersWord, optional, manual, reason, command, check };
    }),
    warnings: warningsOf(list, root, language),
    hides_boxes: list.warnings.some(({ hidesBoxes }) => hidesBoxes),
    error: problemOf(list, root, language) ?? null,
  };
}

function taskStanding({ state }: Task, basis: Basis | null): Standing {
  if (state !== 'done') return state;
  return basis === 'own_check' || basis === 'check' ? 'proven' : 'ticked';
}

function basisOf({ closedBy, command, check }: Task): Basis {
  if (closedBy !== 'call') return 'hand';
  // Loomcoding's own evidence names a call and no command.
  if (!command) return 'command';
  if (check && showsCheck(command, check)) return 'own_check';
  return classify(command).checks.length > 0 ? 'check' : 'command';
}

/** Evidence holds a command as it is shown, shortened and with its values hidden. */
function showsCheck(command: string, check: string): boolean {
  const shown = displayCommand(check);
  return command === shown || [check, shown].some((each) => matchCheck(command, each) !== 'different');
}

/** Never a command that was only cited: that may have been a deployment. */
export function checksToRun(features: FeatureReport[]): string[] {
  const done = features.flatMap(({ tasks }) => tasks).filter(({ basis }) => basis !== null);
  return [...new Set(done.flatMap(({ check }) => check ?? []))];
}

const tasksThat = (matches: (task: TaskReport) => boolean) => (review: Review) =>
  review.features.flatMap(({ tasks }) => tasks).filter(matches).length;

/** Each counts what fails a review. */
const FAULTS = {
  unfinished: tasksThat(({ status, optional }) => !optional && (status === 'open' || status === 'blocked')),
  hidden: ({ features }: Review) => features.filter((feature) => feature.hides_boxes).length,
  unreadable: ({ features }: Review) => features.filter(({ error }) => error).length,
  deleted: ({ branch }: Review) => branch?.deleted ?? 0,
  failed: ({ checks }: Review) => checks.filter(({ result }) => result !== 'passed').length,
};

const STRICT_FAULTS = {
  ...FAULTS,
  unproven: tasksThat(({ basis }) => basis === 'command'),
  dropped: tasksThat(({ status }) => status === 'dropped'),
  warnings: ({ features, warnings }: Review) =>
    warnings.length + features.flatMap((feature) => feature.warnings).length + features.filter(hasNoTasks).length,
  weakened: ({ branch }: Review) => branch?.weakened.length ?? 0,
  noList: ({ hasLists }: Review) => Number(!hasLists),
};

export interface Fault {
  kind: keyof typeof STRICT_FAULTS;
  count: number;
}

export function faultsOf(review: Review, strict: boolean): Fault[] {
  return Object.entries(strict ? STRICT_FAULTS : FAULTS)
    .map(([kind, count]) => ({ kind: kind as Fault['kind'], count: count(review) }))
    .filter(({ count }) => count > 0);
}

export const hasNoTasks = ({ tasks, error }: FeatureReport): boolean => tasks.length === 0 && !error;
