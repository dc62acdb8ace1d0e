import path from 'node:path';
import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import type { EventOf } from '../../events.ts';
import { inputText } from '../delivery.ts';
import { endedJobsIn, outcomeOf } from './shell.ts';

export const toolPayload = z.object({ tool_name: z.string(), tool_input: z._default(z.looseObject({}), {}) });

export const resultPayload = z.extend(toolPayload, {
  tool_response: z.object({
    llmContent: z.catch(z.string(), ''),
    returnDisplay: z.optional(z.unknown()),
    error: z.optional(z.unknown()),
  }),
});
export type ToolResult = z.infer<typeof resultPayload>;

export type Call = Pick<EventOf<'tool'>, 'name' | 'command' | 'exit' | 'job' | 'digest'> & {
  cwd?: string;
  path?: string;
};

const EDITS = ['write_file', 'replace'];
const SEARCHES = ['read_many_files', 'glob', 'grep_search', 'list_directory'];

const knownInput = z.object({ command: inputText, dir_path: inputText, file_path: inputText });
/** Given a path that does not exist, Gemini edits the one file whose path ends that way, and shows which. */
const editShown = z.object({ filePath: z.string() });

/** One call, but for a list of jobs, which reports on each. */
export function callsOf({ tool_name: tool, tool_input, tool_response }: ToolResult, cwd: string): Call[] {
  const { command, dir_path = '.', file_path } = knownInput.parse(tool_input);
  const { llmContent, returnDisplay, error } = tool_response;
  if (tool === 'run_shell_command') {
    const outcome = error ? {} : outcomeOf(llmContent, returnDisplay);
    return [{ name: outcome.job ? 'job_start' : 'bash', command, cwd: path.resolve(cwd, dir_path), ...outcome }];
  }
  const ended = tool === 'list_background_processes' ? endedJobsIn(llmContent) : [];
  if (ended.length > 0) return ended.map((report) => ({ name: 'job_output', ...report }));
  const edited = editShown.safeParse(returnDisplay).data?.filePath ?? file_path;
  if (!error && EDITS.includes(tool)) return [{ name: 'edit', path: edited }];
  if (!error && tool === 'read_file') return [{ name: 'read', path: file_path }];
  const other = tool === 'ask_user' ? 'ask' : tool;
  return [{ name: SEARCHES.includes(tool) ? 'read' : other, digest: digest(JSON.stringify(tool_input)) }];
}
