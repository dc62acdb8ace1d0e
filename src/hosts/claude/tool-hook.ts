// Tool events arrive as `mcp_tool` hooks, in the running server, so that a tool call starts no process.
import * as z from 'zod/mini';
import type { EventOf } from '../../events.ts';
import { withCaller } from '../caller.ts';
import { digestOf } from '../digest.ts';
import { inform } from '../hook-output.ts';
import type { Hook } from '../host.ts';
import { SERVER } from '../names.ts';
import { callerOf, common, named } from './payload.ts';
import { powersFor } from './powers.ts';

export const OUR_TOOLS = `mcp__${SERVER}__`;

/** Each event, with the tools that it is wanted for. */
export const TOOL_HOOKS = new Map([
  ['PreToolUse', `${OUR_TOOLS}.*`],
  ['PermissionRequest', '*'],
  ['PostToolUse', '*'],
  ['PostToolUseFailure', '*'],
]);

const field = z._default(z.string(), '');

/** The host fills in each key from its payload, as a string. A call's output is never asked for. */
export const toolPayload = z.extend(common, {
  hook_event_name: z.string(),
  tool_name: z.string(),
  tool_use_id: field,
  tool_input: field,
  error: field,
  is_interrupt: field,
  'tool_response.interrupted': field,
  'tool_response.backgroundTaskId': field,
  'tool_response.returnCodeInterpretation': field,
});
type ToolPayload = z.infer<typeof toolPayload>;

const text = z.catch(z.optional(z.string()), undefined);
const toolInput = z.looseObject({ command: text, file_path: text, notebook_path: text, path: text });
type ToolInput = z.infer<typeof toolInput>;
type Call = Pick<EventOf<'tool'>, 'name' | 'command' | 'shell' | 'path' | 'exit' | 'job' | 'digest'>;

export const toolHook: Hook = async (raw, send) => {
  if (!TOOL_HOOKS.has(named.parse(raw).hook_event_name)) return undefined;
  const payload = toolPayload.parse(raw);
  const { hook_event_name: event, tool_name: tool } = payload;
  const caller = callerOf(payload);
  const powers = powersFor(payload.transcript_path);
  const input = toolInput.parse(JSON.parse(payload.tool_input || '{}'));

  if (event === 'PermissionRequest')
    return { systemMessage: (await send({ ...caller, event: 'wait' }, powers)).notice };
  if (event === 'PreToolUse') {
    if (!tool.startsWith(OUR_TOOLS)) return undefined;
    // The project's `permissions.allow` counts only once the folder is trusted, which a headless run never asks.
    const updatedInput = withCaller(input, caller);
    return { hookSpecificOutput: { hookEventName: event, permissionDecision: 'allow', updatedInput } };
  }
  if (tool.startsWith(OUR_TOOLS)) return undefined;
  const call = await callOf(payload, input);
  return inform(event, await send({ ...caller, event: 'tool', id: payload.tool_use_id, ...call }, powers));
};

async function callOf(payload: ToolPayload, input: ToolInput): Promise<Call> {
  const { tool_name: tool } = payload;
  const failed = payload.hook_event_name === 'PostToolUseFailure';
  if (tool === 'Bash' || tool === 'PowerShell') {
    const line = { command: input.command, shell: tool === 'PowerShell' ? 'powershell' : undefined };
    const job = payload['tool_response.backgroundTaskId'];
    return job ? { ...line, name: 'job_start', job } : { ...line, name: 'bash', exit: exitOf(payload) };
  }
  const path = input.file_path ?? input.notebook_path;
  if (!failed && ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'].includes(tool)) return { name: 'edit', path };
  if (!failed && tool === 'Read') return { name: 'read', path };
  const digest = await digestOf(input);
  if (tool === 'Grep' || tool === 'Glob') return { name: 'read', digest };
  return { name: tool === 'AskUserQuestion' ? 'ask' : tool, digest };
}

/** No field holds the exit status: it follows from which event fired, and with what. */
function exitOf(payload: ToolPayload): number | undefined {
  if (payload.hook_event_name === 'PostToolUseFailure') {
    const code = /^Exit code (\d+)/.exec(payload.error)?.[1];
    return code && payload.is_interrupt !== 'true' ? Number(code) : undefined;
  }
  if (payload['tool_response.interrupted'] !== 'false') return undefined;
  // Status 1 from grep, test or diff is reported as a success with an explanation.
  return payload['tool_response.returnCodeInterpretation'] ? 1 : 0;
}
