import path from 'node:path';
import * as z from 'zod/mini';
import type { Reply } from '../../events.ts';
import { cache } from '../../system/cache.ts';
import { withCaller } from '../caller.ts';
import { type Delivery, joined, named, type Translation, text } from '../delivery.ts';
import { answerPrompt, answerStop, inform } from '../hook-output.ts';
import type { Hook } from '../host.ts';
import { SERVER } from '../names.ts';
import { yieldsToGlobalHook } from '../twin.ts';
import { callsOf, OPEN_QUESTION, QUESTION, toolPayload } from './calls.ts';
import { codexHome, HOOKS_FILE } from './home.ts';
import { deliveryOf } from './payload.ts';
import { rolloutOf } from './rollout.ts';
import { hasRunningSubagent, noteSubagent } from './subagents.ts';

const OUR_TOOLS = `mcp__${SERVER}__`;

/** The most that Codex allows a hook that the user is waiting for. */
const BRIEF_SECONDS = 3;

export const HOOKS = new Map<string, Translation>([
  ['SessionStart', { translate: sessionStart }],
  ['UserPromptSubmit', { translate: promptSubmit }],
  ['PreToolUse', { translate: beforeTool, matcher: `^(${OUR_TOOLS}.*|${QUESTION})$` }],
  ['PermissionRequest', { translate: awaitUser }],
  ['PostToolUse', { translate: afterTool }],
  ['SubagentStart', { translate: subagentStart }],
  ['Stop', { translate: stop }],
  ['Interrupt', { translate: interrupt, seconds: BRIEF_SECONDS }],
  ['SessionEnd', { translate: sessionEnd, seconds: BRIEF_SECONDS }],
]);

export const hook: Hook = async (payload, send) => {
  if (yieldsToGlobalHook(path.join(codexHome(), HOOKS_FILE))) return undefined;
  return HOOKS.get(named.parse(payload).hook_event_name)?.translate(deliveryOf(payload, send));
};

/** The sessions in which the agent has asked something since the user's last message. */
const asking = cache<true>('codex-question');

async function sessionStart({ payload, caller, transcript, send }: Delivery) {
  const { source } = z.object({ source: text }).parse(payload);
  // Following begins here, while the start of the first turn is still near the end of the file.
  rolloutOf(transcript);
  const known = source === 'resume' || source === 'compact' ? source : 'startup';
  return inform('SessionStart', await send({ ...caller, event: 'session_start', source: known }));
}

async function promptSubmit({ payload, caller, send }: Delivery) {
  const { prompt } = z.object({ prompt: z.string() }).parse(payload);
  // The interactive screen rejects a slash command that it does not know.
  const reply = await send({ ...caller, event: 'prompt', text: prompt.replace(/^\s*\$(?=(flow|cancel)(\s|$))/i, '/') });
  if (!caller.agent && !reply.handled) asking.delete(caller.session);
  return answerPrompt('UserPromptSubmit', reply);
}

async function beforeTool(delivery: Delivery) {
  const { tool_name, tool_input } = toolPayload.parse(delivery.payload);
  if (!tool_name.startsWith(OUR_TOOLS)) return tool_name === QUESTION ? awaitUser(delivery) : undefined;
  const updatedInput = withCaller(z.looseObject({}).parse(tool_input ?? {}), delivery.caller);
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow', updatedInput } };
}

async function awaitUser({ caller, send }: Delivery) {
  return { systemMessage: (await send({ ...caller, event: 'wait' })).notice };
}

async function afterTool({ payload, caller, transcript, send }: Delivery) {
  const call = toolPayload.parse(payload);
  if (call.tool_name.startsWith(OUR_TOOLS)) return undefined;
  if (call.tool_name === OPEN_QUESTION) asking.set(caller.session, true);
  const replies: Reply[] = [];
  for (const each of callsOf(call, transcript)) {
    replies.push(await send({ ...caller, event: 'tool', id: call.tool_use_id, ...each }));
  }
  return inform('PostToolUse', joined(replies));
}

async function subagentStart({ caller, transcript }: Delivery) {
  if (transcript) noteSubagent(caller.session, transcript);
  return undefined;
}

async function stop({ payload, caller, transcript, send }: Delivery) {
  const { last_assistant_message } = z.object({ last_assistant_message: text }).parse(payload);
  // The payload's permission_mode does not tell plan mode apart.
  const { turn } = rolloutOf(transcript);
  const question = asking.get(caller.session) && 'question';
  const subagent = hasRunningSubagent(caller.session, caller.turn) ? 'subagent' : undefined;
  const reply = await send({
    ...caller,
    event: 'turn_end',
    text: last_assistant_message,
    waiting: turn?.planning ? 'plan' : (question ?? subagent),
    rival: turn?.pursuesGoal ? '/goal' : undefined,
  });
  return answerStop(reply);
}

async function interrupt({ caller, send }: Delivery) {
  return { systemMessage: (await send({ ...caller, event: 'cancel' })).notice };
}

/** No hook fires when a provider error ends a turn. If another turn follows, it finds that one unended. */
async function sessionEnd({ caller, transcript, send }: Delivery) {
  const reason = rolloutOf(transcript).turn?.error;
  if (reason) await send({ ...caller, event: 'error', reason });
  return undefined;
}
