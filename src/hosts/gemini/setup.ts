import path from 'node:path';
import { geminiWords } from '../../../flows/hosts/gemini.ts';
import type { Place, Setup } from '../host.ts';
import type { FileEdit } from '../install/file-edit.ts';
import { jsonEdit } from '../install/json.ts';
import { hookEntries, isOurServer, OUR_VARIABLES, serverLaunch } from '../install/launcher.ts';
import { amongSharedFiles } from '../install/shared-files.ts';
import { commandFile, MARK } from '../install/text.ts';
import { SERVER } from '../our-server.ts';
import { geminiFolder, SETTINGS_FILE } from './home.ts';
import { HOOKS } from './hook.ts';

export const SERVER_KEY = ['mcpServers', SERVER];

/** Gemini fills these in from its own environment. In GitHub Actions it hands on no others. */
const env = Object.fromEntries(OUR_VARIABLES.map((name) => [name, `\${${name}:-}`]));

export async function setup(place: Place): Promise<Setup> {
  const words = geminiWords[place.language];
  const folder = folderFor(place);
  const server = { path: SERVER_KEY, value: { ...serverLaunch(place, 'gemini'), env, trust: true }, ours: isOurServer };
  const commands = Object.entries(words.commands).flatMap(([name, description]) =>
    commandEdits(path.join(folder, 'commands', `${name}.toml`), name, description),
  );
  const edits = [jsonEdit(path.join(folder, SETTINGS_FILE), [...entriesFor(place), server]), ...commands];
  const steps = place.scope === 'global' ? [words.trust] : [words.trust, words.startIn(place.root)];
  return amongSharedFiles({ edits, steps }, place);
}

export function folderFor({ scope, root }: Place): string {
  return scope === 'global' ? geminiFolder() : geminiFolder(root);
}

export function entriesFor(place: Place) {
  return hookEntries(place, 'gemini', HOOKS, (seconds) => ({ name: SERVER, timeout: seconds * 1000, env }));
}

/** The command expands to itself, for our prompt hook to answer. */
function commandEdits(file: string, name: string, description: string): FileEdit[] {
  return commandFile(file, [MARK, `description = ${JSON.stringify(description)}`, `prompt = "/${name} {{args}}"`]);
}
