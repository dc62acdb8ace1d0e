// OpenCode is given two small files, which ask the starter for a copy of odd and load its bundles.
import fs from 'node:fs';
import path from 'node:path';
import { opencodeWords } from '../../../flows/hosts/opencode.ts';
import type { Language } from '../../common/language.ts';
import { homeFolder } from '../../system/home.ts';
import type { Place, Setup } from '../host.ts';
import { personalStarterPath, SHARED_STARTER } from '../install/commands.ts';
import { jsonEdit, readJson } from '../install/json.ts';
import { fileEdit, MARK } from '../install/text.ts';
import { pluginNames } from './plugin-names.ts';

/** How a TUI settings file names our loader, which lies beside it. */
const TUI_ENTRY = './odd-tui.js';

export const setup: Setup = {
  attach(place, project) {
    const { server, tui, tuiSettings } = locationsIn(project);
    const listing = tuiSettings.filter((file) => pluginsIn(file, place.language).includes(TUI_ENTRY));
    // A file of our own, if one of the two names is free.
    const lists = listing.length > 0 ? listing : [tuiSettings.find((file) => !fs.existsSync(file)) ?? tuiSettings[0]];
    return [
      fileEdit(server, loaderText(place, 'server')),
      fileEdit(tui, loaderText(place, 'tui')),
      ...lists.map((file) => jsonEdit(file, [{ path: ['plugin'], listed: true, value: TUI_ENTRY }])),
    ];
  },
  steps: ({ language }) => [opencodeWords[language].restart],
};

/** A project's files or, by default, the user's. */
export function locationsIn(project?: string) {
  const configHome = process.env.XDG_CONFIG_HOME || path.join(homeFolder(), '.config');
  const folder = project ? path.join(project, '.opencode') : path.join(configHome, 'opencode');
  const both = (within: string, name: string) =>
    [path.join(within, `${name}.jsonc`), path.join(within, `${name}.json`)] as const;
  return {
    server: path.join(folder, 'plugins', 'odd.js'),
    tui: path.join(folder, TUI_ENTRY),
    /** OpenCode reads both, and joins their plugins. */
    tuiSettings: both(folder, 'tui'),
    settings: [folder, ...(project ? [project] : [])].flatMap((within) => both(within, 'opencode')),
  };
}

export function pluginsIn(file: string, language: Language): string[] {
  return pluginNames(readJson(file, language));
}

/** One server serves many folders. The TUI keeps one plugin of each id, so one that does nothing has another. */
function loaderText(place: Place, side: 'server' | 'tui'): string {
  const owner = place.scope === 'shared' ? 'shared' : 'user';
  const starter =
    owner === 'shared'
      ? `fileURLToPath(new URL('${side === 'server' ? '../..' : '..'}/${SHARED_STARTER}', import.meta.url))`
      : JSON.stringify(personalStarterPath(place));
  const plugin = {
    server: "{ id: 'odd', server: async (input) => (await pluginFor(input.directory))?.server(input) ?? {} }",
    tui: `(await pluginFor(process.cwd())) ?? { id: 'odd-off-${owner}', tui: async () => {} }`,
  };
  return `// ${MARK}. It does nothing where odd is not set up, or not installed.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { ${owner === 'shared' ? 'fileURLToPath, ' : ''}pathToFileURL } from 'node:url';

const starter = ${starter};

// The starter is CommonJS, which OpenCode's TUI can neither import nor require.
function loadStarter() {
  const exports = {};
  const run = new Function('exports', 'require', 'module', '__dirname', readFileSync(starter, 'utf8'));
  run(exports, createRequire(starter), { exports }, dirname(starter));
  return exports;
}

async function pluginFor(folder) {
  const odd = existsSync(starter) && loadStarter().locate('${owner}', 'opencode', folder).script;
  return odd ? (await import(new URL('opencode/${side}.mjs', pathToFileURL(odd)).href)).default : undefined;
}

export default ${plugin[side]};
`;
}
