// Claude Code's past sessions: one JSONL file each, in a folder named after the one where it was started.
import path from 'node:path';
import * as z from 'zod/mini';
import { isOwnMessage } from '../../common/own-messages.ts';
import type { PastEvent } from '../../reports/audit.ts';
import { entriesOf, firstTimes, type PastSessions, rowsIn, writtenSince } from '../past.ts';
import { transcriptsIn } from '../transcript.ts';
import { type HostEvent, inputText } from '../translator.ts';
import { claudeCallEvents, jobReports } from './calls.ts';
import { userFolder } from './locations.ts';

/** A longer name is cut there, and ends in a hash. */
const NAME_LENGTH = 200;
const dashed = (folder: string) => folder.replace(/[^a-z0-9]/gi, '-').slice(0, NAME_LENGTH);

const flag = z.catch(z.optional(z.boolean()), undefined);

const firstRow = z.object({
  type: z.enum(['user', 'assistant']),
  message: z.object({}),
  sessionId: inputText,
  cwd: inputText,
  isSidechain: flag,
});

export const past: PastSessions = {
  folder: () => path.join(userFolder(), 'projects'),

  find({ folders, since }) {
    const isOurs = (named: string) => folders.some((folder) => dashed(path.basename(named)).startsWith(dashed(folder)));
    const files = entriesOf(past.folder()).filter(isOurs).flatMap(entriesOf);
    return writtenSince(
      since,
      files.filter((file) => file.endsWith('.jsonl')),
    );
  },

  recognise(row, file) {
    const first = firstRow.safeParse(row).data;
    if (!first) return undefined;
    const name = path.basename(file, '.jsonl');
    const { sessionId = name, cwd: folder = path.sep, isSidechain } = first;
    const events = () => eventsIn(file);
    if (isSidechain) return { id: name, parent: sessionId, folder, events };
    // A resumed session may begin with the rows of the one before, id and all.
    const id = /^[\da-f-]{36}$/.test(name) ? name : sessionId;
    return { id, folder, events, subagents: transcriptsIn(path.join(path.dirname(file), name, 'subagents')) };
  },
};

const block = z.object({
  type: z.string(),
  text: z.optional(z.string()),
  id: z.optional(z.string()),
  name: z.optional(z.string()),
  input: z.optional(z.unknown()),
  tool_use_id: z.optional(z.string()),
  content: z.optional(z.union([z.string(), z.array(z.object({ text: z.optional(z.string()) }))])),
  is_error: z.nullish(z.boolean()),
});
type Block = z.infer<typeof block>;
const content = z.union([z.array(block), z.string()]);
const origin = z.catch(z.optional(z.object({ kind: z.string() })), undefined);

const messageRow = z.object({
  type: z.enum(['user', 'assistant', 'attachment']),
  uuid: inputText,
  timestamp: inputText,
  cwd: inputText,
  isSidechain: flag,
  isMeta: flag,
  isCompactSummary: flag,
  isApiErrorMessage: flag,
  permissionMode: inputText,
  origin,
  message: z.optional(z.object({ id: inputText, model: inputText, stop_reason: inputText, content })),
  toolUseResult: z.optional(z.unknown()),
  attachment: z.optional(z.object({ type: z.string(), prompt: z.optional(content), isMeta: flag, origin })),
});
type Row = z.infer<typeof messageRow>;

