import * as z from 'zod/mini';
import type { HeadlessRun, Launch, Printed } from '../host.ts';

/** Only its stream of events says which tools were refused. */
export function headless({ prompt, resume, args }: HeadlessRun): Launch {
  const hasFormat = args.some((arg) => arg.startsWith('--output-format'));
  const format = hasFormat ? [] : ['--output-format', 'stream-json', '--verbose'];
  return { argv: ['claude', '--print', ...format, ...(resume ? ['--resume', resume] : []), ...args], input: prompt };
}

const streamEvent = z.object({
  type: z.string(),
  subtype: z.optional(z.string()),
  tool_name: z.optional(z.string()),
  result: z.optional(z.string()),
  errors: z.optional(z.array(z.string())),
});

export function readOutput(line: string): Printed {
  const event = streamEvent.safeParse(fromJson(line)).data;
  if (!event) return { text: line };
  if (event.subtype === 'permission_denied') return { refused: event.tool_name };
  return event.type === 'result' ? { text: event.result ?? event.errors?.join('\n') } : {};
}

function fromJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
