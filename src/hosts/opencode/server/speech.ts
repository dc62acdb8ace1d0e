// How our words reach the user and the agent.
import { answerTo, dataOf, type Instance, type Message, type Part, type Prompt } from './api.ts';
import type { Conversation } from './conversation.ts';

const OURS = { odd: true };

export const forAgent = (text: string): Part => ({ type: 'text', text, synthetic: true, metadata: OURS });
export const forNobody: Part = { ...forAgent(''), ignored: true };

/** OpenCode draws it like a message of the user's, so it says whose it is. */
export function forUser(notice: string): Part {
  const text = notice.includes('\n') ? `[odd]\n${notice}` : `[odd] ${notice}`;
  return { type: 'text', text, ignored: true, metadata: OURS };
}

export function isOurs({ metadata }: Part): boolean {
  return metadata?.odd === true;
}

/** Adds to a message that OpenCode has already built. Parts are kept in the order of their ids. */
export function addForAgent({ info, parts }: Message, text: string): void {
  parts.push({
    ...forAgent(text),
    id: `${parts.at(-1)?.id ?? 'prt_'}odd`,
    messageID: info.id,
    sessionID: info.sessionID,
  });
}

/** A request for a message that leaves the session's agent, model and variant as they are. */
export function addressed({ id, address }: Conversation, prompt: Prompt) {
  const { agent, model, system } = address ?? {};
  return { path: { id }, body: { agent, model, variant: model?.variant, system, ...prompt } };
}

/** Stores a message without starting the agent. */
export function store(conversation: Conversation, prompt: Prompt): Promise<Message> {
  return dataOf(() =>
    conversation.instance.client.session.prompt(addressed(conversation, { ...prompt, noReply: true })),
  );
}

/** A note in the transcript. While the agent works, even one that it cannot see would cost a model call. */
export async function tell(conversation: Conversation, notice: string | undefined): Promise<void> {
  const { id, instance, busy, turn } = conversation;
  if (!notice) return;
  if (instance.oneShot || busy.has(id) || turn === 'running') await flash(instance, notice);
  else await store(conversation, { parts: [forUser(notice)] });
}

/** A toast; under `run`, a line on stderr. */
export async function flash({ client, oneShot }: Instance, notice: string | undefined): Promise<void> {
  if (!notice) return;
  if (oneShot) process.stderr.write(`${notice}\n`);
  else await answerTo(() => client.tui.showToast({ body: { title: 'odd', message: notice, variant: 'info' } }));
}
