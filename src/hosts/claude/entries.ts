// What we write into Claude Code's settings, and how we know it again.
import * as z from 'zod/mini';
import type { Place } from '../host.ts';
import { hookGroup, matching } from '../install/hook-groups.ts';
import type { Entry } from '../install/json.ts';
import { shellLine } from '../install/place.ts';
import { HOOK_TOOL, SERVER } from '../our-server.ts';
import { COMMAND_HOOKS } from './hook.ts';
import { SERVER_HOOKS, toolPayload } from './server.ts';

/** Room for the auditor's 30 s. */
const TIMEOUT_SECONDS = 60;

const running = (command: string) =>
  z.object({ command: z.string(), args: z.tuple([z.string(), z.literal(command), z.literal('claude')]) });

export const ourCommandHook = running('hook');
export const ourServer = running('mcp');
const ourToolHook = z.object({ server: z.literal(SERVER), tool: z.literal(HOOK_TOOL) });
export const ourStatusLine = z.object({ command: z.string().check(z.regex(/^[^|;&]*odd\.cjs'? statusline$/)) });

/** Absolute paths in exec form work from any folder, with no `odd` on the PATH and no shell to quote for. */
export function hookEntries({ node, script }: Place): Entry[] {
  const command = { type: 'command', command: node, args: [script, 'hook', 'claude'], timeout: TIMEOUT_SECONDS };
  const input = Object.fromEntries(Object.keys(toolPayload.shape).map((key) => [key, `\${${key}}`]));
  const toolHook = { type: 'mcp_tool', server: SERVER, tool: HOOK_TOOL, input, timeout: TIMEOUT_SECONDS };
  return [
    ...Object.keys(COMMAND_HOOKS).map((event) => hookGroup(event, undefined, command, ourCommandHook)),
    ...Object.entries(SERVER_HOOKS).map(([event, { matcher }]) => hookGroup(event, matcher, toolHook, ourToolHook)),
  ];
}

export function serverEntry({ node, script }: Place, path: string[]): Entry {
  // With alwaysLoad the host waits for the server before the first request.
  const value = { type: 'stdio', command: node, args: [script, 'mcp', 'claude'], alwaysLoad: true };
  return { path, value, ours: matching(ourServer) };
}

export function statusLineCommand({ node, script }: Place): string {
  return shellLine([node, script, 'statusline']);
}

export function statusLineEntry(place: Place, unwanted: boolean): Entry {
  const value = { type: 'command', command: statusLineCommand(place) };
  return { path: ['statusLine'], value, ours: matching(ourStatusLine), unwanted };
}
