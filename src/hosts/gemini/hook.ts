import path from 'node:path';
import * as z from 'zod/mini';
import { isOwnMessage } from '../../common/own-messages.ts';
import type { Reply } from '../../events.ts';
import { cache } from '../../system/cache.ts';
import { withCaller } from '../caller.ts';
import { type Delivery, joined, named, type Translation, text } from '../delivery.ts';
import { answerPrompt, inform } from '../hook-output.ts';
import type { Caller, Hook } from '../host.ts';
import { SERVER } from '../names.ts';
import { yieldsToGlobalHook } from '../twin.ts';
import { callsOf, resultPayload, toolPayload } from './calls.ts';
import { chatOf } from './chat.ts';
import { geminiFolder, SETTINGS_FILE } from './home.ts';
import { deliveryOf } from './payload.ts';
import { notePlanMode, planModeShownBy } from './plan-mode.ts';
import { afterAgent } from './stop.ts';

const OUR_TOOLS = `mcp_${SERVER}_`;

/** What Gemini puts around the words that the user typed. */
const ADDED = /^<hook_context>[^<]*<\/hook_context>\s*|\s*--- Content from referenced files ---[\s\S]*/g;
const JOB_NOTICE = '<background_output>';

export const HOOKS = new Map<string, Translation>([
  ['SessionStart', { translate: sessionStart }],
  ['BeforeAgent', { translate: beforeAgent }],
  ['BeforeTool', { translate: beforeOurTool, matcher: `^${OUR_TOOLS}` }],
  ['Notification', { translate: notification }],
  ['AfterTool', { translate: afterTool }],
  ['AfterAgent', { translate: afterAgent }],
]);

export const hook: Hook = async (payload, send) => {
  if (yieldsToGlobalHook(path.join(geminiFolder(), SETTINGS_FILE))) return undefined;
  return HOOKS.get(named.parse(payload).hook_event_name)?.translate(deliveryOf(payload, send));
};

async function sessionStart({ payload, caller, send }: Delivery) {
  const { source } = z.object({ source: text }).parse(payload);
  const { startsInPlanMode } = await import('./starting-mode.ts');
  notePlanMode(caller.session, await startsInPlanMode(caller.cwd));
  const known = source === 'resume' ? source : 'startup';
  return inform('SessionStart', await send({ ...caller, event: 'session_start', source: known }));
}

async function beforeAgent(delivery: Delivery) {
  const { payload, caller, send } = delivery;
  const { prompt, timestamp } = z.object({ prompt: z.string(), timestamp: text }).parse(payload);
  const typed = prompt.replace(ADDED, '');
  if (typed.includes(JOB_NOTICE)) return undefined;
  // When several hooks send the agent back, their reasons are joined, and ours need not be the first.
  const ours = typed.split('\n').find(isOwnMessage);
  // There are no turn ids, and no hook for Esc. The time of its message is enough to tell one turn from the next.
  const reply = await send({ ...caller, turn: timestamp, event: 'prompt', text: ours ?? typed });
  return answerPrompt('BeforeAgent', reply.handled ? reply : joined([await compaction(delivery), reply]));
}

async function beforeOurTool(delivery: Delivery) {
  const { tool_name, tool_input } = toolPayload.parse(delivery.payload);
  if (!tool_name.startsWith(OUR_TOOLS)) return undefined;
  const input = withCaller(tool_input, callerOf(tool_name, delivery));
  return { hookSpecificOutput: { hookEventName: 'BeforeTool', tool_input: input } };
}

async function notification({ payload, caller, send }: Delivery) {
  if (z.object({ notification_type: text }).parse(payload).notification_type !== 'ToolPermission') return undefined;
  return { systemMessage: (await send({ ...caller, event: 'wait' })).notice };
}

async function afterTool(delivery: Delivery) {
  const result = resultPayload.parse(delivery.payload);
  const caller = callerOf(result.tool_name, delivery);
  const replies = caller.agent ? [] : [await compaction(delivery)];
  if (result.tool_name.startsWith(OUR_TOOLS)) {
    // Plan mode would have refused it.
    notePlanMode(caller.session, false);
    return inform('AfterTool', joined(replies));
  }
  for (const call of callsOf(result, caller.cwd)) {
    const isPlanning = planModeShownBy(result, call);
    if (isPlanning !== undefined) notePlanMode(caller.session, isPlanning);
    replies.push(await delivery.send({ ...caller, event: 'tool', ...call }));
  }
  return inform('AfterTool', joined(replies));
}

/** A subagent's calls look like the main agent's, except that the main agent did not ask for them. */
function callerOf(tool: string, { caller, transcript }: Delivery): Caller {
  const asked = chatOf(transcript).reply?.tools ?? [];
  return asked.includes('invoke_agent') && !asked.includes(tool) ? { ...caller, agent: 'subagent' } : caller;
}

/** The latest summary of each session that we have answered. */
const summaries = cache<string>('gemini-summary');

/** PreCompress fires before every request, whether or not a compaction follows. */
async function compaction({ caller, transcript, send }: Delivery): Promise<Reply> {
  const { summary } = chatOf(transcript);
  if (!summary || summary === summaries.get(caller.session)) return {};
  summaries.set(caller.session, summary);
  return send({ ...caller, event: 'session_start', source: 'compact' });
}
