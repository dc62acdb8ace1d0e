import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { hostsWords } from '../../../flows/hosts/common.ts';
import type { Language } from '../../common/language.ts';
import type { Inspection, Place } from '../host.ts';
import { fileText } from '../install/setups.ts';
import { rivalsAmong } from '../rivals.ts';
import { locationsIn, pluginsIn } from './setup.ts';

/** Loads the server plugin and calls a tool that only reads, as OpenCode would. */
const PROBE = `const { default: { server } } = await import(process.argv[1]);
const client = { session: { get: async () => ({ data: {} }) } };
const { tool } = await server({ client, directory: process.argv[2] });
console.log(JSON.stringify(await tool.get_goal.execute({}, { sessionID: 'odd-doctor' })));`;

export async function inspect({ scope, cwd, root, node, script, language }: Place): Promise<Inspection> {
  const switches = ['OPENCODE_PURE', ...(scope === 'shared' ? ['OPENCODE_DISABLE_PROJECT_CONFIG'] : [])];
  // A team's loader came with a clone, so it is never run.
  const bundle = pathToFileURL(path.join(path.dirname(script), 'opencode', 'server.mjs')).href;
  // Node would not take a `.js` file for a module.
  const loader = `data:text/javascript,${encodeURIComponent(fileText(locationsIn().server) ?? '')}`;
  return {
    faults: switches
      .filter((name) => /^(1|true)$/i.test(process.env[name] ?? ''))
      .map(hostsWords[language].switchedOff),
    rivals: rivalsAmong([undefined, root].flatMap((project) => pluginsAt(project, language))),
    probe: { argv: [node, '--input-type=module', '--eval', PROBE, scope === 'shared' ? bundle : loader, cwd] },
  };
}

function pluginsAt(project: string | undefined, language: Language): string[] {
  const { settings, server } = locationsIn(project);
  const files = fs.existsSync(path.dirname(server)) ? fs.readdirSync(path.dirname(server)) : [];
  return [...files, ...settings.flatMap((file) => pluginsIn(file, language))];
}
