import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import type { EventOf } from '../../events.ts';
import { inputText } from '../delivery.ts';
import { rolloutOf } from './rollout.ts';

export const toolPayload = z.object({
  tool_name: z.string(),
  tool_use_id: z.string(),
  tool_input: z.optional(z.unknown()),
  tool_response: z.optional(z.unknown()),
});

export const QUESTION = 'request_user_input';
/** This one returns at once, and its answer is the user's next message. */
export const OPEN_QUESTION = 'request_user_input_async';

const RUNS_PATCH = /(^|[;&|]) *apply_patch\b/m;
const PATCHED_FILE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.*\S)/gm;

const knownInput = z.catch(z.object({ command: inputText, path: inputText }), { command: undefined, path: undefined });

type Call = Pick<EventOf<'tool'>, 'name' | 'command' | 'path' | 'exit' | 'digest'>;

/** One call, but for a shell line that also applies a patch. */
export function callsOf(
  { tool_name: tool, tool_use_id: id, tool_input }: z.infer<typeof toolPayload>,
  transcript: string | undefined,
): Call[] {
  const { command, path } = knownInput.parse(tool_input);
  if (tool === 'Bash') {
    const patches = command && RUNS_PATCH.test(command) ? [editBy(command)] : [];
    return [...patches, { name: 'bash', command, exit: exitOf(id, transcript) }];
  }
  if (tool === 'view_image') return [{ name: 'read', path }];
  if (tool === 'apply_patch') return [editBy(command ?? '')];
  const name = tool === QUESTION || tool === OPEN_QUESTION ? 'ask' : tool;
  return [{ name, digest: digest(JSON.stringify(tool_input ?? null)) }];
}

function editBy(patch: string): Call {
  return { name: 'edit', path: [...patch.matchAll(PATCHED_FILE)].flatMap(([, file]) => file ?? []) };
}

function exitOf(id: string, transcript: string | undefined): number | undefined {
  const { commands, editedAt } = rolloutOf(transcript);
  const command = commands.findLast((each) => each.id === id);
  // A long command is reported only when the agent collects it, which would hide the edits made since its start.
  return command?.exit === 0 && editedAt > command.startedAt ? undefined : command?.exit;
}
