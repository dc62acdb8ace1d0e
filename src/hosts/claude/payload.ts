import * as z from 'zod/mini';
import { type Delivery, text } from '../delivery.ts';
import type { Send } from '../host.ts';
import { powersFor } from './powers.ts';

export const common = z.object({
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: text,
  prompt_id: text,
  agent_id: text,
});

/** An `mcp_tool` hook sends an absent field as an empty string. */
export function deliveryOf(payload: unknown, send: Send): Delivery {
  const { session_id, cwd, agent_id, prompt_id, transcript_path } = common.parse(payload);
  const caller = { session: session_id, cwd, agent: agent_id || undefined, turn: prompt_id || undefined };
  const transcript = transcript_path || undefined;
  return { payload, caller, transcript, send: (event) => send(event, powersFor(transcript)) };
}
