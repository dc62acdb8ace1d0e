// No payload says whether Claude Code's own /goal is set, and no hook fires when it is cleared. The transcript tells.
import fs from 'node:fs';
import * as z from 'zod/mini';
import { cache } from '../../system/cache.ts';
import { linesFrom } from '../../system/lines.ts';
import { parsedRow } from '../transcript.ts';

const watched = cache<{ offset: number; set: boolean }>('claude-goal');

const statusRow = z.object({
  attachment: z.object({ type: z.literal('goal_status'), met: z.boolean(), failed: z.nullish(z.boolean()) }),
});

/** Only a session in which such a goal was asked for pays for reading its transcript. */
export function watchBuiltInGoal(session: string): void {
  if (!watched.get(session)) watched.set(session, { offset: 0, set: false });
}

export function hasBuiltInGoal(session: string, transcript: string | undefined): boolean {
  const seen = watched.get(session);
  if (!seen || !transcript || !fs.existsSync(transcript)) return false;
  const fd = fs.openSync(transcript, 'r');
  try {
    const { lines, offset } = linesFrom(fd, seen.offset);
    const rows = lines.filter((line) => line.includes('"goal_status"'));
    const last = rows.flatMap((row) => statusRow.safeParse(parsedRow(row)).data?.attachment ?? []).at(-1);
    const set = last ? !last.met && !last.failed : seen.set;
    watched.set(session, { offset, set });
    return set;
  } finally {
    fs.closeSync(fd);
  }
}
