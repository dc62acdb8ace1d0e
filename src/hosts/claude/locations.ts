import os from 'node:os';
import path from 'node:path';
import { gitRoot } from '../../project/root.ts';
import { disk } from '../../system/disk.ts';
import type { Place } from '../host.ts';
import { mainCheckout } from '../install/git.ts';
import { SERVER } from '../our-server.ts';

/** Where Claude Code keeps what we install, for one scope. */
export async function locationsFor({ scope, cwd, root }: Place) {
  const moved = process.env.CLAUDE_CONFIG_DIR;
  const user = moved || path.join(os.homedir(), '.claude');
  const checkout = gitRoot(disk.workspace, cwd) ?? root;
  // Every worktree and subfolder of a repository is one project to Claude Code.
  const project = (await mainCheckout(cwd)) ?? checkout;
  const userSettings = path.join(user, 'settings.json');
  const localSettings = path.join(project, '.claude', 'settings.local.json');
  return {
    project,
    settings: scope === 'global' ? userSettings : localSettings,
    /** All the settings that apply here, weakest first. */
    layers:
      scope === 'global'
        ? [userSettings]
        : [userSettings, path.join(checkout, '.claude', 'settings.json'), localSettings],
    commands: path.join(scope === 'global' ? user : path.join(project, '.claude'), 'commands'),
    state: path.join(moved || os.homedir(), '.claude.json'),
    serverKey: scope === 'global' ? ['mcpServers', SERVER] : ['projects', project, 'mcpServers', SERVER],
  };
}
