import * as z from 'zod/mini';
import type { HostPowers } from '../../runtime/powers.ts';
import { type Delivery, text } from '../delivery.ts';
import type { Send } from '../host.ts';
import { rolloutOf } from './rollout.ts';
import { subagentTranscripts } from './subagents.ts';
import { usageIn } from './usage.ts';

export const POWERS = { name: 'codex', hasGoalCommand: true };

const common = z.object({
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: text,
  turn_id: text,
  agent_id: text,
  model: text,
});

export function deliveryOf(payload: unknown, send: Send): Delivery {
  const { session_id: session, cwd, transcript_path, turn_id: turn, agent_id: agent, model } = common.parse(payload);
  const transcript = transcript_path ?? undefined;
  const powers: HostPowers = {
    ...POWERS,
    async askModel(request, signal) {
      const { askModel } = await import('./auditor.ts');
      return askModel({ cwd, model, modelProvider: rolloutOf(transcript).provider })(request, signal);
    },
    transcripts: { files: () => (transcript ? [transcript, ...subagentTranscripts(session)] : []), usageIn },
  };
  return { payload, caller: { session, cwd, agent, turn }, transcript, send: (event) => send(event, powers) };
}
