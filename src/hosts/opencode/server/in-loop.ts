// `opencode run` exits at the first idle, so there a turn must end, and go on, inside OpenCode's loop.
// The loop goes round again while it finds a user message newer than its last answer. We store an empty one as each
// text ends, when nobody can yet tell whether tool calls follow, and decide just before the next request, when we can.
import { viewProject } from '../../../reports/views.ts';
import type { Message } from './api.ts';
import type { Conversation } from './conversation.ts';
import { flash, forNobody, store } from './speech.ts';
import { endTurn, hasStopped, returnOf } from './turn-end.ts';

export async function hold(conversation: Conversation): Promise<void> {
  const { instance, step } = conversation;
  if (!instance.oneShot || !step || step.calledTools || step.isSummary || conversation.held?.step === step) return;
  const message = storeIfNeeded(conversation);
  conversation.held = { step, message };
  await message;
}

/** With no goal, no task list and no change to answer for there is nothing to go on with, and the loop is best left alone. */
async function storeIfNeeded(conversation: Conversation): Promise<string | undefined> {
  const { settings, lists, state } = await viewProject(conversation.instance.directory, conversation.id);
  const mayBeSentBack = settings.odd.enabled && (lists.length > 0 || state.turn.changedProject);
  if (state.goal?.state !== 'active' && !mayBeSentBack) return undefined;
  const { id } = (await store(conversation, { parts: [forNobody] })).info;
  conversation.leftovers.add(id);
  return id;
}

/** `messages` are those of the request that is about to be made. */
export async function beforeRequest(conversation: Conversation, messages: Message[]): Promise<void> {
  const { id, instance, held, step, leftovers } = conversation;
  const last = messages.at(-1);
  if (!held || !last || step?.isSummary || !hasStopped(held.step) || last.info.id !== (await held.message)) return;
  conversation.held = undefined;

  const reply = await endTurn(conversation, held.step);
  await flash(instance, reply.notice);
  if (reply.action === 'continue') {
    // Under the same id, it is still the message that this request answers.
    last.parts.push(...(await store(conversation, { messageID: last.info.id, parts: returnOf(reply) })).parts);
    leftovers.delete(last.info.id);
  } else {
    if (step) leftovers.add(step.id);
    await instance.client.session.abort({ path: { id } });
  }
}

/** Messages can be deleted only while the session is idle. */
export async function tidy({ id, instance, leftovers }: Conversation): Promise<void> {
  const urls = [...leftovers].map((message) => `/session/${id}/message/${message}`);
  leftovers.clear();
  await Promise.all(urls.map((url) => instance.client._client.delete({ url })));
}
