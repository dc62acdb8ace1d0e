// Counting tokens.

import type { Usage } from '../../ports.ts';
import type { NewRecord } from '../../records.ts';
import type { Session } from './session.ts';

export function usageRecord({ id, input, output, reasoning, cache_write, cache_read }: Usage): NewRecord {
  // JSON cannot store an infinite sum.
  const tokens = Math.min(Number.MAX_VALUE, (input ?? 0) + (output ?? 0) + (reasoning ?? 0) + (cache_write ?? 0));
  return { type: 'usage', id: id ?? undefined, tokens, cacheReads: cache_read ?? 0 };
}

/** Counts what is new in the host's transcripts. With no active goal it reads nothing, and only notes their ends. */
export function countTranscripts(session: Session): void {
  const { transcripts } = session.host;
  if (!transcripts) return;
  const { goal } = session.state;
  const records: NewRecord[] = [];
  const offsets: Record<string, number> = {};

  for (const file of transcripts.files()) {
    const size = session.workspace.info(file)?.size;
    const known = session.state.transcripts[file] ?? 0;
    if (size === undefined || size === known) continue;
    offsets[file] = size;
    if (goal?.state !== 'active') continue;
    const { lines, offset } = session.workspace.linesFrom(file, known < size ? known : 0);
    const usage = lines.flatMap((line) => transcripts.usageIn(line) ?? []);
    offsets[file] = offset;
    records.push(...usage.filter(({ at }) => (at ?? goal.activeSince) >= goal.activeSince).map(usageRecord));
  }
  if (Object.keys(offsets).length > 0) session.record(...records, { type: 'transcripts_read', offsets });
}
