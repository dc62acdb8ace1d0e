import * as z from 'zod/mini';
import type { Usage } from '../../runtime/powers.ts';
import { count, parsedRow } from '../transcript.ts';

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
