import path from 'node:path';
import { copilotWords } from '../../../flows/hosts/copilot.ts';
import type { Setup } from '../host.ts';
import { commandLine, serverLaunch } from '../install/commands.ts';
import { hookEntries, serverEntry } from '../install/entries.ts';
import { Default } from '../install/file-edit.ts';
import { jsonEdit } from '../install/json.ts';
import { SERVER } from '../our-server.ts';
import { HOOKS } from './hook.ts';
import { copilotFolder } from './transcript.ts';

export function hooksFile(project?: string): string {
  return path.join(project ? path.join(project, '.github') : copilotFolder(), 'hooks', 'odd.json');
}

export const setup: Setup = {
  attach(place, project) {
    // A personal line is already in this machine's shell.
    const onWindows =
      place.scope === 'shared' ? commandLine({ ...place, platform: 'win32' }, 'hook', 'copilot') : undefined;
    const fields = (seconds: number) => ({ powershell: onWindows, timeoutSec: new Default(seconds) });
    const hooks = [{ path: ['version'], value: 1 }, ...hookEntries(place, 'copilot', HOOKS, fields)];
    const servers = project ? path.join(project, '.github', 'mcp.json') : path.join(copilotFolder(), 'mcp-config.json');
    // It would otherwise remember the empty list of tools from a project that is not set up.
    const server = {
      type: 'local',
      ...serverLaunch(place, 'copilot'),
      tools: new Default(['*']),
      disableToolCache: true,
    };
    return [
      jsonEdit(hooksFile(project), hooks, 'json'),
      jsonEdit(servers, [serverEntry(['mcpServers', SERVER], 'copilot', server)]),
    ];
  },
  steps: ({ language }) => [copilotWords[language].restart, copilotWords[language].noSlash],
};
