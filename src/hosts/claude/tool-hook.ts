// These events arrive as `mcp_tool` hooks, in the running server, so that a tool call starts no process.
import { withCaller } from '../caller.ts';
import { type Delivery, named } from '../delivery.ts';
import { inform } from '../hook-output.ts';
import type { Hook } from '../host.ts';
import { SERVER } from '../names.ts';
import { watchBuiltInGoal } from './built-in-goal.ts';
import { callOf, inputOf, toolPayload } from './calls.ts';
import { noteServing } from './heartbeat.ts';
import { deliveryOf } from './payload.ts';

const OUR_TOOLS = `mcp__${SERVER}__`;

export const SERVER_HOOKS = new Map<string, { matcher?: string; translate?: (delivery: Delivery) => Promise<object> }>([
  // Only a heartbeat, which also makes the host restart a server that has died.
  ['UserPromptSubmit', {}],
  ['PreToolUse', { matcher: `${OUR_TOOLS}.*`, translate: beforeOurTool }],
  ['PermissionRequest', { translate: permissionRequest }],
  ['PostToolUse', { translate: afterTool }],
  ['PostToolUseFailure', { translate: afterTool }],
]);

export const toolHook: Hook = async (payload, send) => {
  const event = named.parse(payload).hook_event_name;
  const known = SERVER_HOOKS.get(event);
  if (!known) return undefined;
  const delivery = deliveryOf(payload, send);
  noteServing(delivery.caller.session, event === 'UserPromptSubmit');
  return known.translate?.(delivery);
};

async function beforeOurTool({ payload, caller }: Delivery) {
  const call = toolPayload.parse(payload);
  if (!call.tool_name.startsWith(OUR_TOOLS)) return {};
  // A project's `permissions.allow` counts only once its folder is trusted, which a headless run never asks for.
  const updatedInput = withCaller(inputOf(call), caller);
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow', updatedInput } };
}

async function permissionRequest({ caller, send }: Delivery) {
  return { systemMessage: (await send({ ...caller, event: 'wait' })).notice };
}

async function afterTool({ payload, caller, send }: Delivery) {
  const call = toolPayload.parse(payload);
  if (call.tool_name.startsWith(OUR_TOOLS)) return {};
  if (call.tool_name === 'ProposeGoal') watchBuiltInGoal(caller.session);
  return inform(call.hook_event_name, await send({ ...caller, event: 'tool', id: call.tool_use_id, ...callOf(call) }));
}
