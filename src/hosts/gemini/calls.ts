// Gemini CLI's tool calls, as events.
import path from 'node:path';
import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import { SERVER } from '../our-server.ts';
import { type HostEvent, inputText } from '../translator.ts';
import { endedJobsIn, outcomeOf } from './shell.ts';

export const OUR_TOOLS = `mcp_${SERVER}_`;

export interface GeminiCall {
  tool: string;
  input: unknown;
  /** What the model is told, what the user is shown, and the error of a call that failed. */
  response: { llmContent: string; returnDisplay?: unknown; error?: unknown };
  /** The session's folder. */
  cwd: string;
}

const EDITS = ['write_file', 'replace'];
const SEARCHES = ['read_many_files', 'glob', 'grep_search', 'list_directory'];

const knownInput = z.object({ command: inputText, dir_path: inputText, file_path: inputText });
/** Given a path that does not exist, Gemini edits the one file whose path ends that way, and shows which. */
const editShown = z.object({ filePath: z.string() });

/** One event, but for a list of jobs, which reports on each. */
export function geminiCallEvents({ tool, input, response, cwd }: GeminiCall): HostEvent<'tool'>[] {
  if (tool.startsWith(OUR_TOOLS)) return [];
  const { command, dir_path = '.', file_path } = knownInput.safeParse(input).data ?? {};
  const { llmContent, returnDisplay, error } = response;
  const event = 'tool';
  if (tool === 'run_shell_command') {
    const outcome = error ? {} : outcomeOf(llmContent, returnDisplay);
    return [{ event, name: outcome.job ? 'job_start' : 'bash', command, cwd: path.resolve(cwd, dir_path), ...outcome }];
  }
  const ended = tool === 'list_background_processes' ? endedJobsIn(llmContent) : [];
  if (ended.length > 0) return ended.map((report) => ({ event, name: 'job_output', ...report }));
  const edited = editShown.safeParse(returnDisplay).data?.filePath ?? file_path;
  if (!error && EDITS.includes(tool)) return [{ event, name: 'edit', path: edited }];
  if (!error && tool === 'read_file') return [{ event, name: 'read', path: file_path }];
  const other = tool === 'ask_user' ? 'ask' : tool;
  return [{ event, name: SEARCHES.includes(tool) ? 'read' : other, digest: digest(JSON.stringify(input ?? null)) }];
}
