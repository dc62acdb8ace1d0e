// A session that the user talks to. Its child sessions are its subagents.

import { lines, paragraphs } from '../../../common/text.ts';
import type { Reply } from '../../../events.ts';
import type { HostCapabilities } from '../../../ports.ts';
import { handle } from '../../../runtime/handle.ts';
import { disk } from '../../../system/disk.ts';
import type { HostEvent } from '../../translator.ts';
import { type Address, answerTo, dataOf, type Instance } from './api.ts';
import { askModel } from './auditor.ts';
import { AUDITOR, isOurCommand } from './config.ts';

/** One assistant message: a request to the model, and the tools that it called. */
export interface Step {
  id: string;
  at: number;
  finish?: string;
  text?: string;
  calledTools?: boolean;
  isSummary?: boolean;
}

export interface Conversation {
  readonly id: string;
  readonly instance: Instance;
  /** Of the user's latest message. */
  address?: Address & { at: number };
  /** Those of it and its subagents that OpenCode is working on. */
  readonly busy: Set<string>;
  /** `running` from a message that the agent is to answer; `deciding` while the runtime has the turn's end. */
  turn?: 'running' | 'deciding';
  /** The latest of that turn. */
  step?: Step;
  /** The runtime's reply to a message that it has yet to answer. */
  arriving?: Promise<Reply>;
  /** What has gone wrong since OpenCode last got on with its work. */
  trouble?: { kind: 'cancel' | 'error'; reason?: string } | { kind: 'question' | 'permission' };
  /** What the runtime said when we first met the session, until there is a message to carry it. */
  greeting?: Reply;
  /** What the agent is to know again since the last compaction. */
  briefing?: Promise<Reply>;
  /** Under `run`: a step, and the id of the message that keeps the loop from ending with it. */
  held?: { step: Step; message: Promise<string | undefined> };
  /** Under `run`: messages that served only to steer the loop. */
  readonly leftovers: Set<string>;
  queue?: Promise<unknown>;
}

export interface Speaker {
  conversation: Conversation;
  /** The child session, if it is one. */
  agent?: string;
}

/** Returns the function that tells whose a session id is. An auditor's is nobody's. */
export function speakers(instance: Instance) {
  const known = new Map<string, Promise<Speaker | undefined>>();

  async function lookUp(id: string): Promise<Speaker | undefined> {
    const { parentID, title } = await dataOf(() => instance.client.session.get({ path: { id } })).catch((error) => {
      known.delete(id);
      throw error;
    });
    if (!parentID) return { conversation: { id, instance, busy: new Set(), leftovers: new Set() } };
    const parent = title === AUDITOR ? undefined : await speakerOf(parentID);
    return parent && { conversation: parent.conversation, agent: id };
  }

  // All who ask wait on one promise, and so go on in the order in which they came.
  function speakerOf(id: string): Promise<Speaker | undefined> {
    const speaker = known.get(id) ?? lookUp(id);
    known.set(id, speaker);
    return speaker;
  }
  return speakerOf;
}

/** Events reach the runtime in order. Only a turn's end may be overtaken, since an audit must not delay a cancel. */
export function send({ conversation, agent }: Speaker, event: HostEvent): Promise<Reply> {
  const deliver = (each: HostEvent) =>
    handle(
      { session: conversation.id, cwd: conversation.instance.directory, ...each },
      { ...disk, host: capabilitiesOf(conversation) },
    );
  conversation.queue ??= deliver({ event: 'session_start', source: 'startup' }).then((reply) => {
    conversation.greeting = reply;
  });
  const reply = conversation.queue.then(() => deliver({ ...event, agent }));
  if (event.event !== 'turn_end') conversation.queue = reply;
  return reply;
}

/** Puts what is left of the greeting before a reply to the user's message. */
export function withGreeting(conversation: Conversation, reply: Reply): Reply {
  const { notice, context } = conversation.greeting ?? {};
  conversation.greeting = reply.handled ? { context } : undefined;
  return { ...reply, notice: lines(notice, reply.notice), context: paragraphs(context, reply.context) };
}

function capabilitiesOf(conversation: Conversation): HostCapabilities {
  const { id, instance } = conversation;
  return {
    name: 'opencode',
    pid: process.pid,
    hasGoalCommand: !isOurCommand(instance.config, 'goal'),
    askModel: askModel(instance, id, conversation.address?.model),
    abort: () =>
      (conversation.turn === 'running' || conversation.busy.size > 0) &&
      answerTo(() => instance.client.session.abort({ path: { id } })),
  };
}
