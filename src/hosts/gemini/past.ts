// Gemini CLI's past sessions: a chat each, in a folder for the project. Older versions keep one JSON document;
// newer ones keep rows, in which a message is written again as it grows.
import { createHash } from 'node:crypto';
import path from 'node:path';
import * as z from 'zod/mini';
import { isOwnMessage } from '../../common/own-messages.ts';
import { pathWithin } from '../../project/paths.ts';
import type { PastEvent } from '../../reports/audit.ts';
import { documentIn, entriesOf, firstTimes, type PastSessions, rowsIn, type Search, writtenSince } from '../past.ts';
import { transcriptsIn } from '../transcript.ts';
import { inputText } from '../translator.ts';
import { type GeminiCall, geminiCallEvents } from './calls.ts';
import { LEFT_PLAN_MODE, typedIn } from './chat.ts';
import { geminiFolder } from './home.ts';
import { planModeShownBy } from './plan-mode.ts';

const registry = z.object({ projects: z.record(z.string(), z.string()) });
const firstRow = z.object({ sessionId: z.string(), projectHash: z.string(), kind: inputText });
/** For a file whose first row is garbled. */
const modelsRow = z.object({ type: z.literal('gemini'), id: z.string() });

export const past: PastSessions = {
  folder: () => path.join(geminiFolder(), 'tmp'),

  find(search) {
    const ours = [...projectsByName(search)].filter(([, project]) =>
      search.folders.some((folder) => pathWithin(folder, project) !== undefined),
    );
    const files = ours.flatMap(([name]) => entriesOf(path.join(past.folder(), name, 'chats')));
    return writtenSince(
      search.since,
      files.filter((file) => /\.jsonl?$/.test(file)),
    );
  },

  recognise(row, file, search) {
    const first = firstRow.safeParse(row).data;
    if (!first && !modelsRow.safeParse(row).success) return undefined;
    const { sessionId: id = path.parse(file).name, projectHash = '', kind } = first ?? {};
    const [chats, projects] = [path.dirname(file), projectsByName(search)];
    const folder = projects.get(path.basename(path.dirname(chats))) ?? projects.get(projectHash) ?? path.sep;
    const events = () => eventsInChat(file, folder);
    if (kind !== 'subagent') return { id, folder, events, subagents: transcriptsIn(path.join(chats, id)) };
    // A subagent's chat is in a folder named after the session, or beside the session's and under its id.
    const parent = path.basename(chats) === 'chats' ? id : path.basename(chats);
    return { id: path.basename(file), parent, folder, events };
  },
};

/** A chat knows its project only by a hash of the path, which older versions also name its folder by. */
function projectsByName({ folders }: Search): Map<string, string> {
  const { projects = {} } = registry.safeParse(documentIn(path.join(geminiFolder(), 'projects.json'))).data ?? {};
  const hashed = (folder: string) => [createHash('sha256').update(folder).digest('hex'), folder] as const;
  const named = Object.entries(projects).map(([folder, name]) => [name, folder] as const);
  return new Map([...[...folders, ...Object.keys(projects)].map(hashed), ...named]);
}

