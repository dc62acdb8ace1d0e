// The tool events arrive as `mcp_tool` hooks, in the running server, so that a tool call starts no process.
import * as z from 'zod/mini';
import type { ToolServer } from '../host.ts';
import { callerInInput } from '../our-server.ts';
import { type HookTable, translator } from '../translator.ts';
import { knownResponse } from './calls.ts';
import { claudeInput, common, TOOL_HOOKS } from './hook.ts';
import { noteServing } from './stop.ts';

export const SERVER_HOOKS: HookTable = {
  // Only a heartbeat, which also makes the host restart a server that has died.
  UserPromptSubmit: {},
  ...TOOL_HOOKS,
};

export const server: ToolServer = {
  capabilities: { name: 'claude' },
  // The session id in the server's environment is stale after /clear and wrong with --continue.
  identify: callerInInput,
  // Otherwise the model sees only the tools' names.
  toolMeta: { 'anthropic/alwaysLoad': true },
  hook: translator(SERVER_HOOKS, (flat) => {
    const input = claudeInput(asCommandPayload(flat));
    noteServing(input.caller.session, input.hook === 'UserPromptSubmit');
    return input;
  }),
};

const RESPONSE = 'tool_response.';
const RESPONSE_FIELDS = Object.keys(knownResponse.shape);

/** A hook that an earlier release installed lacks some of them. */
const field = z.optional(z.string());

/** `odd init` asks for each of these keys. The host fills it in as a string, which is empty for an absent field. */
export const toolPayload = z.extend(common, {
  tool_name: field,
  tool_use_id: field,
  tool_input: field,
  error: field,
  is_interrupt: field,
  ...Object.fromEntries(RESPONSE_FIELDS.map((name) => [RESPONSE + name, field])),
});

function asCommandPayload(flat: unknown): object {
  const fields: Record<string, string | null | undefined> = toolPayload.parse(flat);
  const response = Object.fromEntries(RESPONSE_FIELDS.map((name) => [name, fields[RESPONSE + name]]));
  return {
    ...fields,
    tool_input: JSON.parse(fields.tool_input || '{}'),
    tool_response: { ...response, interrupted: response.interrupted !== 'false' },
    is_interrupt: fields.is_interrupt === 'true',
  };
}
