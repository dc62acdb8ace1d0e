// Codex's tool calls, as events.
import * as z from 'zod/mini';
import { SERVER } from '../our-server.ts';
import { foreignShell, type HarmlessTools, otherCall, patchedFiles } from '../tool-calls.ts';
import { type HostEvent, inputText } from '../translator.ts';

export const OUR_TOOLS = `mcp__${SERVER}__`;

export const QUESTION = 'request_user_input';
/** This one returns at once, and its answer is the user's next message. */
export const OPEN_QUESTION = 'request_user_input_async';

/** In the hooks' terms: a command is `Bash`, and both it and `apply_patch` have the input `{ command }`. */
export interface CodexCall {
  id: string;
  tool: string;
  input: unknown;
  /** How a command ended, which only the transcript knows. */
  end?: CommandEnd;
}

export type CommandEnd = Pick<HostEvent<'tool'>, 'exit' | 'output' | 'shell'>;

const HARMLESS: HarmlessTools = {
  read: ['web_search', 'list_mcp_resources', 'list_mcp_resource_templates', 'read_mcp_resource'],
  ask: [QUESTION, OPEN_QUESTION],
  // A subagent's calls are reported one by one.
  unsent: `update_plan tool_search list_agent_models spawn_agent wait_agent send_input send_message list_agents
    resume_agent interrupt_agent close_agent`.split(/\s+/),
};

const RUNS_PATCH = /(^|[;&|]) *apply_patch\b/m;

const knownInput = z.object({ command: inputText, path: inputText });

/** One event, but for a shell line that also applies a patch. */
export function codexCallEvents({ id, tool, input, end }: CodexCall): HostEvent<'tool'>[] {
  if (tool.startsWith(OUR_TOOLS)) return [];
  const { command = '', path } = knownInput.safeParse(input).data ?? {};
  const told = { event: 'tool', id } as const;
  const edit = () => ({ ...told, name: 'edit', path: patchedFiles(command) });
  if (tool === 'Bash')
    return [...(RUNS_PATCH.test(command) ? [edit()] : []), { ...told, name: 'bash', command, ...end }];
  if (tool === 'view_image') return [{ ...told, name: 'read', path }];
  if (tool === 'apply_patch') return [edit()];
  return otherCall({ id, tool, input }, HARMLESS);
}

const commandItem = z.object({
  type: z.literal('CommandExecution'),
  /** The shell, its flag and the line. */
  command: z.catch(z.array(z.string()), []),
  exit_code: z.nullish(z.number()),
  /** Of a long output it keeps both ends. A hook gets less, and of a slow command only the last part. */
  aggregated_output: inputText,
});

/** How a command ended, from the `item` of a transcript's `item_completed` row. */
export function commandEndIn(item: unknown): CommandEnd | undefined {
  const ran = commandItem.safeParse(item).data;
  return (
    ran && { exit: ran.exit_code ?? undefined, output: ran.aggregated_output, shell: foreignShell(ran.command[0]) }
  );
}

/** A long command is reported only when the agent collects it, which would hide the edits made since its start. */
export function unlessOvertaken(end: CommandEnd, startedAt: number, editedAt: number): CommandEnd {
  return end.exit === 0 && editedAt > startedAt ? { ...end, exit: undefined } : end;
}
