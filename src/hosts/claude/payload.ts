import * as z from 'zod/mini';
import type { Caller } from '../host.ts';

const text = z.nullish(z.string());

export const named = z.object({ hook_event_name: z.string() });

export const common = z.object({
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: text,
  prompt_id: text,
  agent_id: text,
});

/** An `mcp_tool` hook sends an absent field as an empty string. */
export function callerOf({ session_id, cwd, agent_id, prompt_id }: z.infer<typeof common>): Caller {
  return { session: session_id, cwd, agent: agent_id || undefined, turn: prompt_id || undefined };
}
