// The features that a session knows of, holds, and takes on.
import { MAX_PARSE_MS } from '../../document/limits.ts';
import { allFeatures, distinctFeatures, nativeFeatures } from '../../project/features.ts';
import { countTasks, holdsTurn, isUnfinishedTask, loadList, type TaskList } from '../../project/lists.ts';
import { gitRoot } from '../../project/root.ts';
import type { Sources } from '../../project/sources.ts';
import type { Feature, RecordOf } from '../../records.ts';
import { projectJournal } from './journals.ts';
import type { Session } from './session.ts';
import type { SessionState } from './state.ts';

const NEW_LISTS_TRIED = 5;

/** Cheap enough for every call: it leaves out lists that the `files` globs have not been seen to match. */
export async function knownFeatures({ workspace, root, state }: Session): Promise<Feature[]> {
  const seen = Object.values(state.documents).flatMap(({ feature, stamp }) => (stamp === null ? [] : feature));
  return distinctFeatures([...(await nativeFeatures(workspace, root)), ...heldFeatures(state), ...seen]);
}

export async function discoverFeatures(session: Session): Promise<Feature[]> {
  return distinctFeatures([
    ...(await allFeatures(session.workspace, session.root, session.settings.odd.files)),
    ...heldFeatures(session.state),
  ]);
}

/** An active goal keeps every feature that it has worked on. */
export function heldFeatures({ activeLists, goal }: SessionState): Feature[] {
  const held = [...(goal?.state === 'active' ? goal.features : []), ...activeLists.features];
  return distinctFeatures(held).map(({ name, path }) => ({ name, path }));
}

/** Those that may hold this turn. A stopped goal's features do only if the turn wrote to them. */
export function gatedFeatures({ activeLists, goal }: SessionState): Feature[] {
  const resting = goal && goal.state !== 'complete' ? goal.features.map(({ path }) => path) : [];
  return activeLists.features.filter((feature) => feature.writtenThisTurn || !resting.includes(feature.path));
}

export async function loadLists(session: Session, features: Feature[]): Promise<TaskList[]> {
  if (!session.settings.odd.enabled) return [];
  const lists = [];
  for (const feature of features) lists.push(await loadList(session, feature, timeToParse(session)));
  return lists;
}

/** Leaves a quarter of the event's time for answering it. */
export function timeToParse(session: Session): number {
  return Math.min(session.timeLeft() * 0.75, MAX_PARSE_MS);
}

export function takeOn(session: Session, features: Feature[], how: RecordOf<'take'>['how']): void {
  if (features.length === 0) return;
  const project = projectJournal(session.store, session.root);
  const { taken } = project.load().state;
  const firstTimers = features.filter(({ path }) => !taken.includes(path));
  if (firstTimers.length > 0) project.append(firstTimers.map(({ path }) => ({ type: 'taken', path })));
  session.record(...features.map(({ name, path }) => ({ type: 'take', feature: { name, path }, how }) as const));
}

/** The lists in our folder that no session ever took on, the most recently changed first. */
export async function untakenFeatures({ store, workspace, root, state }: Session): Promise<Feature[]> {
  const features = state.activeLists.declined ? [] : await nativeFeatures(workspace, root);
  if (features.length === 0) return [];
  const taken = [...projectJournal(store, root).load().state.taken, ...heldFeatures(state).map(({ path }) => path)];
  return features
    .filter(({ path }) => !taken.includes(path))
    .map((feature) => ({ feature, modified: workspace.info(feature.path)?.modified ?? 0 }))
    .sort((a, b) => b.modified - a.modified)
    .map(({ feature }) => feature);
}

/** A person who has just written a list expects it to be worked on. One that came with the repository may be anyone's. */
export async function takeOnNewList(session: Session): Promise<void> {
  const { workspace, root, state } = session;
  const { request, changedProject, messages } = state.turn;
  const candidates = request.asks || changedProject ? (await untakenFeatures(session)).slice(0, NEW_LISTS_TRIED) : [];
  if (candidates.length === 0) return;
  const held = await loadLists(session, heldFeatures(state));
  if (held.some(({ problem, tasks }) => problem || tasks.some(isUnfinishedTask))) return;

  const takesAny = (request.asks && messages === 1) || gitRoot(workspace, root) === undefined;
  for (const feature of candidates) {
    if (!takesAny && (await workspace.git()).isTracked(feature.path) !== false) continue;
    if (countTasks(await loadLists(session, [feature]), holdsTurn) > 0) return takeOn(session, [feature], 'unasked');
  }
}

export function sourcesOf(session: Session, features: Feature[]): Sources {
  return {
    roots: [...new Set([session.state.root ?? session.root, session.root])],
    documents: features.map(({ path }) => session.workspace.realPath(path)),
    ignore: session.settings.odd.ignore,
  };
}
