import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import type { EventOf } from '../../events.ts';
import { inputText } from '../delivery.ts';
import { common } from './payload.ts';

const field = z._default(z.string(), '');

/** The host fills in each key from its payload, as a string. We never ask for a successful call's output. */
export const toolPayload = z.extend(common, {
  hook_event_name: z.string(),
  tool_name: z.string(),
  tool_use_id: field,
  tool_input: field,
  error: field,
  is_interrupt: field,
  'tool_response.interrupted': field,
  'tool_response.backgroundTaskId': field,
  'tool_response.returnCodeInterpretation': field,
});
type ToolPayload = z.infer<typeof toolPayload>;

const EDITS = ['Edit', 'Write', 'NotebookEdit'];
const SEARCHES = ['Grep', 'Glob'];

const anyInput = z.looseObject({});
const knownInput = z.object({ command: inputText, file_path: inputText, notebook_path: inputText });

export function inputOf(call: ToolPayload): object {
  return anyInput.parse(JSON.parse(call.tool_input || '{}'));
}

export function callOf(
  call: ToolPayload,
): Pick<EventOf<'tool'>, 'name' | 'command' | 'shell' | 'path' | 'exit' | 'job' | 'digest'> {
  const { tool_name: tool } = call;
  const { command, file_path, notebook_path } = knownInput.parse(inputOf(call));
  if (tool === 'Bash' || tool === 'PowerShell') {
    const line = { command, shell: tool === 'PowerShell' ? 'powershell' : undefined };
    const job = call['tool_response.backgroundTaskId'];
    return job ? { ...line, name: 'job_start', job } : { ...line, name: 'bash', exit: exitOf(call) };
  }
  if (call.hook_event_name === 'PostToolUse') {
    if (EDITS.includes(tool)) return { name: 'edit', path: file_path ?? notebook_path };
    if (tool === 'Read') return { name: 'read', path: file_path };
  }
  const other = tool === 'AskUserQuestion' ? 'ask' : tool;
  return { name: SEARCHES.includes(tool) ? 'read' : other, digest: digest(call.tool_input) };
}

/** No field holds the exit status: it follows from which event fired, and with what. */
function exitOf(call: ToolPayload): number | undefined {
  if (call.hook_event_name === 'PostToolUseFailure') {
    const code = /^Exit code ([1-9]\d*)/.exec(call.error)?.[1];
    return code && call.is_interrupt !== 'true' ? Number(code) : undefined;
  }
  if (call['tool_response.interrupted'] !== 'false') return undefined;
  // Status 1 from grep, test or diff is reported as a success with an explanation.
  return call['tool_response.returnCodeInterpretation'] ? 1 : 0;
}
