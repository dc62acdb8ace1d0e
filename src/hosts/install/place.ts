import fs from 'node:fs';
import path from 'node:path';
import which from 'which';
import { findRoot, gitRoot } from '../../project/root.ts';
import { languageAt } from '../../settings/load.ts';
import { disk } from '../../system/disk.ts';
import { findOnWindows } from '../../system/executables.ts';
import { realPath } from '../../system/files.ts';
import { dataHome, homeFolder } from '../../system/home.ts';
import type { Host, Place, Scope } from '../host.ts';
import { gitFolderOf } from './setups.ts';

export function placeAt(cwd: string, scope: Scope): Place {
  const { root } = findRoot(disk.workspace, cwd);
  const checkout = gitRoot(disk.workspace, cwd) ?? root;
  const gitFolder = gitFolderOf(checkout);
  return {
    scope,
    cwd,
    root,
    checkout,
    project: gitFolder && path.basename(gitFolder) === '.git' ? realPath(path.dirname(gitFolder)) : checkout,
    gitFolder,
    language: languageAt(disk, cwd),
    platform: process.platform,
    dataFolder: dataHome(),
    node: process.execPath,
    script: ownScript(),
  };
}

/** The executable that is running, past the link that npm made to it. */
export function ownScript(): string {
  return fs.realpathSync(process.argv[1] ?? '');
}

/** The command that makes, or mends, a setup. */
export function initCommand({ name }: Host, scope: Scope): string {
  return `odd init ${name}${scope === 'project' ? '' : ` --${scope}`}`;
}

export function findProgram(name: string): string | undefined {
  if (process.platform === 'win32') return findOnWindows(name);
  return which.sync(name, { nothrow: true }) ?? undefined;
}

/** From the working folder for a file of the project, and from `~` for one of the user's. */
export function shownPath(file: string, { cwd, root }: Place): string {
  return file.startsWith(root + path.sep) ? path.relative(cwd, file) : withTilde(file);
}

export function withTilde(file: string): string {
  return file.startsWith(homeFolder() + path.sep) ? path.join('~', path.relative(homeFolder(), file)) : file;
}

/** For a host that takes a POSIX shell line where we would rather give a list of arguments. */
export function shellLine(argv: string[]): string {
  return argv.map((word) => (/^[\w./@:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}
