// The tool events arrive as `mcp_tool` hooks, in the running server, so that a tool call starts no process.
import * as z from 'zod/mini';
import type { Reply } from '../../events.ts';
import type { ToolServer } from '../host.ts';
import { callerInInput, withCaller } from '../our-server.ts';
import { type HookInput, type HookTable, inform, tellUser, translator } from '../translator.ts';
import { type ClaudeCall, claudeCallEvents, OUR_TOOLS } from './calls.ts';
import { noteServing } from './heartbeat.ts';
import { claudeInput, common } from './payload.ts';
import { watchBuiltInGoal } from './transcript.ts';

export const SERVER_HOOKS: HookTable = {
  // Only a heartbeat, which also makes the host restart a server that has died.
  UserPromptSubmit: {},
  PreToolUse: { matcher: `${OUR_TOOLS}.*`, write: allowOurTool },
  PermissionRequest: { read: () => [{ event: 'wait' }], write: tellUser },
  PostToolUse: { read: finishedCall, write: inform },
  PostToolUseFailure: { read: finishedCall, write: inform },
};

export const server: ToolServer = {
  powers: { name: 'claude' },
  // The session id in the server's environment is stale after /clear and wrong with --continue.
  identify: callerInInput,
  // Otherwise the model sees only the tools' names.
  toolMeta: { 'anthropic/alwaysLoad': true },
  hook: translator(SERVER_HOOKS, (payload) => {
    const input = claudeInput(payload);
    noteServing(input.caller.session, input.hook === 'UserPromptSubmit');
    return input;
  }),
};

const field = z._default(z.string(), '');

/** `odd init` asks for each of these keys, and the host fills it in from its payload, as a string. */
export const toolPayload = z.extend(common, {
  tool_name: z.string(),
  tool_use_id: field,
  tool_input: field,
  error: field,
  is_interrupt: field,
  'tool_response.interrupted': field,
  'tool_response.backgroundTaskId': field,
  'tool_response.returnCodeInterpretation': field,
});

function callIn({ hook, payload }: HookInput): ClaudeCall & { input: object } {
  const fields = toolPayload.parse(payload);
  return {
    id: fields.tool_use_id,
    tool: fields.tool_name,
    input: z.looseObject({}).parse(JSON.parse(fields.tool_input || '{}')),
    response: {
      interrupted: fields['tool_response.interrupted'] !== 'false',
      backgroundTaskId: fields['tool_response.backgroundTaskId'],
      returnCodeInterpretation: fields['tool_response.returnCodeInterpretation'],
    },
    error: hook === 'PostToolUseFailure' ? fields.error : undefined,
    interrupted: fields.is_interrupt === 'true',
  };
}

/** A project's `permissions.allow` counts only once its folder is trusted, which a headless run never asks for. */
function allowOurTool(_: Reply, input: HookInput) {
  const call = callIn(input);
  if (!call.tool.startsWith(OUR_TOOLS)) return {};
  const updatedInput = withCaller(call.input, input.caller);
  return { hookSpecificOutput: { hookEventName: input.hook, permissionDecision: 'allow', updatedInput } };
}

function finishedCall(input: HookInput) {
  const call = callIn(input);
  if (call.tool === 'ProposeGoal') watchBuiltInGoal(input.caller.session);
  return claudeCallEvents(call);
}
