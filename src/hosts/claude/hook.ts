import * as z from 'zod/mini';
import type { Reply } from '../../events.ts';
import { cache } from '../../system/cache.ts';
import { withCaller } from '../our-server.ts';
import { errorReason, questionIn } from '../tool-calls.ts';
import {
  answerPrompt,
  type HookInput,
  type HookTable,
  type HostEvent,
  inform,
  sessionStarted,
  tellUser,
  text,
  translator,
} from '../translator.ts';
import { claudeCallEvents, jobReports, OUR_TOOLS } from './calls.ts';
import { continueIfServed, isWakeUp, readStop } from './stop.ts';
import { transcriptsOf, watchBuiltInGoal } from './transcript.ts';

/** These always arrive as a command hook. */
export const COMMAND_HOOKS: HookTable = {
  // A typed /compact has a prompt id of its own, but is no turn.
  SessionStart: { read: (input) => [{ ...sessionStarted(input), turn: undefined }], write: inform },
  UserPromptSubmit: { read: promptOrNotices, write: answerWithoutEcho },
  Stop: { read: readStop, write: continueIfServed },
  StopFailure: { read: providerFailed, write: tellUser },
};

/** These usually arrive in the running server: see server.ts. */
export const TOOL_HOOKS: HookTable = {
  PreToolUse: { matcher: `${OUR_TOOLS}.*`, write: allowOurTool },
  PermissionRequest: { read: userAsked, write: tellUser },
  PostToolUse: { read: finishedCall, write: inform },
  PostToolUseFailure: { read: finishedCall, write: inform },
};

export const hook = translator({ ...COMMAND_HOOKS, ...TOOL_HOOKS }, (payload) =>
  claudeInput(payload, Number(process.env.CLAUDE_PID) || undefined),
);

/** What every payload has. */
export const common = z.object({
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: text,
  prompt_id: text,
  agent_id: text,
  hook_event_name: z.string(),
});

export function claudeInput(payload: unknown, pid?: number): HookInput {
  const { hook_event_name, session_id, cwd, agent_id, prompt_id, transcript_path } = common.parse(payload);
  const transcript = transcript_path || undefined;
  return {
    hook: hook_event_name,
    payload,
    caller: { session: session_id, cwd, agent: agent_id || undefined, turn: prompt_id || undefined },
    transcript,
    capabilities: {
      name: 'claude',
      pid,
      askModel: async (request, signal) => (await import('./auditor.ts')).askModel(request, signal),
      transcripts: transcript ? transcriptsOf(transcript) : undefined,
    },
  };
}

function promptOrNotices(input: HookInput): HostEvent[] {
  const { prompt } = z.object({ prompt: z.string() }).parse(input.payload);
  followFolder(input);
  const reports = isWakeUp(input.caller.session, prompt) ? [] : jobReports(prompt);
  // Even with no job to report, the turn that it wakes must be on record for an Esc in it to be seen.
  if (reports) return reports.length > 0 ? reports : [{ event: 'usage' }];
  // Here /goal is the host's own command. Without its slash it is an ordinary message to us.
  const typed = prompt.replace(/^\s*\/(?=goal\s)/, '');
  if (typed !== prompt) watchBuiltInGoal(input.caller.session);
  return [{ event: 'prompt', text: typed }];
}

function answerWithoutEcho(reply: Reply, input: HookInput) {
  const hidden = { hookSpecificOutput: { hookEventName: input.hook, suppressOriginalPrompt: true } };
  return { ...answerPrompt(reply, input), ...(reply.handled && hidden) };
}

function providerFailed({ payload }: HookInput): HostEvent[] {
  const { error, last_assistant_message } = z.object({ error: text, last_assistant_message: text }).parse(payload);
  return [{ event: 'error', reason: errorReason(last_assistant_message, error === 'unknown' ? '' : error) }];
}

const callPayload = z.object({
  tool_name: z.string(),
  tool_use_id: z._default(z.string(), ''),
  tool_input: z._default(z.looseObject({}), {}),
  tool_response: z.optional(z.unknown()),
  error: z._default(z.string(), ''),
  is_interrupt: z.optional(z.boolean()),
});

/** A project's `permissions.allow` counts only once its folder is trusted, which a headless run never asks for. */
function allowOurTool(_: Reply, { hook, payload, caller }: HookInput) {
  const { tool_name, tool_input } = callPayload.parse(payload);
  if (!tool_name.startsWith(OUR_TOOLS)) return {};
  const updatedInput = withCaller(tool_input, caller);
  return { hookSpecificOutput: { hookEventName: hook, permissionDecision: 'allow', updatedInput } };
}

function userAsked({ payload }: HookInput): HostEvent[] {
  const { tool_name, tool_input } = callPayload.parse(payload);
  if (tool_name === 'AskUserQuestion') return [{ event: 'wait', kind: 'question', reason: questionIn(tool_input) }];
  return [{ event: 'wait', kind: 'permission', reason: tool_name }];
}

function finishedCall(input: HookInput): HostEvent[] {
  const {
    tool_name: tool,
    tool_use_id,
    tool_input,
    tool_response,
    error,
    is_interrupt,
  } = callPayload.parse(input.payload);
  if (tool === 'ProposeGoal') watchBuiltInGoal(input.caller.session);
  const startedIn = followFolder(input);
  const events = claudeCallEvents({
    id: tool_use_id,
    tool,
    input: tool_input,
    response: tool_response,
    error: input.hook === 'PostToolUseFailure' ? error : undefined,
    interrupted: is_interrupt,
  });
  return events.map((event) => (event.command === undefined ? event : { ...event, cwd: startedIn }));
}

const folders = cache<{ turn?: string | null; cwd: string }>('claude-folder');

/**
 * A payload's folder is where a command ended, so it began in that of the payload before, which this returns.
 * A subagent's `cd` does not last. Between turns the user may run one, with no hook.
 */
function followFolder({ caller: { session, agent, turn, cwd } }: HookInput): string {
  if (agent) return cwd;
  const last = folders.get(session);
  const before = last && last.turn === turn ? last.cwd : undefined;
  if (before !== cwd) folders.set(session, { turn, cwd });
  return before ?? cwd;
}
