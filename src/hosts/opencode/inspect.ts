import fs from 'node:fs';
import path from 'node:path';
import { opencodeWords } from '../../../flows/hosts/opencode.ts';
import type { Inspection, Place } from '../host.ts';
import { naming, readText } from '../install/file-edit.ts';
import { placeAt } from '../install/place.ts';
import { rivalsAmong } from '../rivals.ts';
import { bundleIn } from './loader.ts';
import { locationsFor, pluginsIn, TUI_ENTRY } from './locations.ts';

/** Loads the server plugin and calls a tool that only reads, as OpenCode would. */
const PROBE = `const { default: { server } } = await import(process.argv[1]);
const client = { session: { get: async () => ({ data: {} }) } };
const { tool } = await server({ client, directory: process.argv[2] });
console.log(JSON.stringify(await tool.get_goal.execute({}, { sessionID: 'odd-doctor' })));`;

export async function inspect(cwd: string): Promise<Inspection> {
  const places = [placeAt(cwd, 'project'), placeAt(cwd, 'global')];
  const found = places.flatMap(installedAt);
  const bundle = found.find(({ server }) => server)?.server;
  return {
    scopes: found.map(({ scope }) => scope),
    paths: [...new Set(found.flatMap(({ paths }) => paths))],
    faults: found.flatMap(({ faults }) => faults),
    rivals: rivalsAmong(places.flatMap(pluginsAt)),
    probe: bundle ? { argv: [process.execPath, '--input-type=module', '--eval', PROBE, bundle, cwd] } : undefined,
  };
}

function installedAt(place: Place) {
  const { scope, language } = place;
  const { loaders, tuiSettings } = locationsFor(place);
  const [server, tui] = [loaders.server, loaders.tui].map((file) =>
    bundleIn(naming(file, language, () => readText(file))),
  );
  if (!server && !tui) return [];

  const words = opencodeWords[language].faults;
  const isListed = tuiSettings.some((file) => pluginsIn(file, language).includes(TUI_ENTRY));
  const init = `odd init opencode${scope === 'global' ? ' --global' : ''}`;
  const switches = ['OPENCODE_PURE', ...(scope === 'project' ? ['OPENCODE_DISABLE_PROJECT_CONFIG'] : [])];
  const faults = [
    ...(server && tui && isListed ? [] : [words.incomplete(init)]),
    ...switches.filter((name) => /^(1|true)$/i.test(process.env[name] ?? '')).map(words.switchedOff),
  ];
  return [{ scope, server, faults, paths: [server, tui].filter((file) => file !== undefined) }];
}

function pluginsAt(place: Place): string[] {
  const { settings, loaders } = locationsFor(place);
  const folder = path.dirname(loaders.server);
  const files = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return [...files, ...settings.flatMap((file) => pluginsIn(file, place.language))];
}
