import type { Amendment } from '../records.ts';

const REMEMBERED_AMENDMENTS = 200;

/** Adds a change to the plan. One that is repeated keeps its first form, which tells how the plan was. */
export function withAmendment(amendments: Amendment[], added: Amendment): Amendment[] {
  const isKnown = amendments.some(
    ({ kind, where, task }) => kind === added.kind && where === added.where && task === added.task,
  );
  return isKnown || amendments.length >= REMEMBERED_AMENDMENTS ? amendments : [...amendments, added];
}
