// Exit statuses, tokens, plan mode, provider errors and the built-in goal are in no payload, only in the transcript.
import * as z from 'zod/mini';
import type { Usage } from '../../ports.ts';
import { errorReason } from '../tool-calls.ts';
import { count, follower, parsedRow, rowsAbout } from '../transcript.ts';
import { text } from '../translator.ts';
import { type CommandEnd, commandEndIn, unlessOvertaken } from './calls.ts';

const COMMANDS_KEPT = 100;

interface Rollout {
  provider?: string;
  turn?: {
    id: string;
    /** In a subagent, the main agent's turn that set it to work. */
    root?: string;
    planning: boolean;
    /** Codex's own /goal started this turn, or was set during it. */
    pursuesGoal: boolean;
    ended?: true;
    error?: string;
  };
  commands: { id: string; near: number; startedAt: number }[];
  editedAt: number;
}

/** A name, or an object that holds the provider's status under such a name. */
export const errorKind = z.catch(
  z.union([
    z.string(),
    z.pipe(
      z.record(
        z.string(),
        z.object({ http_status_code: z.nullish(z.number()), httpStatusCode: z.nullish(z.number()) }),
      ),
      z.transform(
        (named) => Object.entries(named).map(([name, it]) => it.http_status_code ?? it.httpStatusCode ?? name)[0],
      ),
    ),
  ]),
  undefined,
);

const eventRow = z.object({
  type: z.literal('event_msg'),
  payload: z.discriminatedUnion('type', [
    z.object({
      type: z.literal('task_started'),
      turn_id: z.string(),
      root_turn_id: text,
      collaboration_mode_kind: text,
      turn_attribution: z.nullish(z.object({ turn_trigger: text })),
    }),
    z.object({
      type: z.literal(['task_complete', 'turn_aborted']),
      error: z.nullish(z.object({ message: text, codex_error_info: errorKind })),
    }),
    z.object({ type: z.literal('thread_goal_updated'), goal: z.object({ status: z.string() }) }),
    z.object({ type: z.literal('thread_settings_applied'), thread_settings: z.object({ model_provider_id: text }) }),
    z.object({
      type: z.literal('item_completed'),
      item: z.object({ type: z.string(), id: z.string(), status: text }),
      started_at_ms: z.nullish(z.number()),
      completed_at_ms: z.nullish(z.number()),
    }),
  ]),
});

export const rolloutOf = follower<Rollout>('codex', { commands: [], editedAt: 0 }, (state, row, near) => {
  const event = eventRow.safeParse(row).data?.payload;
  return event ? { ...state, ...changeBy(event, state, near) } : state;
});

function changeBy(
  event: z.infer<typeof eventRow>['payload'],
  { turn, commands }: Rollout,
  near: number,
): Partial<Rollout> {
  switch (event.type) {
    case 'task_started':
      return {
        turn: {
          id: event.turn_id,
          root: event.root_turn_id ?? undefined,
          planning: event.collaboration_mode_kind === 'plan',
          pursuesGoal: event.turn_attribution?.turn_trigger === 'goal',
        },
      };
    case 'task_complete':
    case 'turn_aborted': {
      const { message, codex_error_info: kind } = event.error ?? {};
      return { turn: turn && { ...turn, ended: true, error: errorReason(message, kind === 'other' ? '' : kind) } };
    }
    case 'thread_goal_updated':
      return { turn: turn && { ...turn, pursuesGoal: event.goal.status === 'active' } };
    case 'thread_settings_applied':
      return { provider: event.thread_settings.model_provider_id ?? undefined };
    case 'item_completed': {
      const { type, id, status } = event.item;
      if (type === 'FileChange' && status === 'completed') return { editedAt: event.completed_at_ms ?? 0 };
      if (type !== 'CommandExecution') return {};
      const command = { id, near, startedAt: event.started_at_ms ?? Number.MAX_SAFE_INTEGER };
      return { commands: [...commands, command].slice(-COMMANDS_KEPT) };
    }
  }
}

const itemRow = z.object({ payload: z.object({ type: z.literal('item_completed'), item: z.unknown() }) });

export function commandEndOf(id: string, transcript: string | undefined): CommandEnd | undefined {
  const { commands, editedAt } = rolloutOf(transcript);
  const command = commands.findLast((each) => each.id === id);
  if (!command || !transcript) return undefined;
  const rows = rowsAbout(id, transcript, command.near);
  const end = rows.flatMap((row) => commandEndIn(itemRow.safeParse(row).data?.payload.item) ?? []).at(-1);
  return end && unlessOvertaken(end, command.startedAt, editedAt);
}

interface Totals {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
  reasoning: number;
}

/** Codex's input includes the cached tokens, and its output the reasoning. */
export function apart({ input, cacheRead, cacheWrite, output, reasoning }: Totals): Usage {
  return {
    input: Math.max(0, input - cacheRead - cacheWrite),
    output: Math.max(0, output - reasoning),
    reasoning,
    cache_read: cacheRead,
    cache_write: cacheWrite,
  };
}

const usageRow = z.object({
  type: z.literal('token_usage_record'),
  timestamp: z.string(),
  payload: z.object({
    response_id: z.nullish(z.string()),
    usage: z.object({
      input_tokens: count,
      cached_input_tokens: count,
      cache_write_input_tokens: count,
      output_tokens: count,
      reasoning_output_tokens: count,
    }),
  }),
});

export function usageIn(line: string): Usage | undefined {
  const row = line.includes('"token_usage_record"') ? usageRow.safeParse(parsedRow(line)).data : undefined;
  if (!row) return undefined;
  const { response_id, usage } = row.payload;
  return {
    id: response_id,
    at: Date.parse(row.timestamp),
    ...apart({
      input: usage.input_tokens,
      cacheRead: usage.cached_input_tokens,
      cacheWrite: usage.cache_write_input_tokens,
      output: usage.output_tokens,
      reasoning: usage.reasoning_output_tokens,
    }),
  };
}
