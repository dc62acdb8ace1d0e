// The events that reach us as a command hook. Those of tools go to the running server: see server.ts.
import * as z from 'zod/mini';
import type { Reply } from '../../events.ts';
import { disk } from '../../system/disk.ts';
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
import { jobReports } from './calls.ts';
import { isServed } from './heartbeat.ts';
import { claudeInput } from './payload.ts';
import { hasBuiltInGoal, watchBuiltInGoal } from './transcript.ts';

export const COMMAND_HOOKS: HookTable = {
  // A typed /compact has a prompt id of its own, but is no turn.
  SessionStart: { read: (input) => [{ ...sessionStarted(input), turn: undefined }], write: inform },
  UserPromptSubmit: { read: promptOrNotices, write: answerWithoutEcho },
  Stop: { read: stopped, write: continueIfServed },
  StopFailure: { read: providerFailed, write: tellUser },
};

export const hook = translator(COMMAND_HOOKS, claudeInput);

function promptOrNotices({ payload, caller }: HookInput): HostEvent[] {
  const { prompt } = z.object({ prompt: z.string() }).parse(payload);
  const reports = jobReports(prompt);
  // A subagent's notice reports no job, but the turn that it wakes must be on record for an Esc in it to be seen.
  if (reports) return reports.length > 0 ? reports : [{ event: 'usage' }];
  // Here /goal is the host's own command. Without its slash it is an ordinary message to us.
  const typed = prompt.replace(/^\s*\/(?=goal\s)/, '');
  if (typed !== prompt) watchBuiltInGoal(caller.session);
  return [{ event: 'prompt', text: typed }];
}

function answerWithoutEcho(reply: Reply, input: HookInput) {
  const hidden = { hookSpecificOutput: { hookEventName: input.hook, suppressOriginalPrompt: true } };
  return { ...answerPrompt(reply, input), ...(reply.handled && hidden) };
}

const stopPayload = z.object({
  last_assistant_message: text,
  permission_mode: text,
  background_tasks: z.nullish(z.array(z.object({ id: z.string(), type: text, status: text }))),
});

function stopped({ payload, caller, transcript }: HookInput): HostEvent[] {
  const { last_assistant_message, permission_mode, background_tasks } = stopPayload.parse(payload);
  const running = (kind: string) =>
    (background_tasks ?? []).filter(({ type, status }) => type === kind && status === 'running').map(({ id }) => id);
  const subagent = running('subagent').length > 0 ? 'subagent' : undefined;
  return [
    {
      event: 'turn_end',
      text: last_assistant_message,
      waiting: permission_mode === 'plan' ? 'plan' : subagent,
      jobs: running('shell'),
      rival: hasBuiltInGoal(caller.session, transcript) ? '/goal' : undefined,
    },
  ];
}

/** With no server the agent has no `odd_track`, so sending it back would only trap it. */
async function continueIfServed(reply: Reply, input: HookInput, send: (event: HostEvent) => Promise<Reply>) {
  const { session, cwd } = input.caller;
  const continues = reply.action === 'continue';
  if (reply.outcome === 'off' || reply.outcome === 'error' || isServed(session)) {
    // Any context continues the turn. Unlike a block, it reaches the model once and is not shown as a problem.
    return inform({ notice: reply.notice, context: continues ? reply.message : undefined }, input);
  }
  const { claudeWords } = await import('../../../flows/hosts/claude.ts');
  const { languageAt } = await import('../../settings/load.ts');
  const { serverDown, serverDownReason } = claudeWords[languageAt(disk, cwd)];
  const { notice } = continues ? await send({ event: 'error', reason: serverDownReason }) : reply;
  return tellUser({ notice: notice ? `${serverDown}\n${notice}` : serverDown });
}

function providerFailed({ payload }: HookInput): HostEvent[] {
  const { error, last_assistant_message } = z.object({ error: text, last_assistant_message: text }).parse(payload);
  return [{ event: 'error', reason: last_assistant_message || error }];
}
