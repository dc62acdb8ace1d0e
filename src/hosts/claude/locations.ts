// Where Claude Code keeps its settings.
import fs from 'node:fs';
import path from 'node:path';
import { homeFolder } from '../../system/home.ts';

export const userFolder = (): string => process.env.CLAUDE_CONFIG_DIR || path.join(homeFolder(), '.claude');
export const userSettings = (): string => path.join(userFolder(), 'settings.json');
export const sharedSettings = (checkout: string): string => path.join(checkout, '.claude', 'settings.json');

/** Every worktree and subfolder of a repository uses the main checkout's. */
export const localSettings = (project: string): string => path.join(project, '.claude', 'settings.local.json');

/** The files for its servers and its state. It reads only the first: the older name, if such a file is there. */
export function stateFiles(): [string, ...string[]] {
  const usual = path.join(process.env.CLAUDE_CONFIG_DIR || homeFolder(), '.claude.json');
  const older = path.join(userFolder(), '.config.json');
  return fs.existsSync(older) ? [older, usual] : [usual];
}

/** What an administrator imposes. */
export function managedSettings(platform: NodeJS.Platform): string {
  const folders: Partial<Record<NodeJS.Platform, string>> = {
    darwin: '/Library/Application Support/ClaudeCode',
    win32: 'C:\\Program Files\\ClaudeCode',
  };
  return path.join(folders[platform] ?? '/etc/claude-code', 'managed-settings.json');
}
