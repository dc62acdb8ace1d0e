import * as z from 'zod/mini';
import type { Reply } from '../../events.ts';
import { type Delivery, text } from '../delivery.ts';
import { inform } from '../hook-output.ts';
import { hasBuiltInGoal } from './built-in-goal.ts';
import { isServed } from './heartbeat.ts';

const stopPayload = z.object({
  last_assistant_message: text,
  permission_mode: text,
  background_tasks: z.nullish(z.array(z.object({ id: z.string(), type: text, status: text }))),
});

export async function stop(delivery: Delivery) {
  const { payload, caller, transcript, send } = delivery;
  const { last_assistant_message, permission_mode, background_tasks } = stopPayload.parse(payload);
  const running = (kind: string) =>
    (background_tasks ?? []).filter(({ type, status }) => type === kind && status === 'running').map(({ id }) => id);
  const subagent = running('subagent').length > 0 ? 'subagent' : undefined;
  const reply = await send({
    ...caller,
    event: 'turn_end',
    text: last_assistant_message,
    waiting: permission_mode === 'plan' ? 'plan' : subagent,
    jobs: running('shell'),
    rival: hasBuiltInGoal(caller.session, transcript) ? '/goal' : undefined,
  });
  const sound = reply.outcome === 'off' || reply.outcome === 'error' || isServed(caller.session);
  if (!sound) return closeUnserved(delivery, reply);
  // Any context continues the turn. Unlike a block, it reaches the model once and is not shown as a problem.
  return inform('Stop', { notice: reply.notice, context: reply.action === 'continue' ? reply.message : undefined });
}

/** With no server the agent has no `odd_track`, so sending it back would only trap it. */
async function closeUnserved({ caller, send }: Delivery, reply: Reply) {
  const { claudeWords } = await import('../../../flows/hosts/claude.ts');
  const { languageAt } = await import('../../runtime/language.ts');
  const { serverDown, serverDownReason } = claudeWords[languageAt(caller.cwd)];
  const { notice } =
    reply.action === 'continue' ? await send({ ...caller, event: 'error', reason: serverDownReason }) : reply;
  return { systemMessage: notice ? `${serverDown}\n${notice}` : serverDown };
}
