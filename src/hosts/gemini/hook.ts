import path from 'node:path';
import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import type { Reply } from '../../events.ts';
import { languageAt } from '../../settings/load.ts';
import { notes } from '../../system/cache.ts';
import { disk } from '../../system/disk.ts';
import { agentPid, isRunning, noteAgentProcess } from '../agent-process.ts';
import type { Caller } from '../host.ts';
import { withCaller } from '../our-server.ts';
import { questionIn } from '../tool-calls.ts';
import { loggedOutput } from '../transcript.ts';
import {
  answerPrompt,
  answerStop,
  type HookInput,
  type HookTable,
  type HostEvent,
  inform,
  newCompaction,
  notDelivered,
  sessionStarted,
  tellUser,
  text,
  translator,
} from '../translator.ts';
import { geminiCallEvents, OUR_TOOLS, QUESTION } from './calls.ts';
import { chatOf, textOf, transcriptsOf, typedIn } from './chat.ts';
import { geminiFolder } from './home.ts';
import { isPlanning, notePlanMode, planModeShownBy } from './plan-mode.ts';

export const HOOKS: HookTable = {
  SessionStart: { read: startInMode, write: tellUser },
  BeforeAgent: { read: beforeAgent, write: answerPrompt },
  BeforeTool: { matcher: `^(${OUR_TOOLS}|${QUESTION}$)`, read: noteQuestion, write: nameCaller },
  Notification: { read: dialogShown, write: tellUser },
  AfterTool: { read: toolFinished, write: inform },
  AfterAgent: { read: afterAgent, write: answerStop },
  SessionEnd: { read: fatalError },
};

export const hook = translator(HOOKS, geminiInput);

const common = z.object({
  hook_event_name: z.string(),
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: text,
});

function geminiInput(payload: unknown): HookInput | undefined {
  const { hook_event_name, session_id: session, cwd, transcript_path } = common.parse(payload);
  const transcript = transcript_path || undefined;
  return {
    hook: hook_event_name,
    payload,
    caller: { session, cwd },
    transcript,
    capabilities: {
      name: 'gemini',
      // Headless, it puts a start's context before the user's message, and drops a message that begins so on resuming.
      needsPromptForContext: true,
      get pid() {
        return agentPid(session);
      },
      askModel: async (request, signal) => (await import('./auditor.ts')).askModel(request, signal),
      transcripts: transcript ? transcriptsOf(transcript, session) : undefined,
    },
  };
}

async function startInMode(input: HookInput): Promise<HostEvent[]> {
  const { startsInPlanMode } = await import('./starting-mode.ts');
  const { session, cwd } = input.caller;
  const agent = await noteAgentProcess(session, 'gemini');
  notePlanMode(session, startsInPlanMode(cwd, agent?.commandLine));
  return [sessionStarted(input)];
}

/** A digest of the last message that reached each session, from the user or from a hook. */
const latestPrompts = notes<string>('gemini-prompt');

function* beforeAgent(input: HookInput): Iterable<HostEvent> {
  const { prompt, timestamp } = z.object({ prompt: z.string(), timestamp: text }).parse(input.payload);
  const typed = typedIn(prompt);
  if (typed === undefined) return;
  latestPrompts.set(input.caller.session, digest(typed));
  // There are no turn ids, and no hook for Esc. The time of its message is enough to tell one turn from the next.
  yield { event: 'prompt', turn: timestamp, text: typed };
  yield* newSummary(input);
}

const toolPayload = z.object({ tool_name: z.string(), tool_input: z._default(z.looseObject({}), {}) });

function nameCaller(_: Reply, input: HookInput) {
  const { tool_name, tool_input } = toolPayload.parse(input.payload);
  if (!tool_name.startsWith(OUR_TOOLS)) return undefined;
  const marked = withCaller(tool_input, callerOf(tool_name, input));
  return { hookSpecificOutput: { hookEventName: input.hook, tool_input: marked } };
}

/** The question that each session is about to put. The notification of its dialog leaves it out. */
const questions = notes<string>('gemini-question');

function noteQuestion({ payload, caller }: HookInput): HostEvent[] {
  const { tool_name, tool_input } = toolPayload.parse(payload);
  if (tool_name === QUESTION) questions.set(caller.session, questionIn(tool_input) ?? '');
  return [];
}

const notification = z.object({
  notification_type: text,
  details: z.nullish(z.object({ type: text, title: text, rootCommand: text, toolName: text })),
});

function dialogShown({ payload, caller }: HookInput): HostEvent[] {
  const { notification_type, details } = notification.parse(payload);
  if (notification_type !== 'ToolPermission') return [];
  if (details?.type !== QUESTION) {
    return [{ event: 'wait', kind: 'permission', reason: details?.rootCommand || details?.toolName || details?.title }];
  }
  const reason = questions.get(caller.session);
  questions.delete(caller.session);
  return [{ event: 'wait', kind: 'question', reason }];
}

