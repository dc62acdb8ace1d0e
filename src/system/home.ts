import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { digest } from '../common/digest.ts';
import { unlessMissing } from '../common/errors.ts';

const DAY = 24 * 60 * 60 * 1000;

/** The folders of the state, and how long an untouched entry stays in each. */
const KEPT_FOR = { sessions: 30 * DAY, projects: 365 * DAY, notes: 30 * DAY, cache: 30 * DAY, locks: DAY };
export type Area = keyof typeof KEPT_FOR;
export const AREAS = Object.keys(KEPT_FOR) as Area[];

/** Never a relative path, which would put our files in the project: an empty HOME counts as none. */
export function homeFolder(): string {
  const home = os.homedir();
  return path.isAbsolute(home) ? home : os.userInfo().homedir;
}

export const stateHome = (): string => ourFolderIn(process.env.XDG_STATE_HOME, '.local/state');
export const configHome = (): string => ourFolderIn(process.env.XDG_CONFIG_HOME, '.config');
export const dataHome = (): string => ourFolderIn(process.env.XDG_DATA_HOME, '.local/share');

function ourFolderIn(chosen: string | undefined, underHome: string): string {
  return path.join(chosen && path.isAbsolute(chosen) ? chosen : path.join(homeFolder(), underHome), 'odd');
}

/** Keys come from outside, so only their hash reaches the file system. */
export function statePath(area: Area, key: string): string {
  const folder = path.join(stateHome(), area);
  for (const each of [path.dirname(folder), folder]) {
    if (unlessMissing(() => fs.lstatSync(each, { throwIfNoEntry: false }))?.isSymbolicLink()) {
      throw new Error(`${each} is a symbolic link`);
    }
  }
  return path.join(folder, digest(key));
}

export function makePrivateFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Opens a state file for the length of `use`. It never follows a symlink, and never blocks on a pipe. */
export function withStateFile<Result>(file: string, flags: number, use: (fd: number) => Result): Result {
  if (flags & fs.constants.O_CREAT && !fs.existsSync(file)) makePrivateFolder(path.dirname(file));
  const fd = fs.openSync(file, flags | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK, 0o600);
  try {
    return use(fd);
  } finally {
    fs.closeSync(fd);
  }
}

export function pruneState(): void {
  for (const [area, keptFor] of Object.entries(KEPT_FOR)) {
    const folder = path.join(stateHome(), area);
    if (!unlessMissing(() => fs.lstatSync(folder))?.isDirectory()) continue;
    for (const name of fs.readdirSync(folder)) {
      const entry = path.join(folder, name);
      const changed = fs.lstatSync(entry, { throwIfNoEntry: false })?.mtimeMs;
      if (changed !== undefined && Date.now() - changed > keptFor) fs.rmSync(entry, { recursive: true, force: true });
    }
  }
}
