import path from 'node:path';
import { copilotWords } from '../../../flows/hosts/copilot.ts';
import { pathWithin } from '../../project/paths.ts';
import { realPath } from '../../system/files.ts';
import type { Inspection, Place } from '../host.ts';
import { hookProbe } from '../install/entries.ts';
import { at, listAt, readJson } from '../install/json.ts';
import { SERVER } from '../our-server.ts';
import { rivalsAmong } from '../rivals.ts';
import { hooksFile } from './setup.ts';
import { copilotFolder } from './transcript.ts';

export async function inspect(place: Place): Promise<Inspection> {
  const { scope, cwd, checkout, language } = place;
  const words = copilotWords[language].faults;
  const read = (file: string) => ({ file, value: readJson(file, language) });
  // Weakest first. It reads a project's settings for Claude Code too.
  const ofProject = ['.claude', '.github/copilot'].flatMap((folder) =>
    ['settings.json', 'settings.local.json'].map((name) => path.join(checkout, folder, name)),
  );
  const layers = [path.join(copilotFolder(), 'settings.json'), ...ofProject].map(read);
  const deciding = layers.filter(({ value }) => at(value, ['disableAllHooks']) !== undefined).slice(-1);
  const switches = [...deciding, read(hooksFile(scope === 'shared' ? checkout : undefined))];
  const trusted = listAt(readJson(path.join(copilotFolder(), 'config.json'), language), ['trustedFolders']);
  const isTrusted =
    process.env.COPILOT_ALLOW_ALL === 'true' ||
    trusted.some((folder) => pathWithin(realPath(String(folder)), realPath(cwd)) !== undefined);
  const faults = [
    ...switches.filter(({ value }) => at(value, ['disableAllHooks'])).map(({ file }) => words.hooksOff(file)),
    ...(layers.some(({ value }) => listAt(value, ['disabledMcpServers']).includes(SERVER)) ? [words.serverOff] : []),
    ...(scope === 'shared' && !isTrusted ? [words.untrusted] : []),
  ];
  const rivals = rivalsAmong(layers.map(({ value }) => JSON.stringify(at(value, ['hooks']) ?? '')));
  return { faults, rivals, probe: { ...hookProbe(place, 'copilot', 'UserPromptSubmit'), env: { COPILOT_CLI: '1' } } };
}
