// A payload does not say what the model replied, how a turn was cut short, or what it cost. The transcript does.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Waiting } from '../../events.ts';
import type { Usage } from '../../ports.ts';
import { homeFolder } from '../../system/home.ts';
import { count, follower, parsedRow, rowsAbout } from '../transcript.ts';
import { inputText as text } from '../translator.ts';

export const copilotFolder = () => process.env.COPILOT_HOME || path.join(homeFolder(), '.copilot');
export const sessionsFolder = () => path.join(copilotFolder(), 'session-state');
export const transcriptOf = (session: string) => path.join(sessionsFolder(), session, 'events.jsonl');

/** The fields that we read, of every kind of row. Headless, Copilot prints the same rows. */
export const anyRow = z.object({
  type: z.string(),
  id: z.string(),
  timestamp: z.string(),
  agentId: text,
  data: z.object({
    ...{ content: text, summary: text, message: text, source: text, newMode: text, status: text },
    ...{ model: text, selectedModel: text, newModel: text },
    usage: z.optional(z.object({ isByok: z.optional(z.boolean()) })),
    ...{ toolCallId: text, toolName: text, arguments: z.optional(z.unknown()), statusCode: z.optional(z.number()) },
    result: z.catch(z.optional(z.object({ content: z.string(), detailedContent: text })), undefined),
  }),
});
export type Row = z.infer<typeof anyRow>;

/** Says where a row is, as its text is not kept. */
type Place = { id: string; near: number };

export interface Progress {
  lastHookAt?: number;
  /** How the turn stands, and the row that says so. `working`: a tool has run, and the model is to go on. */
  last?: Place & { is: 'asked' | 'working' | 'replied' | 'aborted' | 'failed' };
  isPlanning?: boolean;
  hasOwnGoal?: boolean;
  compaction?: string;
  model?: string;
  /** The model is on a provider of the user's own, and not GitHub's. */
  isByok?: boolean;
  subagents: string[];
  /** When a job ends, Copilot reads its output for the model, in a call that fires no hook. */
  ownReads: (Place & { at: number; tool: string; input: unknown })[];
}

export const NO_PROGRESS: Progress = { subagents: [], ownReads: [] };
const OWN_READS_KEPT = 20;

const CHANGES: Record<string, (row: Row, before: Progress, near: number) => Partial<Progress>> = {
  'hook.start': ({ timestamp }) => ({ lastHookAt: Date.parse(timestamp) }),
  'user.message': ({ id }, _, near) => ({ last: { is: 'asked', id, near } }),
  'tool.execution_complete': ({ id }, _, near) => ({ last: { is: 'working', id, near } }),
  'assistant.message': ({ id }, _, near) => ({ last: { is: 'replied', id, near } }),
  'session.task_complete': ({ id }, _, near) => ({ last: { is: 'replied', id, near } }),
  'session.error': ({ id }, _, near) => ({ last: { is: 'failed', id, near } }),
  abort: ({ id }, _, near) => ({ last: { is: 'aborted', id, near }, subagents: [] }),
  'session.start': ({ data }) => ({ model: data.selectedModel }),
  'session.resume': ({ data }) => ({ ...NO_PROGRESS, last: undefined, model: data.selectedModel }),
  'session.model_change': ({ data }) => ({ model: data.newModel }),
  'session.usage_record': ({ data }) => ({ isByok: data.usage?.isByok ?? false }),
  'session.mode_changed': ({ data }) => ({ isPlanning: data.newMode === 'plan' }),
  'session.autopilot_objective_changed': ({ data }) => ({ hasOwnGoal: data.status === 'active' }),
  'session.compaction_complete': ({ id }) => ({ compaction: id }),
  'tool.execution_start'({ timestamp, data }, { ownReads }, near) {
    const { model, toolCallId: id = '', toolName: tool = '', arguments: input } = data;
    if (model || !/^read_(bash|powershell)$/.test(tool)) return {};
    return { ownReads: [...ownReads, { id, near, at: Date.parse(timestamp), tool, input }].slice(-OWN_READS_KEPT) };
  },
};

export function afterRow(before: Progress, stored: unknown, near = 0): Progress {
  const row = anyRow.safeParse(stored).data;
  if (!row) return before;
  if (!row.agentId) return { ...before, ...CHANGES[row.type]?.(row, before, near) };
  const others = before.subagents.filter((id) => id !== row.agentId);
  if (row.type === 'subagent.started') return { ...before, subagents: [...others, row.agentId] };
  return /^(subagent\.(completed|failed)|abort)$/.test(row.type) ? { ...before, subagents: others } : before;
}

export const progressOf = follower('copilot', NO_PROGRESS, afterRow);

/** Copilot writes its rows about 100 ms late, in order. One of them tells of the hook that is running. */
export async function progressOnce(file: string | undefined, isThere: (progress: Progress) => boolean) {
  for (let tries = 0; tries < 100 && !isThere(progressOf(file)); tries++) await sleep(25);
  return progressOf(file);
}

/** The row of this id, or those of this call. Others may name it as their parent, and even come before it. */
export function rowsAt({ id, near }: Place, file = ''): Row[] {
  const rows = rowsAbout(id, file, near).flatMap((row) => anyRow.safeParse(row).data ?? []);
  return rows.filter((row) => row.id === id || row.data.toolCallId === id);
}

export function waitingIn({ isPlanning, subagents }: Progress): Waiting | undefined {
  if (isPlanning) return 'plan';
  return subagents.length > 0 ? 'subagent' : undefined;
}

const usageRow = z.object({
  id: z.string(),
  timestamp: z.string(),
  data: z.object({
    usage: z.object({
      ...{ inputTokens: count, cacheReadTokens: count, cacheWriteTokens: count },
      ...{ outputTokens: count, reasoningTokens: count },
    }),
  }),
});

/** Subagents' too. Its input includes the cache, and its output the reasoning. */
export function usageIn(line: string): Usage | undefined {
  const row = line.startsWith('{"type":"session.usage_record"') ? usageRow.safeParse(parsedRow(line)).data : undefined;
  if (!row) return undefined;
  const { inputTokens, outputTokens, reasoningTokens: reasoning, ...cache } = row.data.usage;
  const { cacheReadTokens: cache_read, cacheWriteTokens: cache_write } = cache;
  const [input, output] = [Math.max(0, inputTokens - cache_read - cache_write), Math.max(0, outputTokens - reasoning)];
  return { id: row.id, at: Date.parse(row.timestamp), input, output, reasoning, cache_read, cache_write };
}
