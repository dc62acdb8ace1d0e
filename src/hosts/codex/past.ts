// Codex's past sessions: a JSONL file for each thread, all projects together. A subagent is a thread of its own.
import path from 'node:path';
import * as z from 'zod/mini';
import type { PastEvent } from '../../reports/audit.ts';
import { type PastSessions, rowsIn, writtenSince } from '../past.ts';
import { transcriptsIn } from '../transcript.ts';
import { inputText } from '../translator.ts';
import { OPEN_QUESTION } from './calls.ts';
import { codexHome } from './home.ts';
import { pastCalls } from './past-calls.ts';

const spawned = z.object({ thread_spawn: z.object({ parent_thread_id: z.string() }) });
const firstRow = z.object({
  // The second is for a file whose first row is garbled.
  type: z.enum(['session_meta', 'turn_context']),
  payload: z.object({
    id: inputText,
    cwd: z.string(),
    parent_thread_id: inputText,
    forked_from_id: inputText,
    source: z.catch(z.optional(z.object({ subagent: z.catch(z.optional(spawned), undefined) })), undefined),
    history_mode: inputText,
  }),
});
type Thread = z.infer<typeof firstRow>['payload'] & { id: string; parent?: string };

export const past: PastSessions = {
  folder: () => path.join(codexHome(), 'sessions'),

  // A name holds the time of the start, which puts a thread before its forks.
  find: ({ since }) =>
    writtenSince(since, [past.folder(), path.join(codexHome(), 'archived_sessions')].flatMap(transcriptsIn)).sort(
      (a, b) => path.basename(a).localeCompare(path.basename(b)),
    ),

  recognise(row, file) {
    const thread = firstRow.safeParse(row).data?.payload;
    if (!thread) return undefined;
    const { id = path.basename(file, '.jsonl').slice(-36), cwd: folder, source } = thread;
    // Codex's own helpers, such as its reviewer, may name no parent. They are no session either.
    const parent = thread.parent_thread_id ?? source?.subagent?.thread_spawn.parent_thread_id ?? (source && 'unnamed');
    return { id, folder, parent, events: () => eventsInRollout(file, { ...thread, id, parent }) };
  },
};

const BULK =
  /^\{"timestamp":"[^"]*",(?:"ordinal":\d+,)?"type":"(?:world_state|token_usage_record|compacted|\w+","payload":\{"type":"(?:token_count|reasoning|agent_reasoning|ghost_snapshot))"/;

const anyRow = z.object({ timestamp: inputText, type: z.string(), payload: z.object({ type: inputText }) });

const texts = z.catch(z.array(z.object({ text: inputText })), []);
const turnRow = z.object({
  id: inputText,
  cwd: inputText,
  turn_id: inputText,
  collaboration_mode_kind: inputText,
  last_agent_message: inputText,
  error: z.optional(z.unknown()),
});
const messageRow = z.object({ message: inputText, content: texts, phase: inputText });
const itemRow = z.object({ item: z.looseObject({ type: z.string() }) });
const namedCall = z.object({ name: inputText });

function* eventsInRollout(file: string, thread: Thread): Iterable<PastEvent> {
  const calls = pastCalls(thread.history_mode === 'paginated');
  /** Older versions mark neither the start of a turn nor its end. */
  let turn: { id: string; isOpen: boolean; isPlan: boolean } | undefined;
  let reply: { at: number; text: string } | undefined;
  // A fork begins with a copy of its source under new times, so a message is known by its place.
  let place = { origin: thread.id, messages: 0 };
  let [at, cwd, hasAsked] = [0, thread.cwd, false];

  function* stop(): Iterable<PastEvent> {
    const question = hasAsked ? 'question' : undefined;
    if (reply) yield { event: 'turn_end', ...reply, waiting: turn?.isPlan ? 'plan' : question };
    reply = undefined;
  }

  function* read(kind: string, payload: unknown): Iterable<PastEvent> {
    switch (kind) {
      case 'item_completed': {
        const item = itemRow.safeParse(payload).data?.item;
        return yield* item ? read(item.type, item) : [];
      }
      case 'session_meta':
        place.origin = turnRow.parse(payload).id ?? place.origin;
        return;
      case 'turn_context':
        cwd = turnRow.parse(payload).cwd ?? cwd;
        return;
      case 'task_started':
      case 'turn_started': {
        yield* stop();
        const { turn_id: id = '', collaboration_mode_kind: mode } = turnRow.parse(payload);
        turn = { id, isOpen: true, isPlan: mode === 'plan' };
        if (id) place = { origin: id, messages: 0 };
        return;
      }
      case 'task_complete':
      case 'turn_complete':
      case 'turn_aborted': {
        const { last_agent_message: text, error } = turnRow.parse(payload);
        const isCut = kind === 'turn_aborted' || Boolean(error);
        reply = isCut ? undefined : text ? { at, text } : reply;
        yield* isCut ? [{ event: 'cancel', at } as const] : stop();
        if (turn) turn.isOpen = false;
        return;
      }
      // Codex writes much else in the user's name, but only as a `message` for the model.
      case 'user_message':
      case 'UserMessage': {
        if (!turn?.isOpen) yield* stop();
        const text = messageText(messageRow.parse(payload));
        [reply, hasAsked] = [undefined, false];
        return yield { event: 'prompt', at, cwd, text, key: `${place.origin} ${place.messages++} ${text}` };
      }
      case 'agent_message':
      case 'AgentMessage': {
        const said = messageRow.parse(payload);
        reply = said.phase === 'commentary' ? undefined : { at, text: messageText(said) };
        return;
      }
      case 'message':
        // A Stop hook sent the agent back.
        return yield* messageText(messageRow.parse(payload)).startsWith('<hook_prompt') ? stop() : [];
    }
    if (kind.endsWith('_call')) {
      reply = undefined;
      hasAsked ||= namedCall.parse(payload).name === OPEN_QUESTION;
    }
    yield* calls.read(kind, payload, { at, cwd });
  }

  for (const stored of rowsIn(file, BULK)) {
    const row = anyRow.safeParse(stored).data;
    if (!row) continue;
    const kind = row.payload.type ?? row.type;
    // This is a subagent's report, not the agent's reply.
    if (kind === 'agent_message' && row.type !== 'event_msg') continue;
    // A subagent may begin with its parent's history. Ids grow with time, so those turns have a lesser id than it has.
    const isInherited = thread.parent && thread.forked_from_id && (turn?.id ?? '') < thread.id;
    if (isInherited && !kind.endsWith('_started')) continue;
    at = Date.parse(row.timestamp ?? '') || at;
    yield* read(kind, (stored as { payload: unknown }).payload);
  }
  yield* stop();
  yield* calls.unfinished(at);
}

function messageText({ message, content }: z.infer<typeof messageRow>): string {
  return message ?? content.flatMap(({ text }) => text ?? []).join('\n');
}
