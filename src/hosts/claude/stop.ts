// The end of a turn: what will wake the agent again, and whether it can be sent back.
import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import { lines } from '../../common/text.ts';
import type { Reply, Waiting } from '../../events.ts';
import { notes } from '../../system/cache.ts';
import { disk } from '../../system/disk.ts';
import { isRunning } from '../agent-process.ts';
import { type HookInput, type HostEvent, inform, notDelivered, tellUser, text } from '../translator.ts';
import { hasBuiltInGoal } from './transcript.ts';

/** The longest that the agent can put itself to sleep for. A reminder for next week is not what it waits for. */
const SLEEP_MS = 61 * 60_000;

/** Background tasks that always end, and then wake the agent. A command may never end, so the runtime judges those. */
const AWAITED: Record<string, Waiting> = { subagent: 'subagent', workflow: 'subagent', 'MCP task': 'job' };
const COMMANDS = ['shell', 'monitor'];

const stopPayload = z.object({
  last_assistant_message: text,
  permission_mode: text,
  background_tasks: z.nullish(z.array(z.object({ id: z.string(), type: text, status: text }))),
  session_crons: z.nullish(z.array(z.object({ prompt: text, next_fire_at: z.nullish(z.number()) }))),
});

export function readStop({ payload, caller, transcript }: HookInput): HostEvent[] {
  const { last_assistant_message, permission_mode, background_tasks, session_crons } = stopPayload.parse(payload);
  const running = (background_tasks ?? []).filter(({ status }) => status === 'running' || status === 'pending');
  const wakeUps = session_crons ?? [];
  noteWakeUps(
    caller.session,
    wakeUps.flatMap(({ prompt }) => prompt ?? []),
  );
  const [task] = running.flatMap(({ type }) => AWAITED[type ?? ''] ?? []);
  const wakeUp = wakeUps.some(({ next_fire_at }) => (next_fire_at ?? 0) < Date.now() + SLEEP_MS) ? 'job' : undefined;
  return [
    {
      event: 'turn_end',
      text: last_assistant_message,
      waiting: permission_mode === 'plan' ? 'plan' : (task ?? wakeUp),
      jobs: running.filter(({ type }) => COMMANDS.includes(type ?? '')).map(({ id }) => id),
      rival: hasBuiltInGoal(caller.session, transcript) ? '/goal' : undefined,
    },
  ];
}

/** Digests of the prompts that are scheduled in each session. */
const scheduled = notes<string[]>('claude-wake-ups');

/** A payload clips a prompt at 1,000 characters. */
const promptDigest = (prompt: string) => digest(prompt.trim().slice(0, 900));

function noteWakeUps(session: string, prompts: string[]): void {
  if (prompts.length > 0) scheduled.set(session, prompts.map(promptDigest));
  else if (scheduled.get(session)) scheduled.delete(session);
}

/** The agent writes a wake-up's prompt itself, and no field tells it from a message of the user's. */
export function isWakeUp(session: string, prompt: string): boolean {
  return scheduled.get(session)?.includes(promptDigest(prompt)) ?? false;
}

/** With no server the agent has no `odd_track`, so sending it back would only trap it. */
export async function continueIfServed(reply: Reply, input: HookInput, send: (event: HostEvent) => Promise<Reply>) {
  const { session, cwd } = input.caller;
  const continues = reply.action === 'continue';
  if (reply.outcome === 'off' || reply.outcome === 'error' || isServed(session)) {
    // Any context continues the turn. Unlike a block, it reaches the model once and is not shown as a problem.
    return inform({ notice: reply.notice, context: continues ? reply.message : undefined }, input);
  }
  const { claudeWords } = await import('../../../flows/hosts/claude.ts');
  const { languageAt } = await import('../../settings/load.ts');
  const { serverDown, serverDownReason } = claudeWords[languageAt(disk, cwd)];
  const notices = continues ? [] : [reply.notice];
  for (const event of continues ? notDelivered(serverDownReason) : []) notices.push((await send(event)).notice);
  return tellUser({ notice: lines(serverDown, ...notices) });
}

/** The process that last served each session. Stop is a command hook, so it runs even when that one does not. */
const servers = notes<number>('claude-server');

let lastNoted: string | undefined;

/** Each prompt notes it. A tool call need only if this process has yet to, as after a restart in mid-turn. */
export function noteServing(session: string, atPrompt: boolean): void {
  if (atPrompt || session !== lastNoted) servers.set(session, process.pid);
  lastNoted = session;
}

function isServed(session: string): boolean {
  // Hooks that a team shares are all commands, so the server hears none of them.
  return process.env.ODD_SCOPE === 'shared' || isRunning(servers.get(session));
}