/** These only rewrite what the model is to remember. */
const BULK = /^\{"\$patch"|^\{"\$set":\{"lastUpdated":"[^"]*"\}\}/;

const told = z.object({ response: z.object({ output: inputText, error: z.optional(z.unknown()) }) });
const toolCall = z.object({
  id: inputText,
  name: z.string(),
  args: z.optional(z.unknown()),
  status: inputText,
  timestamp: inputText,
  result: z.catch(z.array(z.object({ functionResponse: z.optional(told) })), []),
  resultDisplay: z.optional(z.unknown()),
});
const messageRow = z.object({
  id: z.string(),
  timestamp: inputText,
  type: z.string(),
  model: inputText,
  content: z.catch(z.union([z.string(), z.array(z.object({ text: inputText }))]), ''),
  toolCalls: z.catch(z.array(toolCall), []),
});
const messageList = z.object({ messages: z.array(z.unknown()) });

/** What Gemini writes in the user's name. */
const NOT_TYPED =
  /^(?:$|<(?:session_context|state_snapshot|scratchpad)>|System: |Please continue\.$|I ran the following shell command)/;
const DELEGATES = ['invoke_agent', 'delegate_to_agent', 'generalist'];
const onlyLooks = z.object({ agent_name: z.enum(['codebase_investigator', 'cli_help']) });

function* messagesInChat(file: string): Iterable<z.infer<typeof messageRow>> {
  for (const row of rowsIn(file, BULK)) {
    // A document has them all, and some versions write them all again under `$set`.
    const { $set: holder = row } = row as { $set?: unknown };
    const all = holder instanceof Object && 'messages' in holder && messageList.safeParse(holder).data?.messages;
    for (const each of all || [row]) {
      const message = messageRow.safeParse(each).data;
      if (message) yield message;
    }
  }
}

function* eventsInChat(file: string, cwd: string): Iterable<PastEvent> {
  const isNew = firstTimes();
  let prompt: PastEvent | undefined;
  let reply: { at: number; text: string } | undefined;
  let [at, latest, isPlanning] = [0, '', false];

  /** No row marks a stop: it is a reply that no call followed. */
  function* stop(): Iterable<PastEvent> {
    if (reply) yield { event: 'turn_end', ...reply, waiting: isPlanning ? 'plan' : undefined };
    reply = undefined;
  }

  function* callEnded({ name: tool, args: input, timestamp = '', ...rest }: z.infer<typeof toolCall>) {
    const call = { tool, input, cwd, response: responseIn(rest) };
    const events = geminiCallEvents(call);
    isPlanning = planModeShownBy(call, events[0]) ?? isPlanning;
    at = Date.parse(timestamp) || at;
    if (DELEGATES.includes(tool) && !onlyLooks.safeParse(input).success) yield { event: 'delegation', at } as const;
    for (const event of events) yield { ...event, at };
  }

  for (const { id, type, timestamp = '', model, content, toolCalls } of messagesInChat(file)) {
    const isFirst = isNew(id);
    if (isFirst) [at, latest] = [Date.parse(timestamp) || at, id];
    const text = typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('');
    if (type === 'user' && isFirst) {
      const typed = typedIn(text)?.trim() ?? '';
      if (text) yield* stop();
      if (text.startsWith(LEFT_PLAN_MODE)) isPlanning = false;
      else if (!NOT_TYPED.test(typed) && !isOwnMessage(typed)) prompt = { event: 'prompt', at, text: typed, key: id };
    }
    if (type !== 'gemini') continue;
    // After a compaction the history is written again under new ids, as parts that no model has just sent.
    const isRetold = !model && typeof content !== 'string';
    if (prompt && isFirst && !isRetold) yield prompt;
    if (isFirst) prompt = undefined;
    if (isRetold) continue;
    if (id === latest) reply = toolCalls.length > 0 ? undefined : { at, text };
    for (const [index, call] of toolCalls.entries()) {
      const hasEnded = call.result.length > 0 || call.status === 'success' || call.status === 'error';
      if (hasEnded && isNew(`${id} ${call.id ?? index}`)) yield* callEnded(call);
    }
  }
  yield* stop();
}

/** What a hook adds, and the line before a report that was cut in the middle. */
const AROUND_REPORT = /\n\n<hook_context>[\s\S]*<\/hook_context>$|(?<=^|>\n)Output too large\. Showing first .*\n/g;
/** Older versions name the command, and give every field even when it is empty. */
const OLDER_REPORT =
  /^Command: [\s\S]*?\nDirectory: .*\n(Output: [\s\S]*)\nError: .*\nExit Code: (\d+)\nSignal: (?:\(none\)|0)\n.*(\nProcess Group PGID: )\S+$/;

/** A call's result as its hook had it. */
function responseIn({
  status = 'success',
  result,
  resultDisplay,
}: Pick<z.infer<typeof toolCall>, 'status' | 'result' | 'resultDisplay'>): GeminiCall['response'] {
  const { output, error } = result.find((part) => part.functionResponse)?.functionResponse?.response ?? {};
  const llmContent = (output ?? '')
    .replace(AROUND_REPORT, '')
    .replace(OLDER_REPORT, (_, body, exit, group) => `${body}${exit === '0' ? '' : `\nExit Code: ${exit}`}${group}0`);
  return { llmContent, returnDisplay: resultDisplay, error: error ?? (status !== 'success' && output === undefined) };
}
