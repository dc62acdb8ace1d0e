// A payload does not say whether the model answered, who called a tool, or what it cost. The chat's transcript does.
import path from 'node:path';
import * as z from 'zod/mini';
import { isOwnMessage } from '../../common/own-messages.ts';
import type { Transcripts, Usage } from '../../ports.ts';
import { count, follower, parsedRow, rowsAbout, transcriptsIn } from '../transcript.ts';

// Gemini writes these into the history itself.
const AFTER_SUMMARY = 'Got it. Thanks for the additional context!';
export const LEFT_PLAN_MODE = 'User has manually exited Plan Mode';

interface Chat {
  /** The model's message, while nothing has come after it. */
  reply?: { id: string; near: number; tools: string[] };
  /** Tells one compaction from the next. */
  summary?: string;
  /** When the user last left plan mode by hand. */
  leftPlanModeAt?: number;
}

const parts = z.pipe(
  z.array(z.object({ text: z.optional(z.string()) })),
  z.transform((list) => list.map(({ text }) => text ?? '').join('')),
);

const messageRow = z.object({
  id: z.string(),
  timestamp: z.string(),
  type: z.enum(['user', 'gemini']),
  content: z.union([z.string(), parts]),
  toolCalls: z._default(z.array(z.object({ name: z.string() })), []),
});

const rewindRow = z.object({ $rewindTo: z.string() });

export const chatOf = follower<Chat>('gemini', {}, (chat, row, near) => {
  const message = messageRow.safeParse(row).data;
  if (!message) return rewindRow.safeParse(row).success ? { ...chat, reply: undefined } : chat;
  const { id, type, content: text, toolCalls, timestamp } = message;
  if (type === 'gemini') {
    const reply = { id, near, tools: toolCalls.map(({ name }) => name) };
    return { ...chat, reply, summary: text === AFTER_SUMMARY ? id : chat.summary };
  }
  const leftPlanModeAt = text.startsWith(LEFT_PLAN_MODE) ? Date.parse(timestamp) : chat.leftPlanModeAt;
  return { ...chat, reply: undefined, leftPlanModeAt };
});

export function textOf({ id, near }: NonNullable<Chat['reply']>, transcript: string): string {
  const messages = rowsAbout(id, transcript, near).flatMap((row) => messageRow.safeParse(row).data ?? []);
  return messages.findLast((message) => message.id === id)?.content ?? '';
}

/** What Gemini puts around the words that the user typed. */
const ADDED = /^<hook_context>[^<]*<\/hook_context>\s*|\s*--- Content from referenced files ---[\s\S]*/g;
const JOB_NOTICE = '<background_output>';

/** The user's words in a prompt, or our own message. A job's notice has neither. */
export function typedIn(prompt: string): string | undefined {
  const typed = prompt.replace(ADDED, '');
  // When several hooks send the agent back, their reasons are joined, and ours need not be the first.
  return typed.includes(JOB_NOTICE) ? undefined : (typed.split('\n').find(isOwnMessage) ?? typed);
}

/** The session's own transcript, and one for each of its subagents. */
export function transcriptsOf(main: string, session: string): Transcripts {
  return { files: () => [main, ...transcriptsIn(path.join(path.dirname(main), session))], usageIn };
}

const usageRow = z.object({
  id: z.string(),
  timestamp: z.string(),
  tokens: z.object({ input: count, cached: count, tool: count, output: count, thoughts: count }),
});

function usageIn(line: string): Usage | undefined {
  const row = line.includes('"tokens":{') ? usageRow.safeParse(parsedRow(line)).data : undefined;
  if (!row) return undefined;
  const { input, cached, tool, output, thoughts } = row.tokens;
  const at = Date.parse(row.timestamp);
  return { id: row.id, at, input: Math.max(0, input - cached) + tool, output, reasoning: thoughts, cache_read: cached };
}
