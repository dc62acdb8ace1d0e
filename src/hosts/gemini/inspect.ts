import path from 'node:path';
import * as z from 'zod/mini';
import { geminiWords } from '../../../flows/hosts/gemini.ts';
import { realPath } from '../../system/files.ts';
import type { Inspection, Place } from '../host.ts';
import { at, listAt, readJson } from '../install/json.ts';
import { placeAt } from '../install/place.ts';
import { registeredIn } from '../install/registered.ts';
import { SERVER } from '../our-server.ts';
import { geminiFolder, SETTINGS_FILE } from './home.ts';
import { entriesFor, folderFor, SERVER_KEY } from './setup.ts';

export async function inspect(cwd: string): Promise<Inspection> {
  const here = placeAt(cwd, 'project');
  const layers = [here, { ...here, scope: 'global' } as const].map((place) => {
    const file = path.join(folderFor(place), SETTINGS_FILE);
    const settings = readJson(file, place.language);
    return { place, file, settings, server: at(settings, SERVER_KEY), expected: entriesFor(place) };
  });
  const found = registeredIn(layers, 'gemini', 'BeforeAgent');
  if (found.scopes.length === 0) return found;

  const words = geminiWords[here.language].faults;
  const faults = [...found.faults];
  const switched = layers.find(({ settings }) => at(settings, ['hooksConfig', 'enabled']) !== undefined);
  for (const layer of layers) {
    const { file, settings } = layer;
    const allOff = layer === switched && at(settings, ['hooksConfig', 'enabled']) === false;
    if (allOff || listAt(settings, ['hooksConfig', 'disabled']).includes(SERVER)) faults.push(words.hooksOff(file));
    if (excludesServer(settings)) faults.push(words.serverExcluded(file));
  }
  const enablement = readJson(path.join(geminiFolder(), 'mcp-server-enablement.json'), here.language);
  if (at(enablement, [SERVER, 'enabled']) === false) faults.push(words.serverOff);
  if (!isTrusted(here, layers.at(-1)?.settings)) faults.push(words.untrusted);
  if (!found.scopes.includes('global') && realPath(cwd) !== here.root) faults.push(words.subfolder(here.root));
  return { ...found, faults };
}

function excludesServer(settings: unknown): boolean {
  const allowed = listAt(settings, ['mcp', 'allowed']);
  return listAt(settings, ['mcp', 'excluded']).includes(SERVER) || (allowed.length > 0 && !allowed.includes(SERVER));
}

/** The longest rule that covers the folder decides. */
function isTrusted({ cwd, language }: Place, userSettings: unknown): boolean {
  const { GEMINI_CLI_TRUST_WORKSPACE: given, GEMINI_CLI_TRUSTED_FOLDERS_PATH: moved } = process.env;
  if (given === 'true' || given === 'false') return given === 'true';
  if (at(userSettings, ['security', 'folderTrust', 'enabled']) === false) return true;
  const rules = readJson(moved || path.join(geminiFolder(), 'trustedFolders.json'), language);
  const covers = (folder: string) => path.relative(realPath(folder), realPath(cwd)).split(path.sep)[0] !== '..';
  const [rule] = Object.entries(z.looseObject({}).safeParse(rules).data ?? {})
    .filter(([folder, level]) => covers(level === 'TRUST_PARENT' ? path.dirname(folder) : folder))
    .sort(([one], [other]) => other.length - one.length);
  return rule !== undefined && rule[1] !== 'DO_NOT_TRUST';
}
