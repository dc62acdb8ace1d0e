import os from 'node:os';
import path from 'node:path';
import type { Language } from '../../common/language.ts';
import type { Place } from '../host.ts';
import { readJson } from '../install/json.ts';
import { pluginNames } from './plugin-names.ts';

/** How a TUI settings file names our loader, which lies beside it. */
export const TUI_ENTRY = './odd-tui.js';

export function locationsFor({ scope, root }: Place) {
  const configHome = process.env.XDG_CONFIG_HOME || path.join(os.homedir(), '.config');
  const folder = scope === 'global' ? path.join(configHome, 'opencode') : path.join(root, '.opencode');
  const both = (within: string, name: string) => ['jsonc', 'json'].map((kind) => path.join(within, `${name}.${kind}`));
  return {
    loaders: { server: path.join(folder, 'plugins', 'odd.js'), tui: path.join(folder, TUI_ENTRY) },
    /** OpenCode reads both, and joins their plugins. */
    tuiSettings: both(folder, 'tui'),
    settings: [folder, ...(scope === 'project' ? [root] : [])].flatMap((within) => both(within, 'opencode')),
  };
}

export function pluginsIn(file: string, language: Language): string[] {
  return pluginNames(readJson(file, language));
}
