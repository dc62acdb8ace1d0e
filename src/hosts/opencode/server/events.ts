// Follows OpenCode's events, to know how a turn ended by the time that its session goes idle.
import * as z from 'zod/mini';
import { errorReason, questionIn } from '../../tool-calls.ts';
import type { HostEvent } from '../../translator.ts';
import { usageOf } from './api.ts';
import { type Conversation, type Speaker, send } from './conversation.ts';
import { hold, tidy } from './in-loop.ts';
import { ANSWERED } from './prompt.ts';
import { flash } from './speech.ts';
import { hasStopped, onIdle } from './turn-end.ts';

const text = z.optional(z.string());
const number = z.number();

const common = { id: z.string(), time: z.object({ created: number }) };
const model = z.object({ providerID: z.string(), modelID: z.string(), variant: text });
const info = z.discriminatedUnion('role', [
  z.object({ ...common, role: z.literal('user'), agent: z.string(), model, system: text }),
  z.object({ ...common, role: z.literal('assistant'), summary: z.optional(z.boolean()) }),
]);

const cache = z.object({ read: number, write: number });
const tokens = z.object({ input: number, output: number, reasoning: number, cache });
const ofMessage = { id: z.string(), messageID: z.string() };
const part = z.discriminatedUnion('type', [
  z.object({ ...ofMessage, type: z.literal('step-finish'), reason: z.string(), tokens }),
  z.object({ ...ofMessage, type: z.literal('tool'), metadata: z.optional(z.looseObject({})) }),
]);

const errorData = z.object({
  message: text,
  statusCode: z.optional(number),
  responseHeaders: z.optional(z.object({ 'retry-after': text })),
});
const error = z.object({ name: z.string(), data: z.catch(z.optional(errorData), undefined) });

const event = <Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), properties: z.object({ sessionID: z.string(), ...shape }) });

export const knownEvent = z.discriminatedUnion('type', [
  event('session.status', { status: z.object({ type: z.string() }) }),
  event('session.error', { error }),
  event('session.compacted', {}),
  event('message.updated', { info }),
  event('message.part.updated', { part }),
  event('permission.asked', { permission: text }),
  event('permission.replied', { reply: text }),
  event('question.asked', { questions: z.optional(z.unknown()) }),
  event('question.rejected', {}),
]);
type Known = z.infer<typeof knownEvent>;

export async function onEvent(speaker: Speaker, known: Known): Promise<void> {
  const { conversation, agent } = speaker;
  switch (known.type) {
    case 'session.status':
      return onStatus(speaker, known.properties.status.type === 'idle');
    case 'message.part.updated':
      return onPart(speaker, known.properties.part);
    case 'permission.asked':
      return awaitUser(speaker, { event: 'wait', kind: 'permission', reason: known.properties.permission });
    case 'question.asked':
      return awaitUser(speaker, { event: 'wait', kind: 'question', reason: questionIn(known.properties) });
    default:
      if (!agent) await onOwnEvent(conversation, known);
  }
}

async function awaitUser(speaker: Speaker, wait: HostEvent<'wait'>): Promise<void> {
  await flash(speaker.conversation.instance, (await send(speaker, wait)).notice);
}

function reasonOf({ name, data }: z.infer<typeof error>): string {
  const retryAfter = data?.responseHeaders?.['retry-after'];
  return errorReason(data?.message ?? name, data?.statusCode) + (retryAfter ? ` (retry-after: ${retryAfter})` : '');
}

async function onOwnEvent(conversation: Conversation, { type, properties }: Known): Promise<void> {
  if (type === 'message.updated') onInfo(conversation, properties.info);
  if (type === 'question.rejected') conversation.trouble = { kind: 'question' };
  if (type === 'permission.replied' && properties.reply === 'reject') conversation.trouble = { kind: 'permission' };
  if (type === 'session.error') {
    const { name } = properties.error;
    const reason = reasonOf(properties.error);
    if (reason.includes(ANSWERED)) return;
    conversation.trouble = name === 'MessageAbortedError' ? { kind: 'cancel' } : { kind: 'error', reason };
  }
  if (type === 'session.compacted') {
    conversation.briefing = send({ conversation }, { event: 'session_start', source: 'compact' });
    await flash(conversation.instance, (await conversation.briefing).notice);
  }
}

async function onStatus({ conversation, agent }: Speaker, isIdle: boolean): Promise<void> {
  const id = agent ?? conversation.id;
  if (isIdle) {
    const wasBusy = conversation.busy.delete(id);
    if (!agent) await Promise.all([onIdle(conversation, wasBusy), tidy(conversation)]);
  } else {
    conversation.busy.add(id);
    // OpenCode recovers from some errors, such as a context that has overflowed.
    if (!agent) conversation.trouble = undefined;
  }
}

/** Old messages are updated too, so only a newer one counts. */
function onInfo(conversation: Conversation, message: z.infer<typeof info>): void {
  const at = message.time.created;
  if (message.role === 'user') {
    const { agent, model, system } = message;
    if (at > (conversation.address?.at ?? 0)) conversation.address = { agent, model, system, at };
  } else if (at > (conversation.step?.at ?? 0)) {
    conversation.step = { id: message.id, at, isSummary: message.summary };
  }
}

async function onPart(speaker: Speaker, updated: z.infer<typeof part>): Promise<void> {
  const { conversation } = speaker;
  const step = conversation.step?.id === updated.messageID ? conversation.step : undefined;
  if (updated.type === 'tool') {
    if (step && !updated.metadata?.providerExecuted) step.calledTools = true;
    return;
  }
  if (step) step.finish = updated.reason;
  const [{ notice }] = await Promise.all([
    send(speaker, { event: 'usage', ...usageOf(updated.id, updated.tokens) }),
    // A reply with no text has had no earlier chance. This one races the loop, and may lose.
    hasStopped(step) && hold(conversation),
  ]);
  await flash(conversation.instance, notice);
}
