// The user's message.
import type { Address, Message, Part } from './api.ts';
import { type Speaker, send, withGreeting } from './conversation.ts';
import { addForAgent, flash, isOurs, tell } from './speech.ts';

export interface Incoming {
  message: Message['info'] & Address & { time: { created: number } };
  parts: Part[];
}

export const ANSWERED = 'odd has answered this command';

/**
 * Only a throw keeps a message from the model. OpenCode's server takes a thrown response for its own,
 * so in this shape the caller gets "204 No Content" where any other error would give it a 500.
 */
export function answered(): Error {
  const response = { status: 204, headers: {}, cookies: { cookies: {} }, body: { _tag: 'Empty' } };
  return Object.assign(new Error(ANSWERED), { '~effect/http/HttpServerResponse': true, ...response });
}

/** Resolves to whether it was a command of ours. */
export async function onMessage({ conversation, agent }: Speaker, { message, parts }: Incoming): Promise<boolean> {
  if (agent || parts.some(isOurs) || parts.every(({ ignored }) => ignored)) return false;
  const { id, instance } = conversation;
  // With no visible part it comes from OpenCode or a plugin, as the report of a background subagent does.
  const typed = parts.filter(({ synthetic, ignored }) => !synthetic && !ignored);
  const text = typed.flatMap((part) => part.text ?? []).join('\n');
  const event = { event: 'prompt', text: instance.oneShot ? withoutQuotes(text) : text } as const;
  conversation.arriving = typed.length > 0 ? send({ conversation }, event) : undefined;
  const reply = conversation.arriving ? withGreeting(conversation, await conversation.arriving) : {};
  conversation.arriving = undefined;

  const address = { agent: message.agent, model: message.model, system: message.system, at: message.time.created };
  if (reply.handled) {
    if (!conversation.turn) conversation.address = address;
    await tell(conversation, reply.notice);
    // `run` waits for the session to go idle, and an abort says that it is.
    if (instance.oneShot) await instance.client.session.abort({ path: { id } });
    return true;
  }
  Object.assign(conversation, { address, turn: 'running', step: undefined });
  if (reply.context) addForAgent({ info: message, parts }, reply.context);
  await flash(instance, reply.notice);
  return false;
}

/** `run` puts quotes around each of its arguments that has a space. */
function withoutQuotes(text: string): string {
  const quoted = process.argv.filter((word) => word.includes(' '));
  return quoted.reduce((rest, word) => rest.replace(`"${word.replaceAll('"', '\\"')}"`, () => word), text);
}
