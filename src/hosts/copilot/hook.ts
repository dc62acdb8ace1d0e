// Copilot CLI has two spellings of its hooks. Only under these names does a payload say which hook it is for.
import * as z from 'zod/mini';
import { isOwnMessage } from '../../common/own-messages.ts';
import type { Reply } from '../../events.ts';
import type { HostCapabilities } from '../../ports.ts';
import { runOf } from '../../runtime/agent-env.ts';
import { languageAt } from '../../settings/load.ts';
import { notes } from '../../system/cache.ts';
import { disk } from '../../system/disk.ts';
import { withCaller } from '../our-server.ts';
import { errorReason } from '../tool-calls.ts';
import {
  answerStop,
  type HookInput,
  type HookTable,
  type HostEvent,
  newCompaction,
  sessionStarted,
  text,
  translator,
} from '../translator.ts';
import { copilotCallEvents, OUR_TOOLS } from './calls.ts';
import { copilot } from './index.ts';
import { type Progress, progressOf, progressOnce, rowsAt, transcriptOf, usageIn, waitingIn } from './transcript.ts';

export const HOOKS: HookTable = {
  SessionStart: { read: startAfresh, write: addContext },
  UserPromptSubmit: { read: submitted, write: blockOrAddContext },
  PreToolUse: { matcher: OUR_TOOLS.join('|'), read: endedJobs, write: allowAsCaller },
  Notification: { matcher: 'permission_prompt|elicitation_dialog', read: dialogOpened },
  PostToolUse: { read: toolEnded, write: addContext },
  PostToolUseFailure: { read: toolEnded, write: addContext },
  Stop: { read: agentStopped, write: blockWithinLimit },
  SessionEnd: { read: sessionEnded },
};

export const hook = translator(HOOKS, copilotInput);

/** `Notification` keeps the other spelling. */
const common = z.object({ hook_event_name: z.string(), cwd: z.string(), sessionId: text, session_id: text });
const ofSubagent = z.object({ agent_id: z.string(), parent_agent_id: z.string() });

/** The session of each subagent. Its payloads give its own id for that, and its parent may be a subagent too. */
const sessions = notes<string>('copilot-subagent');

function copilotInput(payload: unknown): HookInput {
  const { hook_event_name: hook, cwd, session_id, sessionId } = common.parse(payload);
  const { agent_id: agent, parent_agent_id: parent } = ofSubagent.safeParse(payload).data ?? {};
  const named =
    parent ?? z.object({ session_id: z.string() }).parse({ session_id: session_id ?? sessionId }).session_id;
  const session = sessions.get(named) ?? named;
  if (agent && hook === 'UserPromptSubmit') sessions.set(agent, session);
  const transcript = transcriptOf(session);
  const capabilities: HostCapabilities = {
    name: 'copilot',
    hasGoalCommand: true,
    pid: Number(process.env.COPILOT_LOADER_PID) || undefined,
    askModel: async ({ system, prompt }, signal) =>
      (await import('./auditor.ts')).askModel(
        `${system}\n\n${prompt}`,
        progressOf(transcript),
        languageAt(disk, cwd),
        signal,
      ),
    transcripts: { files: () => [transcript], usageIn },
  };
  return { hook, payload, caller: { session, cwd, agent }, transcript, capabilities };
}

function addContext({ notice, context }: Reply) {
  return { systemMessage: notice, additionalContext: context };
}

function blockOrAddContext(reply: Reply) {
  return reply.handled ? { decision: 'block', reason: reply.notice } : addContext(reply);
}

function firedAt({ payload }: HookInput): number {
  return Date.parse(z.object({ timestamp: text }).parse(payload).timestamp ?? '');
}

function progressNow(input: HookInput): Promise<Progress> {
  const at = firedAt(input);
  return progressOnce(input.transcript, ({ lastHookAt = 0 }) => Number.isNaN(at) || lastHookAt >= at);
}

/** What Copilot says in the user's name: that a job or a subagent has ended, and autopilot's reminder. */
const NOT_TYPED = /^(<system_notification>|You have not yet marked the task as complete)/;

async function submitted(input: HookInput): Promise<HostEvent[]> {
  const { prompt } = z.object({ prompt: z.string() }).parse(input.payload);
  if (input.caller.agent || NOT_TYPED.test(prompt) || prompt.split('\n').some(isOwnMessage)) return [];
  const progress = await progressNow(input);
  // No hook tells of Esc, and an early one leaves no row. A message in mid-turn steers that turn, and ends nothing.
  const turn = progress.last?.is === 'working' ? undefined : String(firedAt(input));
  const typed = { event: 'prompt', turn, text: prompt.replace(/^\[\[PLAN\]\] /, '') } as const;
  return [...cutShort(progress, input), typed, ...newCompaction(input, progress.compaction)];
}

async function sessionEnded(input: HookInput): Promise<HostEvent[]> {
  const { reason } = z.object({ reason: text }).parse(input.payload);
  // The error's row follows this hook's.
  if (reason === 'error') await progressOnce(input.transcript, ({ last }) => last?.is === 'failed');
  return cutShort(await progressNow(input), input);
}

