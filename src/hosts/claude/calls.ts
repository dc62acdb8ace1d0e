// Claude Code's tool calls and job notices, as events. Hooks and transcripts tell of them in the same terms.
import * as z from 'zod/mini';
import { SERVER } from '../our-server.ts';
import { type HarmlessTools, otherCall } from '../tool-calls.ts';
import { loggedOutput } from '../transcript.ts';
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

const EDITS = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'];

const HARMLESS: HarmlessTools = {
  read: 'Read Grep Glob LS LSP WebFetch WebSearch ListMcpResourcesTool ReadMcpResourceTool TaskOutput'.split(' '),
  ask: ['AskUserQuestion', 'ExitPlanMode'],
  // A subagent's calls are reported one by one.
  unsent: `TodoWrite TaskCreate TaskGet TaskList TaskUpdate ToolSearch Skill EnterPlanMode Agent Task ListAgents
    SendMessage ReportFindings CronCreate CronDelete CronList ScheduleWakeup`.split(/\s+/),
};

const knownInput = z.object({ command: inputText, file_path: inputText, notebook_path: inputText });

/** `odd init` asks for each of these fields of a response. */
export const knownResponse = z.object({
  interrupted: z.optional(z.boolean()),
  backgroundTaskId: inputText,
  returnCodeInterpretation: inputText,
  stdout: inputText,
  stderr: inputText,
  persistedOutputPath: inputText,
  taskId: inputText,
});

export function claudeCallEvents(call: ClaudeCall): HostEvent<'tool'>[] {
  const { id, tool, input, error } = call;
  if (tool.startsWith(OUR_TOOLS)) return [];
  const { command, file_path, notebook_path } = knownInput.safeParse(input).data ?? {};
  const response = knownResponse.safeParse(call.response).data ?? {};
  const told = { event: 'tool', id } as const;
  if (tool === 'Bash' || tool === 'PowerShell') {
    const end = error === undefined ? returnedWith(response) : failedWith(error, call.interrupted);
    return [{ ...told, command, shell: tool === 'PowerShell' ? 'powershell' : undefined, ...end }];
  }
  if (tool === 'Monitor' && response.taskId) return [{ ...told, name: 'job_start', command, job: response.taskId }];
  if (error === undefined && EDITS.includes(tool)) return [{ ...told, name: 'edit', path: file_path ?? notebook_path }];
  if (error === undefined && tool === 'Read') return [{ ...told, name: 'read', path: file_path }];
  return otherCall(call, HARMLESS);
}

const FOLDER_RESET = /\n?Shell cwd was reset to .*$/;

/** No field holds the exit status: it follows from whether the call failed, and with what. */
function returnedWith(response: Partial<z.infer<typeof knownResponse>>) {
  const { backgroundTaskId: job, interrupted, returnCodeInterpretation, persistedOutputPath: file } = response;
  if (job) return { name: 'job_start', job };
  // Status 1 from grep, test or diff is reported as a success with an explanation.
  const ended = { name: 'bash', exit: interrupted === false ? Number(Boolean(returnCodeInterpretation)) : undefined };
  if (response.stdout === undefined) return ended;
  // Of a long output the response keeps only the start.
  const whole = file ? loggedOutput(file) : undefined;
  const printed = [whole ?? response.stdout, response.stderr?.replace(FOLDER_RESET, '')];
  return { ...ended, output: printed.filter(Boolean).join('\n'), cut: file && whole === undefined ? true : undefined };
}

const FAILURE = /^Exit code ([1-9]\d*)\n?/;
const MIDDLE_CUT = /\n\.\.\. \[(\d+) characters truncated\] \.\.\.\n/;
/** A failure keeps about 30,000 characters from its start, and only then loses its middle. No file has the rest. */
const SURELY_WHOLE = 29_000;

function failedWith(error: string, interrupted = false) {
  const [heading, code] = FAILURE.exec(error) ?? [];
  if (!heading || interrupted) return { name: 'bash' };
  const length = error.length + Number(MIDDLE_CUT.exec(error)?.[1] ?? 0);
  const output = error.slice(heading.length).replace(FOLDER_RESET, '');
  return { name: 'bash', exit: Number(code), output, cut: length > SURELY_WHOLE || undefined };
}

const NOTICE = /<task-notification>[\s\S]*?<\/task-notification>/g;
/** The summary quotes the command, which may say anything, so only its end counts. A monitor's success has no number. */
const ENDING = /(?:exit(?: code)? (\d+)\)?|" stream ended)$/;
const LOG_CLOSING = /\[exited with code \d+\]\n?$/;

/**
 * A finished background task arrives as a prompt that no field tells from a typed one.
 * Returns what it says of shell jobs, or undefined if the prompt is the user's.
 */
export function jobReports(prompt: string): HostEvent<'tool'>[] | undefined {
  const notices = prompt.trimStart().startsWith('<task-notification>') ? prompt.match(NOTICE) : null;
  return notices?.flatMap((notice) => {
    const [, heading = '', summary = ''] = /^([\s\S]*?)<summary>([\s\S]*)<\/summary>/.exec(notice) ?? [];
    const job = /<task-id>(.+?)<\/task-id>/.exec(heading)?.[1];
    const ending = ENDING.exec(summary);
    if (!job || !ending) return [];
    const file = /<output-file>(.+?)<\/output-file>/.exec(heading)?.[1];
    const output = file && loggedOutput(file)?.replace(LOG_CLOSING, '').trimEnd();
    return [{ event: 'tool', name: 'job_output', job, exit: Number(ending[1] ?? 0), output }];
  });
}
