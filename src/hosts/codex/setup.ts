import path from 'node:path';
import { codexWords } from '../../../flows/hosts/codex.ts';
import { gitRoot } from '../../project/root.ts';
import { disk } from '../../system/disk.ts';
import type { Place, Setup } from '../host.ts';
import { mainCheckout } from '../install/git.ts';
import { jsonEdit } from '../install/json.ts';
import { hookEntries, OUR_VARIABLES, serverLaunch } from '../install/launcher.ts';
import { amongSharedFiles } from '../install/shared-files.ts';
import { serverEdit } from './config.ts';
import { codexHome, HOOKS_FILE } from './home.ts';
import { HOOKS } from './hook.ts';

export async function setup(place: Place): Promise<Setup> {
  const words = codexWords[place.language];
  const { hooks, config } = await filesFor(place);
  const server = {
    ...serverLaunch(place, 'codex'),
    env_vars: OUR_VARIABLES,
    default_tools_approval_mode: 'approve',
    // Otherwise the model is not told of our tools, or only from its second request on.
    omit_tools_from: ['deferred'],
    required: true,
  };
  const edits = [jsonEdit(hooks, entriesFor(place)), serverEdit(config, server)];
  return amongSharedFiles({ edits, steps: [words.review[place.scope], words.commands] }, place);
}

/** In a linked worktree, Codex takes its hooks from the main checkout, and the rest from the worktree. */
export async function filesFor({ scope, cwd, root }: Place) {
  const checkout = gitRoot(disk.workspace, cwd) ?? root;
  const folderIn = (project: string) => (scope === 'global' ? codexHome() : path.join(project, '.codex'));
  return {
    hooks: path.join(folderIn((await mainCheckout(cwd)) ?? checkout), HOOKS_FILE),
    config: path.join(folderIn(checkout), 'config.toml'),
  };
}

export function entriesFor(place: Place) {
  return hookEntries(place, 'codex', HOOKS, (timeout, event) => ({
    timeout,
    // These carry a goal's whole objective, and past 2,500 tokens Codex would cut out its middle.
    ...(['SessionStart', 'UserPromptSubmit'].includes(event) && { additionalContextLimit: 0 }),
  }));
}
