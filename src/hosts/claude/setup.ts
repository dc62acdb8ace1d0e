import path from 'node:path';
import { claudeWords } from '../../../flows/hosts/claude.ts';
import type { Place, Setup } from '../host.ts';
import { commandLine, kindOfLine, serverLaunch } from '../install/commands.ts';
import { HOOK_SECONDS, hookEntries, hookGroup, serverEntry } from '../install/entries.ts';
import { Default, type FileEdit } from '../install/file-edit.ts';
import { at, type Entry, jsonEdit, readJson } from '../install/json.ts';
import { commandFile, MARK } from '../install/text.ts';
import { HOOK_TOOL, SERVER } from '../our-server.ts';
import type { HookTable } from '../translator.ts';
import { USER_HOOK_INPUT } from '../twin.ts';
import { COMMAND_HOOKS, TOOL_HOOKS } from './hook.ts';
import { localSettings, sharedSettings, stateFiles, userFolder, userSettings } from './locations.ts';
import { SERVER_HOOKS, toolPayload } from './server.ts';

/** Claude Code itself redraws the status line only when the conversation moves, not after a pause or a hand edit. */
const REFRESH_SECONDS = 5;

export const setup: Setup = {
  attach: (place, project) =>
    project && place.scope === 'shared' ? forTeam(place, project) : personalEdits(place, project),

  // A command in the user's own folder would hide any project's of the same name.
  extras(place) {
    const { commands, commandBody } = claudeWords[place.language];
    const settings = place.scope === 'global' ? userSettings() : localSettings(place.project);
    const folder = place.scope === 'global' ? userFolder() : path.dirname(settings);
    return [
      { ...plainJson(settings, [statusLineEntry(place)]), unwanted: hasOwnStatusLine(place) },
      ...Object.entries(commands).flatMap(([name, description]) =>
        commandFileEdits(path.join(folder, 'commands', `${name}.md`), description, commandBody),
      ),
    ];
  },

  steps(place) {
    const words = claudeWords[place.language];
    if (place.scope === 'shared') return [words.restart, words.sharedLimits];
    const statusLine = commandLine(place, 'statusline', 'claude');
    return [words.restart, ...(hasOwnStatusLine(place) ? [words.ownStatusLine(statusLine)] : [])];
  },

  knownProjects: ({ language }) => Object.keys(at(readJson(stateFiles()[0], language), ['projects']) ?? {}),
};

/** All the settings of the user's and the project's that apply here, weakest first. */
export function settingsLayers({ checkout, project }: Place): string[] {
  return [userSettings(), sharedSettings(checkout), localSettings(project)];
}

/** Tool events go to the running server, so that a call starts no process. */
function personalEdits(place: Place, project: string | undefined): FileEdit[] {
  const fields = Object.fromEntries(Object.keys(toolPayload.shape).map((key) => [key, `\${${key}}`]));
  const input = { ...fields, ...USER_HOOK_INPUT };
  const hook = { type: 'mcp_tool', server: SERVER, tool: HOOK_TOOL, input, timeout: new Default(HOOK_SECONDS) };
  const isOurs = (found: unknown) => at(found, ['server']) === SERVER && at(found, ['tool']) === HOOK_TOOL;
  const toolHooks = Object.entries(SERVER_HOOKS).map(([event, { matcher }]) => hookGroup(event, matcher, hook, isOurs));
  const key = [...(project ? ['projects', project] : []), 'mcpServers', SERVER];
  return [
    plainJson(project ? localSettings(project) : userSettings(), [...commandHooks(place, COMMAND_HOOKS), ...toolHooks]),
    ...stateFiles().map((file, at) => ({ ...plainJson(file, [serverAt(place, key)]), unwanted: at > 0 })),
  ];
}

/** Copilot CLI reads a project's settings too, and rejects them whole over an `mcp_tool` hook. */
function forTeam(place: Place, checkout: string): FileEdit[] {
  const approval: Entry = { path: ['enabledMcpjsonServers'], listed: true, value: SERVER };
  return [
    plainJson(sharedSettings(checkout), [...commandHooks(place, { ...COMMAND_HOOKS, ...TOOL_HOOKS }), approval]),
    plainJson(path.join(checkout, '.mcp.json'), [serverAt(place, ['mcpServers', SERVER])]),
  ];
}

/** Each is one line. An agent that borrows these hooks and knows no `args` would give the payload to a bare `sh`. */
function commandHooks(place: Place, hooks: HookTable): Entry[] {
  return hookEntries(place, 'claude', hooks, (seconds) => ({ timeout: new Default(seconds) }));
}

function serverAt(place: Place, key: string[]): Entry {
  // With alwaysLoad the host waits for the server before the first request.
  return serverEntry(key, 'claude', { type: 'stdio', ...serverLaunch(place, 'claude'), alwaysLoad: new Default(true) });
}

function plainJson(file: string, entries: Entry[]): FileEdit {
  return jsonEdit(file, entries, 'json');
}

function statusLineEntry(place: Place): Entry {
  const command = commandLine(place, 'statusline', 'claude');
  const value = { type: 'command', command, refreshInterval: new Default(REFRESH_SECONDS) };
  return { path: ['statusLine'], value, ours: isOurStatusLine };
}

function isOurStatusLine(line: unknown): boolean {
  return kindOfLine(at(line, ['command'])) !== undefined;
}

function hasOwnStatusLine(place: Place): boolean {
  const files = place.scope === 'global' ? [userSettings()] : settingsLayers(place);
  const lines = files.map((file) => at(readJson(file, place.language), ['statusLine']));
  return lines.some((line) => line !== undefined && !isOurStatusLine(line));
}

/** The interactive UI rejects a command that it does not know, before our prompt hook could answer it. */
function commandFileEdits(file: string, description: string, body: string): FileEdit[] {
  const header = [`# ${MARK}`, `description: ${JSON.stringify(description)}`, 'disable-model-invocation: true'];
  return commandFile(file, ['---', ...header, '---', body]);
}
