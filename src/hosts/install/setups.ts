// The list of this machine's setups, and which of them covers a folder. The starter reads it before every event,
// in every project, so this file imports next to nothing.
import fs from 'node:fs';
import path from 'node:path';
import type { Scope } from '../host.ts';

/** What one `odd init` did for one host. */
export interface SetupRecord {
  host: string;
  scope: Scope;
  /** The project; absent from a global setup. */
  folder?: string;
  /** The copy of odd that made it. */
  node: string;
  script: string;
  /** That copy was the `odd` of the PATH, so whichever is there later succeeds it. */
  followsPath: boolean;
  /** What to tell the user if no copy of odd is left to say it. */
  whenGone: string;
}

export const SETUPS_FILE = 'setups.json';

/** Empty if there is no list. `odd doctor` reports one that is damaged. */
export function readSetups(dataFolder: string): SetupRecord[] {
  try {
    return [...JSON.parse(fileText(path.join(dataFolder, SETUPS_FILE)) ?? '[]')];
  } catch {
    return [];
  }
}

/** The user's own setup of a host that acts in a folder: the project's, or else the global one. */
export function setupCovering(folder: string, host: string, setups: SetupRecord[]): SetupRecord | undefined {
  const own = setups.filter((setup) => setup.host === host);
  if (own.length === 0) return undefined;
  const names = projectNames(folder, host);
  return (
    own.find((setup) => setup.scope === 'project' && names.includes(setup.folder)) ??
    own.find((setup) => setup.scope === 'global')
  );
}

/**
 * Holds the folder under which a repository is listed. It lies in git's own folder, which all worktrees share, which
 * moves with the repository, and which no clone gets.
 */
export function markerIn(gitFolder: string, host: string): string {
  return path.join(gitFolder, 'odd-setup', host);
}

/** The folders under which this one could be listed. A submodule belongs to its parent; any other repository does not. */
function projectNames(start: string, host: string): (string | undefined)[] {
  const names = [];
  for (const folder of foldersUpFrom(start)) {
    const gitFolder = gitFolderOf(folder);
    names.push(folder, ...(gitFolder ? [fileText(markerIn(gitFolder, host)), path.dirname(gitFolder)] : []));
    if (gitFolder && !/[\\/]\.git[\\/](.*[\\/])?modules[\\/]/.test(gitFolder)) break;
  }
  return names.filter(Boolean);
}

/** The git folder that all of a repository's checkouts share, if this folder is the top of one. */
export function gitFolderOf(folder: string): string | undefined {
  const entry = path.join(folder, '.git');
  if (!fs.existsSync(entry)) return undefined;
  const elsewhere = /^gitdir: (.*)/.exec(fileText(entry) ?? '')?.[1];
  if (!elsewhere) return entry;
  const own = path.resolve(folder, elsewhere);
  return path.resolve(own, fileText(path.join(own, 'commondir'))?.trim() ?? '.');
}

/** Where the agent was started. A hook's own folder may follow the agent's `cd`; such hosts name the first one. */
export function sessionFolder(host: string): string {
  return process.env[`${host.toUpperCase()}_PROJECT_DIR`] || process.cwd();
}

export function foldersUpFrom(start: string): string[] {
  const upFrom = (folder: string): string[] =>
    folder === path.dirname(folder) ? [folder] : [folder, ...upFrom(path.dirname(folder))];
  return upFrom(fs.existsSync(start) ? fs.realpathSync.native(start) : start);
}

export function fileText(file: string): string | undefined {
  return fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : undefined;
}
