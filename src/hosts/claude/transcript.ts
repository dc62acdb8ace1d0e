// No payload has the tokens used, or says whether Claude Code's own /goal is set. The transcript does.
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import type { Transcripts, Usage } from '../../ports.ts';
import { cache } from '../../system/cache.ts';
import { follower, parsedRow, transcriptsIn } from '../transcript.ts';

/** The session's own transcript, and one for each of its subagents. */
export function transcriptsOf(main: string): Transcripts {
  const subagents = path.join(main.replace(/\.jsonl$/, ''), 'subagents');
  return { files: () => [main, ...transcriptsIn(subagents)].filter((file) => fs.existsSync(file)), usageIn };
}

const count = z.nullish(z.number());

export const tokens = z.pipe(
  z.object({
    input_tokens: count,
    output_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
  }),
  z.transform((usage) => ({
    input: usage.input_tokens,
    output: usage.output_tokens,
    cache_read: usage.cache_read_input_tokens,
    cache_write: usage.cache_creation_input_tokens,
  })),
);

const assistantRow = z.object({
  type: z.literal('assistant'),
  timestamp: z.string(),
  message: z.object({ id: z.string(), usage: tokens }),
});

function usageIn(line: string): Usage | undefined {
  if (!line.includes('"type":"assistant"')) return undefined;
  const row = assistantRow.safeParse(parsedRow(line)).data;
  return row && { id: row.message.id, at: Date.parse(row.timestamp), ...row.message.usage };
}

const goalRow = z.object({
  attachment: z.object({ type: z.literal('goal_status'), met: z.boolean(), failed: z.nullish(z.boolean()) }),
});

const isGoalSet = follower(
  'claude-goal-status',
  false,
  (wasSet, row) => {
    const status = goalRow.safeParse(row).data?.attachment;
    return status ? !status.met && !status.failed : wasSet;
  },
  '"goal_status"',
);

const watched = cache<true>('claude-goal');

/** Only a session in which such a goal was asked for pays for reading its transcript. */
export function watchBuiltInGoal(session: string): void {
  watched.set(session, true);
}

export function hasBuiltInGoal(session: string, transcript: string | undefined): boolean {
  return watched.get(session) !== undefined && isGoalSet(transcript);
}