const resultPayload = z.extend(toolPayload, {
  tool_response: z.object({
    llmContent: z.catch(z.string(), ''),
    returnDisplay: z.optional(z.unknown()),
    error: z.optional(z.unknown()),
  }),
});

function toolFinished(input: HookInput): HostEvent[] {
  const { tool_name: tool, tool_input, tool_response } = resultPayload.parse(input.payload);
  const { session, cwd, agent } = callerOf(tool, input);
  const call = { tool, input: tool_input, response: tool_response, cwd };
  const events = geminiCallEvents(call).map(withJobLog);
  const isInPlanMode = planModeShownBy(call, events[0]);
  if (isInPlanMode !== undefined) notePlanMode(session, isInPlanMode);
  return agent ? events.map((event) => ({ ...event, agent })) : [...newSummary(input), ...events];
}

/**
 * A job's output is in its log. One that ended within `delay_ms` is also said to be in the background,
 * but has no log and is never listed: it is a command whose end nobody saw.
 */
function withJobLog(event: HostEvent<'tool'>): HostEvent<'tool'> {
  if (!event.job) return event;
  const output = loggedOutput(path.join(geminiFolder(), 'tmp', 'background-processes', `background-${event.job}.log`));
  if (event.name === 'job_output') return { ...event, output };
  return output !== undefined || isRunning(Number(event.job)) ? event : { ...event, name: 'bash', job: undefined };
}

/** A subagent's calls look like the main agent's, except that the main agent did not ask for them. */
function callerOf(tool: string, { caller, transcript }: HookInput): Caller {
  const asked = chatOf(transcript).reply?.tools ?? [];
  return asked.includes('invoke_agent') && !asked.includes(tool) ? { ...caller, agent: 'subagent' } : caller;
}

/** PreCompress fires before every request, whether or not a compaction follows. */
function newSummary(input: HookInput): HostEvent[] {
  return newCompaction(input, chatOf(input.transcript).summary);
}

/** This also fires after a provider error, and when one of Gemini's own limits keeps it from asking the model. */
async function afterAgent(input: HookInput): Promise<HostEvent[]> {
  const { caller, transcript } = input;
  const reply = finalReply(input);
  if (typeof reply === 'object') {
    const waiting = isPlanning(caller.session, transcript) ? 'plan' : undefined;
    return [...(await overriddenStop(input)), { event: 'turn_end', ...reply, waiting }];
  }
  const reason = await whyNoReply(input);
  // The model was not asked again, so it never got what we sent it at that stop.
  return reply === 'as before' ? notDelivered(reason) : [{ event: 'error', reason }];
}

/** Another hook's message looks like the user's, and so began a turn. Only this payload has what the user last typed. */
async function overriddenStop({ payload, caller }: HookInput): Promise<HostEvent[]> {
  const typed = typedIn(z.object({ prompt: text }).parse(payload).prompt ?? '');
  if (!typed || digest(typed) === latestPrompts.get(caller.session)) return [];
  return (await import('../../intent/stop.ts')).isStopWord(typed.trim()) ? [{ event: 'cancel' }] : [];
}

async function whyNoReply({ caller, transcript }: HookInput): Promise<string> {
  const { reportedError } = await import('./provider-error.ts');
  const { geminiWords } = await import('../../../flows/hosts/gemini.ts');
  return reportedError(transcript) ?? geminiWords[languageAt(disk, caller.cwd)].noReply;
}

/** Headless, a provider's error ends the program with no AfterAgent. */
async function fatalError({ transcript }: HookInput): Promise<HostEvent[]> {
  if (chatOf(transcript).reply?.tools.length === 0) return [];
  const reason = (await import('./provider-error.ts')).reportedError(transcript);
  return reason ? [{ event: 'error', reason }] : [];
}

const NO_TEXT = '[no response text]';

/** The id of the reply at which each session last stopped. */
const stops = notes<string>('gemini-stop');

/** `prompt_response` runs all the turn's replies together, so it is not empty after an error that followed one. */
function finalReply({ payload, caller, transcript }: HookInput): { text: string } | 'none' | 'as before' {
  const { prompt_response } = z.object({ prompt_response: text }).parse(payload);
  if (!transcript) return prompt_response && prompt_response !== NO_TEXT ? { text: prompt_response } : 'none';
  const { reply } = chatOf(transcript);
  if (!reply || reply.tools.length > 0) return 'none';
  if (reply.id === stops.get(caller.session)) return 'as before';
  stops.set(caller.session, reply.id);
  return { text: textOf(reply, transcript) };
}
