import * as z from 'zod/mini';
import { digest } from '../../digest.ts';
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

const PATCHED_FILE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.*\S)/gm;

const knownInput = z.catch(z.object({ command: inputText, path: inputText }), { command: undefined, path: undefined });

export function callOf(
  { tool_name: tool, tool_use_id: id, tool_input }: z.infer<typeof toolPayload>,
  transcript: string | undefined,
): Pick<EventOf<'tool'>, 'name' | 'command' | 'path' | 'exit' | 'digest'> {
  const { command, path } = knownInput.parse(tool_input);
  if (tool === 'Bash') return { name: 'bash', command, exit: exitOf(id, transcript) };
  if (tool === 'view_image') return { name: 'read', path };
  if (tool === 'apply_patch') {
    return { name: 'edit', path: [...(command ?? '').matchAll(PATCHED_FILE)].flatMap(([, file]) => file ?? []) };
  }
  const name = tool === QUESTION || tool === OPEN_QUESTION ? 'ask' : tool;
  return { name, digest: digest(JSON.stringify(tool_input ?? null)) };
}

function exitOf(id: string, transcript: string | undefined): number | undefined {
  const { commands, editedAt } = rolloutOf(transcript);
  const command = commands.findLast((each) => each.id === id);
  // A long command is reported only when the agent collects it, which would hide the edits made since its start.
  return command?.exit === 0 && editedAt > command.startedAt ? undefined : command?.exit;
}
