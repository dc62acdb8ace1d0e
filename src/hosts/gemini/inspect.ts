import path from 'node:path';
import * as z from 'zod/mini';
import { hostsWords } from '../../../flows/hosts/common.ts';
import { geminiWords } from '../../../flows/hosts/gemini.ts';
import { pathWithin } from '../../project/paths.ts';
import { realPath } from '../../system/files.ts';
import type { Inspection, Place } from '../host.ts';
import { SHARED_STARTER } from '../install/commands.ts';
import { copyForTeam } from '../install/copies.ts';
import { hookProbe } from '../install/entries.ts';
import { at, listAt, readJson } from '../install/json.ts';
import { SERVER } from '../our-server.ts';
import { rivalsAmong } from '../rivals.ts';
import { geminiFolder, SETTINGS_FILE } from './home.ts';

export async function inspect(place: Place): Promise<Inspection> {
  const { scope, cwd, checkout, language } = place;
  const words = geminiWords[language].faults;
  // Strongest first. Gemini takes the folder that it is started in for the project.
  const layers = [geminiFolder(cwd), geminiFolder()].map((folder) => {
    const file = path.join(folder, SETTINGS_FILE);
    return { file, settings: readJson(file, language) };
  });
  const deciding = (...key: string[]) => layers.find(({ settings }) => at(settings, key) !== undefined);

  const faults = [];
  for (const layer of layers) {
    const { file, settings } = layer;
    const allOff = layer === deciding('hooksConfig', 'enabled') && at(settings, ['hooksConfig', 'enabled']) === false;
    if (allOff || listAt(settings, ['hooksConfig', 'disabled']).includes(SERVER)) faults.push(words.hooksOff(file));
    if (excludesServer(settings)) faults.push(words.serverExcluded(file));
  }
  const enablement = readJson(path.join(geminiFolder(), 'mcp-server-enablement.json'), language);
  if (at(enablement, [SERVER, 'enabled']) === false) faults.push(words.serverOff);
  if (!isTrusted(place, layers.at(-1)?.settings)) faults.push(words.untrusted);
  if (scope === 'shared' && realPath(cwd) !== checkout) faults.push(hostsWords[language].subfolder(checkout, 'gemini'));
  const sandbox = at(deciding('tools', 'sandbox')?.settings, ['tools', 'sandbox']);
  if (sandboxHidesOdd(sandbox, place) && !isTeamCopyInProject(place, layers[0]?.settings)) faults.push(words.sandboxed);

  const rivals = rivalsAmong(layers.map(({ settings }) => JSON.stringify(at(settings, ['hooks']) ?? '')));
  return { faults, rivals, probe: hookProbe(place, 'gemini', 'BeforeAgent') };
}

/** A container gets neither the user's hooks nor the user's files. On macOS, only the strict profiles hide those. */
function sandboxHidesOdd(setting: unknown, { platform }: Place): boolean {
  const { GEMINI_SANDBOX, SEATBELT_PROFILE } = process.env;
  const chosen = typeof setting === 'object' ? at(setting, ['enabled']) && (at(setting, ['command']) ?? true) : setting;
  const kind = String(GEMINI_SANDBOX?.trim().toLowerCase() || chosen || false);
  if (['false', '0'].includes(kind)) return false;
  const isSeatbelt = kind === 'sandbox-exec' || (platform === 'darwin' && ['true', '1'].includes(kind));
  return !isSeatbelt || SEATBELT_PROFILE?.startsWith('strict') === true;
}

/** The project is all that a sandbox is sure to see. */
function isTeamCopyInProject({ cwd }: Place, projectSettings: unknown): boolean {
  const copy = JSON.stringify(projectSettings ?? '').includes(SHARED_STARTER) && copyForTeam(cwd, undefined);
  return copy ? pathWithin(realPath(cwd), realPath(copy)) !== undefined : false;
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
  const covers = (folder: string) => pathWithin(realPath(folder), realPath(cwd)) !== undefined;
  const [rule] = Object.entries(z.looseObject({}).safeParse(rules).data ?? {})
    .filter(([folder, level]) => covers(level === 'TRUST_PARENT' ? path.dirname(folder) : folder))
    .sort(([one], [other]) => other.length - one.length);
  return rule !== undefined && rule[1] !== 'DO_NOT_TRUST';
}
