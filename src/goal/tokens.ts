import type { RecordOf } from '../records.ts';

const REMEMBERED_MESSAGES = 100;

export type Report = RecordOf<'usage'>;

/** Hosts report a message again as it grows. Returns the latest reports, and what this one adds to them. */
export function afterReport(reports: Report[], report: Report): { reports: Report[]; added: Report } {
  if (report.id === undefined) return { reports, added: report };
  const before = reports.find(({ id }) => id === report.id) ?? { tokens: 0, cacheReads: 0 };
  const tokens = Math.max(before.tokens, report.tokens);
  const cacheReads = Math.max(before.cacheReads, report.cacheReads);
  const others = reports.filter(({ id }) => id !== report.id);
  return {
    reports: [...others, { ...report, tokens, cacheReads }].slice(-REMEMBERED_MESSAGES),
    added: { ...report, tokens: tokens - before.tokens, cacheReads: cacheReads - before.cacheReads },
  };
}
