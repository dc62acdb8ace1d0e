import type { RecordOf } from '../records.ts';

const REMEMBERED_MESSAGES = 1000;

type Usage = RecordOf<'usage'>;

/** What has been counted of one message. Every snapshot holds these, so they are kept small. */
export type Report = [id: string, tokens: number, cacheReads: number];

/** Hosts report a message again as it grows. Returns the latest reports, and what this one adds. Usage never falls. */
export function afterReport(reports: Report[], usage: Usage): { reports: Report[]; added: Usage } {
  if (usage.id === undefined) return { reports, added: usage };
  const before = reports.findLast(([id]) => id === usage.id);
  const [, counted = 0, countedReads = 0] = before ?? [];
  const latest: Report = [usage.id, Math.max(counted, usage.tokens), Math.max(countedReads, usage.cacheReads)];
  return {
    reports: [...reports.filter((report) => report !== before), latest].slice(-REMEMBERED_MESSAGES),
    added: { ...usage, tokens: latest[1] - counted, cacheReads: latest[2] - countedReads },
  };
}
