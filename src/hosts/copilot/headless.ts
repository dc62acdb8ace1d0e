import * as z from 'zod/mini';
import type { HeadlessRun, Launch, Printed } from '../host.ts';
import { errorReason } from '../tool-calls.ts';
import { parsedRow } from '../transcript.ts';
import { anyRow } from './transcript.ts';

/** A prompt on stdin is what makes it headless. As text, its output would end in statistics and not in the error. */
export function headless({ prompt, resume, args }: HeadlessRun): Launch {
  const format = args.some((arg) => arg.startsWith('--output-format')) ? [] : ['--output-format', 'json'];
  return { argv: ['copilot', ...format, ...(resume ? [`--resume=${resume}`] : []), ...args], input: prompt };
}

const denial = z.object({ data: z.object({ error: z.object({ code: z.literal('denied') }) }) });

/** The tool of each call that has not ended. A refusal names only the call. */
const tools = new Map<string | undefined, string | undefined>();

export function readOutput(line: string): Printed {
  const printed = line.startsWith('{') ? parsedRow(line) : undefined;
  if (!printed) return { text: line };
  const { type, data } = anyRow.safeParse(printed).data ?? {};
  const tool = tools.get(data?.toolCallId);
  if (type === 'tool.execution_start') tools.set(data?.toolCallId, data?.toolName);
  if (type === 'tool.execution_complete') tools.delete(data?.toolCallId);
  if (type === 'session.error') return { text: errorReason(data?.message, data?.statusCode) };
  if (type === 'assistant.message') return { text: data?.content };
  return denial.safeParse(printed).success ? { refused: tool } : {};
}
