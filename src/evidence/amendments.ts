import type { Amendment } from '../records.ts';

const REMEMBERED_AMENDMENTS = 200;

/** Adds a change to the plan. One that is repeated keeps its first `detail`, which tells how the plan was. */
export function withAmendment(amendments: Amendment[], added: Amendment): Amendment[] {
  const known = amendments.find(
    ({ kind, where, task }) => kind === added.kind && where === added.where && task === added.task,
  );
  if (added.undone) return amendments.filter((each) => each !== known);
  if (known) return amendments.map((each) => (each === known ? { ...added, detail: known.detail } : each));
  return amendments.length < REMEMBERED_AMENDMENTS ? [...amendments, added] : amendments;
}
