// Copilot CLI's tool calls, as events. Its hooks give some tools Claude Code's names, and its transcripts their own.
import * as z from 'zod/mini';
import { SERVER } from '../our-server.ts';
import { foreignShell, type HarmlessTools, otherCall, patchedFiles } from '../tool-calls.ts';
import { loggedOutput } from '../transcript.ts';
import { type HostEvent, inputText } from '../translator.ts';

/** Each by name, since another server's name may begin as ours does. */
export const OUR_TOOLS = ['odd_track', 'create_goal', 'get_goal', 'update_goal'].map((tool) => `${SERVER}-${tool}`);

const SHELLS = ['Bash', 'bash', 'powershell'];
const EDITS = ['Write', 'Edit', 'create', 'edit', 'str_replace_editor', 'apply_patch'];
const JOB_TOOL = /^(read|stop)_(bash|powershell)$/;

const HARMLESS: HarmlessTools = {
  read: `Read Grep Glob WebFetch WebSearch view grep rg glob web_fetch web_search list_bash list_powershell
    fetch_copilot_cli_documentation session_store_sql`.split(/\s+/),
  ask: ['AskUserQuestion', 'ask_user', 'exit_plan_mode'],
  // A subagent's calls are reported one by one. `sql` holds the agent's to-do list.
  unsent: `Agent TodoWrite task update_todo sql skill report_intent task_complete read_agent list_agents
    write_agent`.split(/\s+/),
};

const knownInput = z.object({ command: inputText, path: inputText, shellId: inputText });

/** `told` is what the model got from a call that went through, as a command does whatever its exit status. */
export function copilotCallEvents(tool: string, input: unknown, told: string | undefined): HostEvent<'tool'>[] {
  if (OUR_TOOLS.includes(tool)) return [];
  const { command, path, shellId } = knownInput.safeParse(input).data ?? {};
  const event = 'tool';
  if (SHELLS.includes(tool)) {
    const job = RUNNING.exec(told ?? '')
      ?.slice(1)
      .join('');
    const line = { command, shell: foreignShell(tool === 'Bash' ? undefined : tool) };
    return [job ? { event, name: 'job_start', ...line, job } : { event, name: 'bash', ...line, ...endIn(told) }];
  }
  if (told === undefined) return otherCall({ tool, input }, HARMLESS);
  if (JOB_TOOL.test(tool) && !RUNNING.test(told)) return [{ event, name: 'job_output', job: shellId, ...endIn(told) }];
  if (JOB_TOOL.test(tool)) return [{ event, name: 'read' }];
  if (tool === 'Read' || tool === 'view' || command === 'view') return [{ event, name: 'read', path }];
  if (EDITS.includes(tool))
    return [{ event, name: 'edit', path: typeof input === 'string' ? patchedFiles(input) : path }];
  return otherCall({ tool, input }, HARMLESS);
}

// The last line of what the model is told is Copilot's own.
const RUNNING =
  /<(?:detached )?command (?:started in [a-z ]+ with shellId: (.+)|with shellId: (.+?) (?:is still running|moved to background).*)>$/;
const ENDED = /(?:^|\n)<(?:detached command with )?shellId: .+ completed with exit code (-?\d+)>$/;
const SAVED = /^Output too large to read at once .*? Saved to: (.*copilot-tool-output.*)/;

function endIn(told = ''): Pick<HostEvent<'tool'>, 'exit' | 'output'> {
  const status = ENDED.exec(told);
  if (!status) return {};
  const file = SAVED.exec(told)?.[1];
  return { exit: Number(status[1]), output: (file ? loggedOutput(file) : told)?.replace(ENDED, '') };
}
