import path from 'node:path';
import { geminiWords } from '../../../flows/hosts/gemini.ts';
import type { Place, Setup } from '../host.ts';
import { serverLaunch } from '../install/commands.ts';
import { hookEntries, OUR_VARIABLES, serverEntry } from '../install/entries.ts';
import { Default, type FileEdit } from '../install/file-edit.ts';
import { at, jsonEdit, readJson } from '../install/json.ts';
import { markerIn } from '../install/setups.ts';
import { answersInShell, standInAnswers } from '../install/stand-in.ts';
import { commandFile, MARK } from '../install/text.ts';
import { SERVER } from '../our-server.ts';
import { geminiFolder, SETTINGS_FILE } from './home.ts';
import { HOOKS } from './hook.ts';

/** Gemini fills these in from its own environment. In GitHub Actions it hands on no others. */
const env = Object.fromEntries(OUR_VARIABLES.map((name) => [name, new Default(`\${${name}:-}`)]));

export const setup: Setup = {
  attach(given, project) {
    // Whoever has Gemini CLI has Node, and a line that needs nothing else runs on every system.
    const place: Place = given.scope === 'shared' ? { ...given, platform: 'win32' } : given;
    const folder = geminiFolder(project);
    const fields = (seconds: number) => ({ name: SERVER, timeout: new Default(seconds * 1000), env });
    const server = { ...serverLaunch(place, 'gemini', standIn()), env, trust: new Default(true) };
    const entries = [
      ...hookEntries(place, 'gemini', HOOKS, fields),
      serverEntry(['mcpServers', SERVER], 'gemini', server),
    ];
    const commands = place.scope === 'shared' ? [] : commandEdits(folder, place);
    return [jsonEdit(path.join(folder, SETTINGS_FILE), entries), ...commands];
  },
  steps({ scope, language }) {
    const words = geminiWords[language];
    return scope === 'shared' ? [words.trust, words.sharedLimits] : [words.trust];
  },
  knownProjects: ({ language }) =>
    Object.keys(at(readJson(path.join(geminiFolder(), 'projects.json'), language), ['projects']) ?? {}),
};

/** Into a container Gemini takes the user's servers but not the hooks, so only the stand-in can say that odd is off. */
function standIn(): string {
  const usesOdd = `[ -e ${markerIn('.git', 'gemini')} -o -d .loomcoding ]`;
  const [telling, silent] = [geminiWords.en.inSandbox, undefined].map((notice) =>
    answersInShell(standInAnswers('gemini', notice)),
  );
  return `if [ -n "\${SANDBOX:-}" ] && ${usesOdd}; then ${telling}; else ${silent}; fi`;
}

/** Each command expands to itself, for our prompt hook to answer. A project's own of the same name comes first. */
function commandEdits(folder: string, { language }: Place): FileEdit[] {
  return Object.entries(geminiWords[language].commands).flatMap(([name, description]) => {
    const lines = [`# ${MARK}`, `description = ${JSON.stringify(description)}`, `prompt = "/${name} {{args}}"`];
    return commandFile(path.join(folder, 'commands', `${name}.toml`), lines);
  });
}
