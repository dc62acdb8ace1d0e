import * as z from 'zod/mini';
import type { Reply } from '../../events.ts';
import { notes } from '../../system/cache.ts';
import { agentPid, noteAgentProcess } from '../agent-process.ts';
import { withCaller } from '../our-server.ts';
import { questionIn } from '../tool-calls.ts';
import {
  answerPrompt,
  answerStop,
  type HookInput,
  type HookTable,
  type HostEvent,
  inform,
  sessionStarted,
  tellUser,
  text,
  translator,
} from '../translator.ts';
import { codexCallEvents, OPEN_QUESTION, OUR_TOOLS, QUESTION } from './calls.ts';
import { commandEndOf, rolloutOf, usageIn } from './rollout.ts';
import { hasRunningSubagent, noteSubagent, subagentTranscripts } from './subagents.ts';

/** The most that Codex allows a hook that the user is waiting for. */
const BRIEF_SECONDS = 3;

export const HOOKS: HookTable = {
  SessionStart: { read: beginFollowing, write: inform },
  UserPromptSubmit: { read: typedPrompt, write: answerPrompt },
  PreToolUse: { matcher: `^(${OUR_TOOLS}.*|${QUESTION})$`, read: questionAsked, write: allowOurs },
  PermissionRequest: { read: permissionNeeded, write: tellUser },
  PostToolUse: { read: toolUsed, write: inform },
  SubagentStart: { read: subagentStarted },
  Stop: { read: turnEnded, write: answerStop },
  Interrupt: { seconds: BRIEF_SECONDS, read: () => [{ event: 'cancel' }], write: tellUser },
  SessionEnd: { seconds: BRIEF_SECONDS, read: lastError },
};

export const hook = translator(HOOKS, codexInput);

const common = z.object({
  hook_event_name: z.string(),
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: text,
  turn_id: text,
  agent_id: text,
  model: text,
});

function codexInput(payload: unknown): HookInput | undefined {
  const {
    hook_event_name,
    session_id: session,
    cwd,
    transcript_path,
    turn_id,
    agent_id,
    model,
  } = common.parse(payload);
  const transcript = transcript_path ?? undefined;
  return {
    hook: hook_event_name,
    payload,
    caller: { session, cwd, agent: agent_id, turn: turn_id },
    transcript,
    capabilities: {
      name: 'codex',
      hasGoalCommand: true,
      get pid() {
        return agentPid(session);
      },
      async askModel(request, signal) {
        const { askModel } = await import('./auditor.ts');
        return askModel({ cwd, model, modelProvider: rolloutOf(transcript).provider })(request, signal);
      },
      transcripts: { files: () => (transcript ? [transcript, ...subagentTranscripts(session)] : []), usageIn },
    },
  };
}

/** The sessions in which the agent has asked something since the user's last message. */
const asking = notes<true>('codex-question');

async function beginFollowing(input: HookInput): Promise<HostEvent[]> {
  // The start of the first turn is still near the end of the transcript.
  rolloutOf(input.transcript);
  await noteAgentProcess(input.caller.session, 'codex');
  return [sessionStarted(input)];
}

function* typedPrompt({ payload, caller }: HookInput): Iterable<HostEvent> {
  const { prompt } = z.object({ prompt: z.string() }).parse(payload);
  // The interactive screen rejects a slash command that it does not know.
  yield { event: 'prompt', text: prompt.replace(/^\s*\$(?=(flow|cancel)(\s|$))/i, '/') };
  // Only a message that was none of our commands gets this far.
  if (!caller.agent) asking.delete(caller.session);
}

const toolPayload = z.object({ tool_name: z.string(), tool_use_id: z.string(), tool_input: z.optional(z.unknown()) });

function questionAsked({ payload }: HookInput): HostEvent[] {
  const { tool_name, tool_input } = toolPayload.parse(payload);
  return tool_name === QUESTION ? [{ event: 'wait', kind: 'question', reason: questionIn(tool_input) }] : [];
}

function permissionNeeded({ payload }: HookInput): HostEvent[] {
  return [{ event: 'wait', kind: 'permission', reason: z.object({ tool_name: text }).parse(payload).tool_name }];
}

function allowOurs(reply: Reply, { hook, payload, caller }: HookInput) {
  const { tool_name, tool_input } = toolPayload.parse(payload);
  if (!tool_name.startsWith(OUR_TOOLS)) return tellUser(reply);
  const updatedInput = withCaller(z.looseObject({}).parse(tool_input ?? {}), caller);
  return { hookSpecificOutput: { hookEventName: hook, permissionDecision: 'allow', updatedInput } };
}

function toolUsed({ payload, caller, transcript }: HookInput): HostEvent[] {
  const { tool_name: tool, tool_use_id: id, tool_input: input } = toolPayload.parse(payload);
  if (tool === OPEN_QUESTION) asking.set(caller.session, true);
  return codexCallEvents({ id, tool, input, end: tool === 'Bash' ? commandEndOf(id, transcript) : undefined });
}

function subagentStarted({ caller, transcript }: HookInput): HostEvent[] {
  if (transcript) noteSubagent(caller.session, transcript);
  return [];
}

function turnEnded({ payload, caller, transcript }: HookInput): HostEvent[] {
  const { last_assistant_message } = z.object({ last_assistant_message: text }).parse(payload);
  // The payload's permission_mode does not tell plan mode apart.
  const { turn } = rolloutOf(transcript);
  const question = asking.get(caller.session) && 'question';
  const subagent = hasRunningSubagent(caller.session, caller.turn) ? 'subagent' : undefined;
  return [
    {
      event: 'turn_end',
      text: last_assistant_message,
      waiting: turn?.planning ? 'plan' : (question ?? subagent),
      rival: turn?.pursuesGoal ? '/goal' : undefined,
    },
  ];
}

/** No hook fires when a provider error ends a turn. If another turn follows, it finds that one unended. */
function lastError({ transcript }: HookInput): HostEvent[] {
  const reason = rolloutOf(transcript).turn?.error;
  return reason ? [{ event: 'error', reason }] : [];
}
