import fs from 'node:fs';
import { unlessMissing } from '../../common/errors.ts';
import type { Fact } from '../../records.ts';
import { linesFrom } from '../../system/lines.ts';
import type { Transcripts, Usage } from '../powers.ts';
import type { Session } from './session.ts';

export function usageFact({ id, input, output, reasoning, cache_write, cache_read }: Usage): Fact {
  // JSON cannot store an infinite sum.
  const tokens = Math.min(Number.MAX_VALUE, (input ?? 0) + (output ?? 0) + (reasoning ?? 0) + (cache_write ?? 0));
  return { type: 'usage', id: id ?? undefined, tokens, cacheReads: cache_read ?? 0 };
}

/** Counts what is new in the host's transcripts. With no active goal it reads nothing, and only notes their ends. */
export function countTranscripts(session: Session): void {
  const { transcripts } = session.powers;
  if (!transcripts) return;
  const { goal } = session.state;
  const facts: Fact[] = [];
  const offsets: Record<string, number> = {};

  for (const file of transcripts.files()) {
    const size = unlessMissing(() => fs.statSync(file).size);
    const known = session.state.transcripts[file] ?? 0;
    if (size === undefined || size === known) continue;
    offsets[file] = size;
    if (goal?.state !== 'active') continue;
    const { usage, offset } = usageFrom(file, known < size ? known : 0, transcripts);
    offsets[file] = offset;
    facts.push(...usage.filter(({ at }) => (at ?? goal.activeSince) >= goal.activeSince).map(usageFact));
  }
  if (Object.keys(offsets).length > 0) session.record(...facts, { type: 'transcripts_read', offsets });
}

function usageFrom(file: string, from: number, { usageIn }: Transcripts): { usage: Usage[]; offset: number } {
  const fd = fs.openSync(file, 'r');
  try {
    const { lines, offset } = linesFrom(fd, from);
    return { usage: lines.flatMap((line) => usageIn(line) ?? []), offset };
  } finally {
    fs.closeSync(fd);
  }
}
