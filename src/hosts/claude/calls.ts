// Claude Code's tool calls and job notices, as events. Hooks and transcripts tell of them in the same terms.
import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import { SERVER } from '../our-server.ts';
import { type HostEvent, inputText } from '../translator.ts';

export const OUR_TOOLS = `mcp__${SERVER}__`;

export interface ClaudeCall {
  id: string;
  tool: string;
  input: unknown;
  /** A hook's `tool_response`, or a transcript's `toolUseResult`. */
  response?: unknown;
  /** Only for a call that failed: what the agent was told. */
  error?: string;
  /** The user ended it. */
  interrupted?: boolean;
}

const EDITS = ['Edit', 'Write', 'NotebookEdit'];
const SEARCHES = ['Grep', 'Glob'];

const knownInput = z.object({ command: inputText, file_path: inputText, notebook_path: inputText });

const shellResponse = z.object({
  interrupted: z.optional(z.boolean()),
  backgroundTaskId: inputText,
  returnCodeInterpretation: inputText,
});

export function claudeCallEvents(call: ClaudeCall): HostEvent<'tool'>[] {
  const { id, tool, input, error } = call;
  if (tool.startsWith(OUR_TOOLS)) return [];
  const { command, file_path, notebook_path } = knownInput.safeParse(input).data ?? {};
  const told = { event: 'tool', id } as const;
  if (tool === 'Bash' || tool === 'PowerShell') {
    return [{ ...told, command, shell: tool === 'PowerShell' ? 'powershell' : undefined, ...endOf(call) }];
  }
  if (error === undefined && EDITS.includes(tool)) return [{ ...told, name: 'edit', path: file_path ?? notebook_path }];
  if (error === undefined && tool === 'Read') return [{ ...told, name: 'read', path: file_path }];
  const other = tool === 'AskUserQuestion' ? 'ask' : tool;
  return [{ ...told, name: SEARCHES.includes(tool) ? 'read' : other, digest: digest(JSON.stringify(input ?? null)) }];
}

/** No field holds the exit status: it follows from whether the call failed, and with what. */
function endOf({ response, error, interrupted }: ClaudeCall) {
  if (error !== undefined) {
    const code = /^Exit code ([1-9]\d*)/.exec(error)?.[1];
    return { name: 'bash', exit: code && !interrupted ? Number(code) : undefined };
  }
  const result = shellResponse.safeParse(response).data;
  if (result?.backgroundTaskId) return { name: 'job_start', job: result.backgroundTaskId };
  if (result?.interrupted !== false) return { name: 'bash' };
  // Status 1 from grep, test or diff is reported as a success with an explanation.
  return { name: 'bash', exit: result.returnCodeInterpretation ? 1 : 0 };
}

const NOTICE = /<task-notification>[\s\S]*?<\/task-notification>/g;

/**
 * A finished background task arrives as a prompt that no field tells from a typed one.
 * Returns what it says of shell jobs, or undefined if the prompt is the user's.
 */
export function jobReports(prompt: string): HostEvent<'tool'>[] | undefined {
  const notices = prompt.trimStart().startsWith('<task-notification>') ? prompt.match(NOTICE) : null;
  return notices?.flatMap((notice) => {
    const job = /<task-id>(.+?)<\/task-id>/.exec(notice)?.[1];
    // The summary quotes the command, which may say anything, so only its end counts.
    const exit = /exit code (\d+)\)?$/.exec(/<summary>([\s\S]*)<\/summary>/.exec(notice)?.[1] ?? '')?.[1];
    return job && exit ? [{ event: 'tool', name: 'job_output', job, exit: Number(exit) }] : [];
  });
}
