// The events that reach us as a command hook. Those of tools go to the running server: see tool-hook.ts.
import * as z from 'zod/mini';
import type { Reply } from '../../events.ts';
import { type Delivery, joined, named, text } from '../delivery.ts';
import { answerPrompt, inform } from '../hook-output.ts';
import type { Hook } from '../host.ts';
import { watchBuiltInGoal } from './built-in-goal.ts';
import { jobReports } from './jobs.ts';
import { deliveryOf } from './payload.ts';
import { stop } from './stop.ts';

export const COMMAND_HOOKS = new Map<string, (delivery: Delivery) => Promise<object>>([
  ['SessionStart', sessionStart],
  ['UserPromptSubmit', promptSubmit],
  ['Stop', stop],
  ['StopFailure', stopFailure],
]);

export const hook: Hook = async (payload, send) =>
  COMMAND_HOOKS.get(named.parse(payload).hook_event_name)?.(deliveryOf(payload, send));

async function sessionStart({ payload, caller, send }: Delivery) {
  const { source } = z.object({ source: text }).parse(payload);
  const known = source === 'resume' || source === 'compact' ? source : 'startup';
  // A typed /compact has a prompt id of its own, but is no turn.
  return inform('SessionStart', await send({ ...caller, turn: undefined, event: 'session_start', source: known }));
}

async function promptSubmit({ payload, caller, send }: Delivery) {
  const { prompt } = z.object({ prompt: z.string() }).parse(payload);
  const reports = jobReports(prompt);
  if (reports) {
    // A subagent's notice reports no job, but the turn that it wakes must be on record for an Esc in it to be seen.
    const replies: Reply[] = reports.length > 0 ? [] : [await send({ ...caller, event: 'usage' })];
    for (const report of reports) replies.push(await send({ ...caller, event: 'tool', name: 'job_output', ...report }));
    return inform('UserPromptSubmit', joined(replies));
  }
  // Here /goal is the host's own command. Without its slash it is an ordinary message to us.
  const typed = prompt.replace(/^\s*\/(?=goal\s)/, '');
  if (typed !== prompt) watchBuiltInGoal(caller.session);
  const reply = await send({ ...caller, event: 'prompt', text: typed });
  const hidden = { hookSpecificOutput: { hookEventName: 'UserPromptSubmit', suppressOriginalPrompt: true } };
  return { ...answerPrompt('UserPromptSubmit', reply), ...(reply.handled && hidden) };
}

async function stopFailure({ payload, caller, send }: Delivery) {
  const { error, last_assistant_message } = z.object({ error: text, last_assistant_message: text }).parse(payload);
  const reply = await send({ ...caller, event: 'error', reason: last_assistant_message || error });
  return { systemMessage: reply.notice };
}
