import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import which from 'which';
import { findRoot } from '../../project/root.ts';
import { languageAt } from '../../settings/load.ts';
import { disk } from '../../system/disk.ts';
import type { Place, Scope } from '../host.ts';

export function placeAt(cwd: string, scope: Scope): Place {
  const script = ownScript();
  return {
    scope,
    cwd,
    root: findRoot(disk.workspace, cwd).root,
    language: languageAt(disk, cwd),
    node: process.execPath,
    script,
  };
}

/** The executable that is running, past the link that npm made to it. */
export function ownScript(): string {
  return fs.realpathSync(process.argv[1] ?? '');
}

export function findProgram(name: string): string | undefined {
  return which.sync(name, { nothrow: true }) ?? undefined;
}

/** From the working folder for a file of the project, and from `~` for one of the user's. */
export function shownPath(file: string, { cwd, root }: Place): string {
  if (file.startsWith(root + path.sep)) return path.relative(cwd, file);
  return file.startsWith(os.homedir() + path.sep) ? path.join('~', path.relative(os.homedir(), file)) : file;
}

/** For a host that takes a POSIX shell line where we would rather give a list of arguments. */
export function shellLine(argv: string[]): string {
  return argv.map((word) => (/^[\w./@:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}
