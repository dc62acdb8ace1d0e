import * as z from 'zod/mini';
import type { HostPowers } from '../../runtime/powers.ts';
import { type Delivery, text } from '../delivery.ts';
import type { Send } from '../host.ts';
import { transcriptsOf } from './chat.ts';

export const POWERS = { name: 'gemini' };

const common = z.object({ session_id: z.string(), cwd: z.string(), transcript_path: text });

export function deliveryOf(payload: unknown, send: Send): Delivery {
  const { session_id: session, cwd, transcript_path } = common.parse(payload);
  const transcript = transcript_path || undefined;
  const powers: HostPowers = {
    ...POWERS,
    askModel: async (request, signal) => (await import('./auditor.ts')).askModel(request, signal),
    transcripts: transcript ? transcriptsOf(transcript, session) : undefined,
  };
  return { payload, caller: { session, cwd }, transcript, send: (event) => send(event, powers) };
}
