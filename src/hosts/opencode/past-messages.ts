// The messages of a past OpenCode session, as events.
import * as z from 'zod/mini';
import { isOwnMessage } from '../../common/own-messages.ts';
import type { PastEvent } from '../../reports/audit.ts';
import { inputText } from '../translator.ts';
import { opencodeCallEvents } from './calls.ts';

export interface StoredMessage {
  info?: unknown;
  parts: unknown[];
}

const time = z.catch(z.optional(z.number()), undefined);
export const times = z.catch(z.object({ created: time, updated: time, completed: time, end: time }), {});

const anything = z.optional(z.unknown());
const messageInfo = z.object({
  role: z.enum(['user', 'assistant']),
  time: times,
  agent: inputText,
  /** Older versions' name for the agent. */
  mode: inputText,
  finish: inputText,
  summary: anything,
  error: anything,
});
const anyPart = z.object({
  type: z.string(),
  text: inputText,
  synthetic: anything,
  ignored: anything,
  tool: inputText,
  callID: inputText,
  state: z.optional(
    z.object({ status: z.string(), input: anything, output: inputText, metadata: anything, time: times }),
  ),
});
type Part = z.infer<typeof anyPart>;

const USER_SHELL = 'The following tool was executed by the user';
const onlyLooks = z.object({ subagent_type: z.literal('explore') });

export function* eventsInMessages(messages: Iterable<StoredMessage>, cwd: string): Iterable<PastEvent> {
  let [at, isUsersShell] = [0, false];
  for (const stored of messages) {
    const info = messageInfo.safeParse(stored.info).data;
    if (!info || info.summary === true) continue;
    const parts = stored.parts.flatMap((part) => anyPart.safeParse(part).data ?? []);
    const texts = parts.filter(({ type, synthetic, ignored }) => type === 'text' && !synthetic && !ignored);
    at = info.time.created ?? at;

    if (info.role === 'user') {
      isUsersShell = parts.some(({ text, synthetic }) => synthetic && text === USER_SHELL);
      const text = texts.map((part) => part.text).join('\n');
      // A fork copies the messages under new ids, but with their times.
      if (texts.length > 0 && !isOwnMessage(text)) yield { event: 'prompt', at, text, key: `${at} ${text}` };
      continue;
    }
    if (isUsersShell) continue;

    const calls = parts.filter(({ type }) => type === 'tool');
    for (const call of calls) yield* callEnded(call, at, cwd);
    at = info.time.completed ?? at;
    // Older versions do not say how a step finished.
    const { finish = info.time.completed && texts.length > 0 ? 'stop' : 'unknown', mode, agent = mode } = info;
    if (info.error) yield { event: 'cancel', at };
    else if (calls.length === 0 && finish !== 'tool-calls' && finish !== 'unknown')
      yield { event: 'turn_end', at, text: texts.at(-1)?.text, waiting: agent === 'plan' ? 'plan' : undefined };
  }
}

/** A call that was refused, or that threw, fires no hook. */
function* callEnded({ tool = '', callID: id = '', state }: Part, began: number, cwd: string): Iterable<PastEvent> {
  if (state?.status !== 'completed') return;
  const { input, output, time } = state;
  const at = time.end ?? began;
  if (tool === 'task' && !onlyLooks.safeParse(input).success) yield { event: 'delegation', at };
  const metadata = { output, ...(state.metadata instanceof Object && state.metadata) };
  for (const event of opencodeCallEvents({ id, tool, input, metadata, cwd })) yield { ...event, at };
}
