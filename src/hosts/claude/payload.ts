import * as z from 'zod/mini';
import { type HookInput, text } from '../translator.ts';
import { transcriptsOf } from './transcript.ts';

/** What every payload has. An `mcp_tool` hook sends an absent field as an empty string. */
export const common = z.object({
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: text,
  prompt_id: text,
  agent_id: text,
  hook_event_name: z.string(),
});

export function claudeInput(payload: unknown): HookInput {
  const { hook_event_name, session_id, cwd, agent_id, prompt_id, transcript_path } = common.parse(payload);
  const transcript = transcript_path || undefined;
  return {
    hook: hook_event_name,
    payload,
    caller: { session: session_id, cwd, agent: agent_id || undefined, turn: prompt_id || undefined },
    transcript,
    capabilities: {
      name: 'claude',
      askModel: async (request, signal) => (await import('./auditor.ts')).askModel(request, signal),
      transcripts: transcript ? transcriptsOf(transcript) : undefined,
    },
  };
}
