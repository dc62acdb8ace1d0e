// Codex's tool calls, as events.
import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import { SERVER } from '../our-server.ts';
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
  end?: Pick<HostEvent<'tool'>, 'exit'>;
}

const RUNS_PATCH = /(^|[;&|]) *apply_patch\b/m;
const PATCHED_FILE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.*\S)/gm;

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
  const name = tool === QUESTION || tool === OPEN_QUESTION ? 'ask' : tool;
  return [{ ...told, name, digest: digest(JSON.stringify(input ?? null)) }];
}

function patchedFiles(patch: string): string[] {
  return [...patch.matchAll(PATCHED_FILE)].flatMap(([, file]) => file ?? []);
}