/** Rows that repeat messages or files at length. A message's own text cannot match, since its quotes are escaped. */
const BULK = /^\{(?:"\w+":(?:"[^"\\]*"|\w+),)*"type":"(?:progress|file-history-snapshot|api-request-blob)"/;

const INTERRUPTED = '[Request interrupted by user';
/** What Claude Code writes in the user's name: a local command's output, a `!` line, other hooks' returns. */
const NOT_TYPED =
  /^(?:<(?:local-command-|bash-(?:input|stdout|stderr)|user-prompt-submit-hook|user-memory-input|teammate-message)|Caveat: The messages below|Stop hook feedback:|This session is being continued from a previous)/;
const ADDED = /<(system-reminder|ide_\w+)>[\s\S]*?<\/\1>/g;
/** A call that was refused fires no hook. */
const NEVER_RAN =
  /^(?:<tool_use_error>|The user doesn't want to|Permission (?:to use|for this)|Claude requested permissions|(?:Error: )?PreToolUse:|This (?:Bash )?command (?:requires approval|contains multiple))/;

function* eventsIn(file: string): Iterable<PastEvent> {
  const isNew = firstTimes();
  const calls = new Map<string, { tool: string; input: unknown; cwd?: string }>();
  /** The jobs and the subagents that will wake the agent. */
  const running = new Map<string, 'job' | 'subagent'>();
  let reply: { at: number; id?: string; text: string } | undefined;
  let [at, isPlanning] = [0, false];

  /** No row marks a stop in every version: it is a reply that no call followed. */
  function* stop(): Iterable<PastEvent> {
    const awaitsSubagent = [...running.values()].includes('subagent') ? 'subagent' : undefined;
    const waiting = isPlanning ? 'plan' : awaitsSubagent;
    if (reply) yield { event: 'turn_end', at: reply.at, text: reply.text, waiting, jobs: [...running.keys()] };
    reply = undefined;
  }

  function* agentSaid({ message, isApiErrorMessage, isSidechain, cwd }: Row): Iterable<PastEvent> {
    for (const { type, id, name, input, text } of blocksOf(message?.content)) {
      if (type === 'tool_use' && id && name) calls.set(id, { tool: name, input, cwd });
      if (isSidechain) continue;
      if (isApiErrorMessage) yield* [...stop(), { event: 'cancel', at } as const];
      else if (type === 'tool_use' || message?.stop_reason === 'tool_use') reply = undefined;
      else if (text && message?.model !== '<synthetic>') {
        const before = reply?.id && reply.id === message?.id ? `${reply.text}\n` : '';
        reply = { at, id: message?.id, text: before + text };
      }
    }
  }

  function* callEnded({ tool_use_id: id = '', content, is_error }: Block, row: Row): Iterable<PastEvent> {
    const call = calls.get(id);
    calls.delete(id);
    const told = joinedText(content);
    if (!call || (is_error && NEVER_RAN.test(told))) return;
    const { tool, input, cwd } = call;
    const response = row.toolUseResult ?? responseShownAs(told);
    if (tool === 'EnterPlanMode' || tool === 'ExitPlanMode')
      isPlanning = (tool === 'EnterPlanMode') !== Boolean(is_error);
    if ((tool === 'Agent' || tool === 'Task') && !is_error) {
      if (!onlyLooks.safeParse(input).success) yield { event: 'delegation', at };
      const launched = backgroundAgent.safeParse(response).data;
      if (launched) running.set(launched.agentId, 'subagent');
    }
    const events =
      polledJob(tool, response) ??
      claudeCallEvents({
        id,
        tool,
        input,
        response,
        error: is_error ? told : undefined,
        interrupted: told.includes(INTERRUPTED),
      });
    for (const event of events) {
      if (event.job && event.name === 'job_start') running.set(event.job, 'job');
      yield { ...event, at, cwd, agent: row.isSidechain ? 'subagent' : undefined };
    }
    if (tool === 'TaskOutput' || tool === 'TaskStop') running.delete(namedTask.safeParse(input).data?.task_id ?? '');
  }

  function* userSaid(row: Row, said: string): Iterable<PastEvent> {
    const text = said.replace(ADDED, '').trim();
    if (text.startsWith(INTERRUPTED)) {
      reply = undefined;
      return yield { event: 'cancel', at };
    }
    yield* stop();
    const reports = jobReports(text);
    if (reports) {
      for (const [, task = ''] of text.matchAll(/<task-id>(.+?)</g)) running.delete(task);
      return yield* reports.map((report) => ({ ...report, at }));
    }
    const { isMeta, origin: { kind } = { kind: 'human' } } = row.attachment ?? row;
    if (isMeta || kind !== 'human' || row.isCompactSummary || NOT_TYPED.test(text) || isOwnMessage(text)) return;
    if (row.permissionMode) isPlanning = row.permissionMode === 'plan';
    // A subagent that the end of its program cut short never reports.
    running.clear();
    yield { event: 'prompt', at, cwd: row.cwd, text, key: row.uuid ?? `${at} ${text}` };
  }

  for (const stored of rowsIn(file, BULK)) {
    const row = messageRow.safeParse(stored).data;
    if (!row || (row.uuid && !isNew(row.uuid))) continue;
    at = Date.parse(row.timestamp ?? '') || at;
    const results = blocksOf(row.message?.content).filter(({ type }) => type === 'tool_result');
    if (row.type === 'assistant') yield* agentSaid(row);
    else if (results.length > 0) for (const result of results) yield* callEnded(result, row);
    else if (row.isSidechain) continue;
    else if (row.type === 'user' && row.message) yield* userSaid(row, joinedText(row.message.content));
    else if (row.attachment?.type === 'queued_command') yield* userSaid(row, joinedText(row.attachment.prompt));
    else if (row.attachment?.type === 'plan_mode_exit') isPlanning = false;
    // A Stop hook's context sends the agent back.
    else if (row.attachment?.type.startsWith('hook_')) yield* stop();
  }
  yield* stop();
}

function blocksOf(said: Block[] | string = []): Block[] {
  return typeof said === 'string' ? [{ type: 'text', text: said }] : said;
}

function joinedText(said: { text?: string }[] | string = ''): string {
  return typeof said === 'string' ? said : said.flatMap(({ text }) => text ?? []).join('\n');
}

const onlyLooks = z.object({ subagent_type: z.enum(['Explore', 'Plan', 'claude-code-guide']) });
const backgroundAgent = z.object({ status: z.literal('async_launched'), agentId: z.string() });
const namedTask = z.object({ task_id: z.string() });

/** A subagent's rows often have only what it was told. */
function responseShownAs(told: string) {
  const backgroundTaskId = /^Command (?:running in|was \w+ backgrounded|did not complete).*? ID: (\w+)/.exec(told)?.[1];
  const persistedOutputPath = /^<persisted-output>\n.* saved to: (.*)/.exec(told)?.[1];
  const stdout = /^\(\w+ completed with no output\)$/.test(told) ? '' : told;
  return { interrupted: false, stdout, backgroundTaskId, persistedOutputPath };
}

const exitCode = z.nullish(z.number());
const bashOutput = z.object({ shellId: z.string(), exitCode, stdout: inputText, stderr: inputText });
const taskOutput = z.object({ task: z.object({ task_id: z.string(), exitCode: z.number(), output: inputText }) });

/** Older versions send no notice of a job that the agent has asked about. */
function polledJob(tool: string, response: unknown): HostEvent<'tool'>[] | undefined {
  const report = { event: 'tool', name: 'job_output' } as const;
  const task = tool === 'TaskOutput' && taskOutput.safeParse(response).data?.task;
  if (task) return [{ ...report, job: task.task_id, exit: task.exitCode, output: task.output }];
  const shell = tool === 'BashOutput' && bashOutput.safeParse(response).data;
  if (!shell) return undefined;
  return [{ ...report, job: shell.shellId, exit: shell.exitCode, output: [shell.stdout, shell.stderr].join('\n') }];
}
