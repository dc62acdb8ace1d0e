// Gemini CLI's tool calls, as events.
import path from 'node:path';
import * as z from 'zod/mini';
import { SERVER } from '../our-server.ts';
import { foreignShell, type HarmlessTools, otherCall } from '../tool-calls.ts';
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

export const QUESTION = 'ask_user';

const HARMLESS: HarmlessTools = {
  read: `read_file read_many_files glob grep_search list_directory web_fetch google_web_search get_internal_docs
    list_mcp_resources read_mcp_resource list_background_processes read_background_output`.split(/\s+/),
  ask: [QUESTION, 'exit_plan_mode'],
  // A subagent's calls are reported one by one.
  unsent: `write_todos update_topic activate_skill enter_plan_mode invoke_agent complete_task tracker_create_task
    tracker_update_task tracker_get_task tracker_list_tasks tracker_add_dependency tracker_visualize`.split(/\s+/),
};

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
    const line = { command, shell: foreignShell(), cwd: path.resolve(cwd, dir_path) };
    return [{ event, name: outcome.job ? 'job_start' : 'bash', ...line, ...outcome }];
  }
  const ended = tool === 'list_background_processes' ? endedJobsIn(llmContent) : [];
  if (ended.length > 0) return ended.map((report) => ({ event, name: 'job_output', ...report }));
  const edited = editShown.safeParse(returnDisplay).data?.filePath ?? file_path;
  if (!error && EDITS.includes(tool)) return [{ event, name: 'edit', path: edited }];
  if (!error && tool === 'read_file') return [{ event, name: 'read', path: file_path }];
  return otherCall({ tool, input }, HARMLESS);
}
