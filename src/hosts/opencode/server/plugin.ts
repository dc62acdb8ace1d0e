// The server plugin. It runs inside OpenCode, and calls the runtime there.
import { isMainThread } from 'node:worker_threads';
import { paragraphs } from '../../../common/text.ts';
import { isAuditor } from '../../../runtime/agent-env.ts';
import { faultNotice } from '../../fault.ts';
import type { Client, Config, Instance, Message, Part } from './api.ts';
import { afterTool, type Call, ourTools, type Result } from './calls.ts';
import { configure, isOurCommand } from './config.ts';
import { type Speaker, speakers } from './conversation.ts';
import { knownEvent, onEvent } from './events.ts';
import { beforeRequest, hold } from './in-loop.ts';
import { answered, type Incoming, onMessage } from './prompt.ts';
import { addForAgent, flash } from './speech.ts';

/** odd may be installed both for the user and for the project. Every plugin is handed the same input. */
const LOADED = Symbol.for('odd.loaded');

async function server(input: { client: Client; directory: string }) {
  if (LOADED in input || isAuditor(process.env)) return {};
  Object.assign(input, { [LOADED]: true });
  const oneShot = isMainThread && process.argv.includes('run');
  return pluginHooks({ client: input.client, directory: input.directory, config: {}, oneShot });
}

function pluginHooks(instance: Instance) {
  const speakerOf = speakers(instance);
  const running = new Set<Promise<unknown>>();

  /** A throw would fail the user's turn, so a fault of ours is only shown. */
  async function within<Result>(sessionID: string, work: (speaker: Speaker) => Promise<Result>) {
    const result = speakerOf(sessionID)
      .then((speaker) => speaker && work(speaker))
      .catch(async (error: unknown) => flash(instance, await faultNotice(error)));
    running.add(result);
    return result.finally(() => running.delete(result));
  }

  return {
    tool: ourTools(speakerOf),

    async config(config: Config) {
      instance.config = config;
      configure(instance);
    },

    async event({ event }: { event: unknown }) {
      const known = knownEvent.safeParse(event).data;
      if (known) await within(known.properties.sessionID, (speaker) => onEvent(speaker, known));
    },

    /** Turns a command back into what the user typed, for the next hook. */
    async 'command.execute.before'(call: { command: string; arguments: string }, { parts }: { parts: Part[] }) {
      const text = `/${call.command} ${call.arguments}`.trim();
      if (isOurCommand(instance.config, call.command)) parts[0] = { type: 'text', text };
    },

    async 'chat.message'({ sessionID }: { sessionID: string }, incoming: Incoming) {
      if (await within(sessionID, (speaker) => onMessage(speaker, incoming))) throw answered();
    },

    async 'tool.execute.after'(call: Call, result: Result) {
      await within(call.sessionID, (speaker) => afterTool(speaker, call, result));
    },

    async 'experimental.text.complete'({ sessionID }: { sessionID: string }, { text }: { text: string }) {
      await within(sessionID, async ({ conversation, agent }) => {
        if (agent || !conversation.step) return;
        conversation.step.text = paragraphs(conversation.step.text, text);
        await hold(conversation);
      });
    },

    async 'experimental.chat.messages.transform'(_: unknown, { messages }: { messages: Message[] }) {
      const [first] = messages;
      if (!first) return;
      await within(first.info.sessionID, async ({ conversation, agent }) => {
        if (agent) return;
        const context = (await conversation.briefing)?.context;
        if (context) addForAgent(first, context);
        await beforeRequest(conversation, messages);
      });
    },

    /** OpenCode does not wait for an event's handler, and `run` would exit before its notice. */
    async dispose() {
      if (instance.oneShot) await Promise.all(running);
    },
  };
}

export default { id: 'odd', server };
