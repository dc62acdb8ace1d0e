// Takes in a change that was made straight to a document. The user's stands; the agent's is judged.

import { shorten } from '../../common/text.ts';
import { amendmentsOf, type Change, changesBetween, taskRecord } from '../../odd/changes.ts';
import { titleOf } from '../../odd/paragraphs.ts';
import type { DocumentFile } from '../../project/lists.ts';
import { holdsTurn, isBlocked, listOf, type TaskList } from '../../project/lists.ts';
import type { Feature, NewRecord } from '../../records.ts';
import { heldFeatures, takeOn, timeToParse } from '../session/features.ts';
import type { Session } from '../session/session.ts';
import { baselines, type Revision, reviseDocument } from './revise.ts';

const MAX_LOST_TASKS_LENGTH = 600;

/** Returns what the agent must be told. */
export function reconcile(session: Session, feature: Feature, byAgent: boolean): Promise<string[]> {
  return reviseDocument(session, feature, (file) => (byAgent ? agentsChange : usersChange)(session, feature, file));
}

async function usersChange(session: Session, feature: Feature, file: DocumentFile): Promise<Revision<string[]>> {
  const real = session.workspace.realPath(feature.path);
  const isHeld = session.settings.odd.enabled && heldFeatures(session.state).some(({ path }) => path === feature.path);
  const before = isHeld ? await baselineOf(session, feature) : undefined;
  if (file.kind !== 'text') {
    baselines(session).delete(real);
    return { result: [] };
  }
  const changes = before
    ? changesBetween(before.tasks, (await listOf(session.store, feature, file.text, timeToParse(session))).tasks)
    : [];
  baselines(session).set(real, file.text);
  return { result: [], records: stateChanges(feature, changes, 'user') };
}

async function agentsChange(session: Session, feature: Feature, file: DocumentFile): Promise<Revision<string[]>> {
  const before = await baselineOf(session, feature);
  if (file.kind !== 'missing') takeOn(session, [feature], 'wrote');
  const after =
    file.kind === 'text' ? await listOf(session.store, feature, file.text, timeToParse(session)) : undefined;
  if (file.kind !== 'text' || !after || after.problem) {
    // The baseline stays, so that ticks made while the document is away are judged when it is back.
    return { result: [], records: loss(feature, file, before) };
  }

  const changes = changesBetween(before?.tasks ?? [], after.tasks);
  const ticks = changes.flatMap(({ before: was, after: is }) =>
    is?.state === 'done' && was.state !== 'done' ? { was, is } : [],
  );
  const amendments = changes.flatMap((change) => amendmentsOf(change, feature.name));
  const records = [
    ...amendments.map((amendment) => ({ type: 'amendment', amendment }) as const),
    ...stateChanges(feature, changes, 'agent').filter((record) => record.state !== 'done'),
  ];
  if (!before || ticks.length === 0) {
    baselines(session).set(session.workspace.realPath(feature.path), file.text);
    return { result: [], records };
  }
  const { judgeTicks } = await import('./ticks.ts');
  const judged = await judgeTicks(session, feature, { now: file.text, earlier: before.text }, ticks);
  return { ...judged, records: [...records, ...judged.records] };
}

function loss(feature: Feature, file: DocumentFile, before: TaskList | undefined): NewRecord[] {
  if (file.kind !== 'missing') {
    return before && !before.problem ? [{ type: 'amendment', amendment: { kind: 'broken', where: feature.name } }] : [];
  }
  const unfinished = before?.tasks.filter((task) => holdsTurn(task) || isBlocked(task)) ?? [];
  const detail = shorten(unfinished.map(titleOf).join('; '), MAX_LOST_TASKS_LENGTH);
  return [{ type: 'amendment', amendment: { kind: 'deleted', where: feature.name, detail } }];
}

async function baselineOf(session: Session, feature: Feature): Promise<(TaskList & { text: string }) | undefined> {
  const text = baselines(session).get(session.workspace.realPath(feature.path));
  return text === undefined
    ? undefined
    : { ...(await listOf(session.store, feature, text, timeToParse(session))), text };
}

function stateChanges(feature: Feature, changes: Change[], by: 'agent' | 'user') {
  return changes.flatMap(({ before, after }) =>
    after && after.state !== before.state ? taskRecord(feature, after, by) : [],
  );
}
