// Takes in a change that was made straight to a document. The user's stands; the agent's is judged.
import { shorten } from '../../common/text.ts';
import type { Task } from '../../document/model.ts';
import { amendmentsOf, type Change, isKept, taskChanges, taskRecord } from '../../odd/changes.ts';
import { titleOf } from '../../odd/paragraphs.ts';
import {
  type DocumentFile,
  isFinished,
  isUnfinishedTask,
  listOf,
  type TaskList,
  withStates,
} from '../../project/lists.ts';
import type { Amendment, Feature, NewRecord } from '../../records.ts';
import { heldFeatures, takeOn, timeToParse } from '../session/features.ts';
import type { Session } from '../session/session.ts';
import { type Author, baselines, type Revision, reviseDocument } from './revise.ts';

const MAX_LOST_TASKS_LENGTH = 600;

type Version = TaskList & { text: string };

/** Returns what the agent must be told. */
export function reconcile(session: Session, feature: Feature, author: Author): Promise<string[]> {
  return reviseDocument(session, feature, (file) =>
    author === 'agent' ? agentsChange(session, feature, file) : standingChange(session, feature, file, author),
  );
}

/** The user's change, or git's. No tick of theirs is judged, but the agent answers for what its git took away. */
async function standingChange(
  session: Session,
  feature: Feature,
  file: DocumentFile,
  author: Author,
): Promise<Revision<string[]>> {
  const isHeld = session.settings.odd.enabled && heldFeatures(session.state).some(({ path }) => path === feature.path);
  const takenByGit = session.state.turn.amendments.filter(({ byGit, where }) => byGit && where === feature.name);
  const matters = isHeld || author === 'git_discarding' || takenByGit.length > 0;
  const before = matters ? await baselineOf(session, feature) : undefined;
  const after = matters && file.kind === 'text' ? await versionOf(session, feature, file.text) : undefined;
  const real = session.workspace.realPath(feature.path);
  if (file.kind === 'text') baselines(session).set(real, file.text);
  else baselines(session).delete(real);

  const changes = taskChanges(before?.tasks ?? [], after?.tasks ?? []);
  const lost = author === 'git_discarding' ? lostToGit(feature, file, changes) : [];
  const restored = after ? takenByGit.filter((amendment) => isBack(amendment, after.tasks)) : [];
  const amendments = [...lost, ...restored.map((amendment) => ({ ...amendment, undone: true }))];
  // A stash and its pop leave this turn's ticks as they were.
  const isOfThisTurn = (id: string) =>
    session.state.turn.closed.some((task) => task.feature === feature.name && task.id === id);
  const ticks = isHeld
    ? stateChanges(feature, changes, 'user').filter(({ id }) => author === 'user' || !isOfThisTurn(id))
    : [];
  return { result: [], records: [...amendments.map(amendmentRecord), ...ticks], tasks: after?.tasks };
}

function lostToGit(feature: Feature, file: DocumentFile, changes: Change[]): Amendment[] {
  const gone = changes
    .filter((change) => isUnfinishedTask(change.before) && !isKept(change))
    .map(({ before }) => before);
  const lost = file.kind === 'missing' ? deletion(feature, gone) : gone.map((task) => removedTask(feature, task));
  return lost.map((amendment) => ({ ...amendment, byGit: true }));
}

function isBack({ kind, task }: Amendment, tasks: Task[]): boolean {
  return kind === 'deleted' || tasks.some((each) => titleOf(each) === task);
}

async function agentsChange(session: Session, feature: Feature, file: DocumentFile): Promise<Revision<string[]>> {
  const seen = session.state.documents[feature.path];
  const baseline = await baselineOf(session, feature);
  if (file.kind !== 'missing') takeOn(session, [feature], 'wrote');
  const after = file.kind === 'text' ? await versionOf(session, feature, file.text) : undefined;
  if (!after || after.problem) {
    // The baseline stays, so that ticks made while the document is away are judged when it is back.
    return { result: [], records: loss(feature, file, baseline, seen?.states).map(amendmentRecord) };
  }

  const isBaselineLost = !baseline && Boolean(seen?.stamp);
  const before = isBaselineLost ? recovered(after, seen?.states) : baseline;
  const changes = taskChanges(before?.tasks ?? [], after.tasks);
  const amendments = changes.flatMap((change) => amendmentsOf(change, feature.name));
  if (isBaselineLost && !before) amendments.push({ kind: 'unjudged', where: feature.name });
  const kept = new Set(changes.flatMap(({ before: was, after: is }) => (was.text === is?.text ? is : [])));
  const added = after.tasks.filter((task) => !kept.has(task)).map(({ id }) => id);
  const records: NewRecord[] = [
    ...(added.length > 0
      ? [{ type: 'tracked', feature: feature.name, added, created: !before && !isBaselineLost } as const]
      : []),
    ...amendments.map(amendmentRecord),
    ...stateChanges(feature, changes, 'agent').filter((record) => record.state !== 'done'),
  ];

  const ticks = changes.flatMap(({ before: was, after: is }) =>
    is?.state === 'done' && was.state !== 'done' ? { was, is } : [],
  );
  if (!before || ticks.length === 0) {
    baselines(session).set(session.workspace.realPath(feature.path), after.text);
    return { result: [], records, tasks: after.tasks };
  }
  const { judgeTicks } = await import('./ticks.ts');
  const judged = judgeTicks(session, feature, { now: after.text, earlier: before.text }, ticks);
  return { ...judged, records: [...records, ...judged.records] };
}

/** With the baseline lost, the journal still has each task's state, which is enough while no task came or went. */
function recovered(after: Version, states: string | undefined): Version | undefined {
  const tasks = withStates(after.tasks, states);
  return tasks && { ...after, tasks, text: after.text.replace(/^.*$/gm, '[ ]') };
}

function loss(feature: Feature, file: DocumentFile, before: TaskList | undefined, states?: string): Amendment[] {
  if (file.kind !== 'missing') return before && !before.problem ? [{ kind: 'broken', where: feature.name }] : [];
  if (before) return deletion(feature, before.tasks.filter(isUnfinishedTask));
  return isFinished(states) ? [] : [{ kind: 'deleted', where: feature.name }];
}

/** A finished list may be moved or deleted. */
function deletion({ name }: Feature, unfinished: Task[]): Amendment[] {
  const detail = shorten(unfinished.map(titleOf).join('; '), MAX_LOST_TASKS_LENGTH);
  return unfinished.length > 0 ? [{ kind: 'deleted', where: name, detail }] : [];
}

const removedTask = ({ name }: Feature, task: Task): Amendment => ({
  kind: 'removed',
  where: name,
  task: titleOf(task),
});

const amendmentRecord = (amendment: Amendment) => ({ type: 'amendment', amendment }) as const;

async function baselineOf(session: Session, feature: Feature): Promise<Version | undefined> {
  const text = baselines(session).get(session.workspace.realPath(feature.path));
  return text === undefined ? undefined : versionOf(session, feature, text);
}

async function versionOf(session: Session, feature: Feature, text: string): Promise<Version> {
  return { ...(await listOf(session.store, feature, text, timeToParse(session))), text };
}

function stateChanges(feature: Feature, changes: Change[], by: 'agent' | 'user') {
  return changes.flatMap(({ before, after }) =>
    after && after.state !== before.state ? taskRecord(feature, { before, after }, by) : [],
  );
}
