import path from 'node:path';
import { codexWords } from '../../../flows/codex/index.ts';
import { gitRoot } from '../../project/root.ts';
import type { Place, Setup } from '../host.ts';
import { jsonPiece } from '../install/json.ts';
import { hookEntries, OUR_VARIABLES, serverLaunch } from '../install/launcher.ts';
import { withExclusions } from '../install/shared-files.ts';
import { serverPiece } from './config.ts';
import { codexHome, HOOKS_FILE } from './home.ts';
import { HOOKS } from './hook.ts';

export async function setup(place: Place): Promise<Setup> {
  const words = codexWords[place.language];
  const { folder, hooks, config } = filesFor(place);
  const server = {
    ...serverLaunch(place, 'codex'),
    env_vars: OUR_VARIABLES,
    default_tools_approval_mode: 'approve',
    // Otherwise the model is not told of our tools, or only from its second request on.
    omit_tools_from: ['deferred'],
    required: true,
  };
  return {
    pieces: await withExclusions([jsonPiece(hooks, entriesFor(place)), serverPiece(config, server)], folder, place),
    steps: [words.review[place.scope], words.commands],
  };
}

export function filesFor({ scope, cwd, root }: Place) {
  const folder = scope === 'global' ? codexHome() : path.join(gitRoot(cwd) ?? root, '.codex');
  return { folder, hooks: path.join(folder, HOOKS_FILE), config: path.join(folder, 'config.toml') };
}

export function entriesFor(place: Place) {
  return hookEntries(place, 'codex', HOOKS, (timeout) => ({ timeout }));
}
