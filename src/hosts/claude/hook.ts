// The events that reach us as a command hook. Those of tools go to the running server: see tool-hook.ts.
import * as z from 'zod/mini';
import type { Event, Reply, Waiting } from '../../events.ts';
import { answerPrompt, inform } from '../hook-output.ts';
import type { Caller, Hook } from '../host.ts';
import { jobReports } from './jobs.ts';
import { callerOf, common, named } from './payload.ts';
import { powersFor } from './powers.ts';

type Translate = (payload: unknown, caller: Caller, send: (event: Event) => Promise<Reply>) => Promise<object>;

const text = z.nullish(z.string());

const sessionStart: Translate = async (payload, caller, send) => {
  const { source } = z.object({ source: text }).parse(payload);
  const known = source === 'resume' || source === 'compact' ? source : 'startup';
  return inform('SessionStart', await send({ ...caller, event: 'session_start', source: known }));
};

const promptSubmit: Translate = async (payload, caller, send) => {
  const { prompt } = z.object({ prompt: z.string() }).parse(payload);
  const reports = jobReports(prompt);
  if (reports) {
    const replies: Reply[] = [];
    for (const report of reports) replies.push(await send({ ...caller, event: 'tool', name: 'job_output', ...report }));
    const joined = (key: 'notice' | 'context') => replies.flatMap((reply) => reply[key] ?? []).join('\n') || undefined;
    return inform('UserPromptSubmit', { notice: joined('notice'), context: joined('context') });
  }
  const reply = await send({ ...caller, event: 'prompt', text: prompt });
  const hidden = { hookSpecificOutput: { hookEventName: 'UserPromptSubmit', suppressOriginalPrompt: true } };
  return { ...answerPrompt('UserPromptSubmit', reply), ...(reply.handled && hidden) };
};

const stop: Translate = async (payload, caller, send) => {
  const { last_assistant_message, permission_mode, background_tasks } = z
    .object({
      last_assistant_message: text,
      permission_mode: text,
      background_tasks: z.nullish(z.array(z.object({ id: z.string(), type: text, status: text }))),
    })
    .parse(payload);
  const running = (kind: string) =>
    (background_tasks ?? []).filter(({ type, status }) => type === kind && status === 'running').map(({ id }) => id);
  let waiting: Waiting | undefined;
  if (permission_mode === 'plan') waiting = 'plan';
  else if (running('subagent').length > 0) waiting = 'subagent';
  const reply = await send({
    ...caller,
    event: 'turn_end',
    text: last_assistant_message,
    waiting,
    jobs: running('shell'),
  });
  // Any context continues the turn. Unlike a block, it reaches the model once and is not shown as a problem.
  return inform('Stop', { notice: reply.notice, context: reply.action === 'continue' ? reply.message : undefined });
};

const stopFailure: Translate = async (payload, caller, send) => {
  const { error } = z.object({ error: text }).parse(payload);
  return { systemMessage: (await send({ ...caller, event: 'error', reason: error })).notice };
};

export const COMMAND_HOOKS = new Map([
  ['SessionStart', sessionStart],
  ['UserPromptSubmit', promptSubmit],
  ['Stop', stop],
  ['StopFailure', stopFailure],
]);

export const hook: Hook = async (payload, send) => {
  const translate = COMMAND_HOOKS.get(named.parse(payload).hook_event_name);
  if (!translate) return undefined;
  const base = common.parse(payload);
  return translate(payload, callerOf(base), (event) => send(event, powersFor(base.transcript_path)));
};