/** The row of the last cancel or error that each session has been told of. */
const toldEnds = notes<string>('copilot-end');

function cutShort({ last }: Progress, { caller, transcript }: HookInput): HostEvent[] {
  if ((last?.is !== 'aborted' && last?.is !== 'failed') || toldEnds.get(caller.session) === last.id) return [];
  toldEnds.set(caller.session, last.id);
  const { message, statusCode } = rowsAt(last, transcript)[0]?.data ?? {};
  return [last.is === 'aborted' ? { event: 'cancel' } : { event: 'error', reason: errorReason(message, statusCode) }];
}

/** Headless, it also tells of a permission that it refuses at once. */
function dialogOpened({ payload }: HookInput): HostEvent[] {
  const { notification_type, message } = z.object({ notification_type: text, message: text }).parse(payload);
  const kind = notification_type === 'permission_prompt' ? 'permission' : 'question';
  return runOf(process.env) ? [] : [{ event: 'wait', kind, reason: message }];
}

const toolPayload = z.object({
  tool_name: z.string(),
  tool_input: z.optional(z.unknown()),
  tool_result: z.optional(z.object({ text_result_for_llm: z.string() })),
});

function allowAsCaller({ notice }: Reply, { payload, caller }: HookInput) {
  const { tool_name, tool_input } = toolPayload.parse(payload);
  if (!OUR_TOOLS.includes(tool_name)) return undefined;
  return { systemMessage: notice, permissionDecision: 'allow', modifiedArgs: withCaller(Object(tool_input), caller) };
}

/** When each running job of a session started. Ids are used again, in a later process or at the agent's wish. */
const jobs = notes<Record<string, number>>('copilot-jobs');

function startAfresh(input: HookInput): HostEvent[] {
  jobs.delete(input.caller.session);
  return [sessionStarted(input)];
}

async function toolEnded(input: HookInput): Promise<HostEvent[]> {
  const { tool_name, tool_input, tool_result } = toolPayload.parse(input.payload);
  const events = copilotCallEvents(tool_name, tool_input, tool_result?.text_result_for_llm);
  if (input.caller.agent) return events;
  const compacted = newCompaction(input, progressOf(input.transcript).compaction);
  return [...compacted, ...(await endedJobs(input)), ...notingJobs(events, input)];
}

async function endedJobs(input: HookInput): Promise<HostEvent[]> {
  const running = jobs.get(input.caller.session);
  if (!running || input.caller.agent) return [];
  const reports = (await progressNow(input)).ownReads.flatMap((read) => {
    const { shellId } = z.object({ shellId: text }).parse(read.input);
    if (read.at < (running[shellId ?? ''] ?? Infinity)) return [];
    const told = rowsAt(read, input.transcript).find(({ data }) => data.result)?.data.result?.content;
    return told === undefined ? [] : copilotCallEvents(read.tool, read.input, told);
  });
  return notingJobs(reports, input);
}

function notingJobs(events: HostEvent<'tool'>[], input: HookInput): HostEvent[] {
  const { session } = input.caller;
  for (const { name, job } of events) {
    if (!job) continue;
    const { [job]: _, ...running } = jobs.get(session) ?? {};
    if (name === 'job_start') running[job] = firedAt(input);
    if (Object.keys(running).length > 0) jobs.set(session, running);
    else jobs.delete(session);
  }
  return events;
}

async function agentStopped(input: HookInput): Promise<HostEvent[]> {
  if (input.caller.agent) return [];
  const progress = await progressNow(input);
  const reports = await endedJobs(input);
  const reply = progress.last?.is === 'replied' ? rowsAt(progress.last, input.transcript)[0]?.data : undefined;
  const running = Object.keys(jobs.get(input.caller.session) ?? {});
  const rival = progress.hasOwnGoal ? '/goal' : undefined;
  const said = reply?.content ?? reply?.summary;
  return [...reports, { event: 'turn_end', text: said, waiting: waitingIn(progress), jobs: running, rival }];
}

/** How often in a row each session has been sent back. */
const blocks = notes<number>('copilot-blocks');

async function blockWithinLimit(reply: Reply, input: HookInput, send: (event: HostEvent) => Promise<Reply>) {
  if (reply.action !== 'continue') return answerStop(reply);
  const { session, cwd } = input.caller;
  const { stop_hook_active } = z.object({ stop_hook_active: z.nullish(z.boolean()) }).parse(input.payload);
  const before = stop_hook_active ? (blocks.get(session) ?? 0) : 0;
  blocks.set(session, before + 1);
  if (before < copilot.mostReturns) return answerStop(reply);
  const { copilotWords } = await import('../../../flows/hosts/copilot.ts');
  return answerStop(
    await send({ event: 'undelivered', reason: copilotWords[languageAt(disk, cwd)].mostBlocks(before) }),
  );
}
