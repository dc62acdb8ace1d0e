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

/** A variable that may name the folder, where it is otherwise under the home folder, and our own folder in it. */
type Location = [variable: string, underHome: string, ours: string];

export const stateHome = (): string =>
  ourFolder(['XDG_STATE_HOME', '.local/state', 'odd'], ['LOCALAPPDATA', 'AppData/Local', 'odd/state']);
export const configHome = (): string =>
  ourFolder(['XDG_CONFIG_HOME', '.config', 'odd'], ['APPDATA', 'AppData/Roaming', 'odd']);
export const dataHome = (): string =>
  ourFolder(['XDG_DATA_HOME', '.local/share', 'odd'], ['LOCALAPPDATA', 'AppData/Local', 'odd/data']);

/** An XDG variable wins on Windows too. */
function ourFolder(xdg: Location, windows: Location): string {
  const namedBy = (variable: string) => [process.env[variable] ?? ''].find(path.isAbsolute);
  const [variable, underHome, ours] = process.platform === 'win32' && !namedBy(xdg[0]) ? windows : xdg;
  return path.join(namedBy(variable) ?? path.join(homeFolder(), underHome), ours);
}

/** Keys come from outside, so only their hash reaches the file system. */
export function statePath(area: Area, key: string): string {
  const folder = path.join(stateHome(), area);
  for (const each of [path.dirname(folder), folder]) refuseLink(each);
  return path.join(folder, digest(key));
}

function refuseLink(file: string): void {
  if (unlessMissing(() => fs.lstatSync(file, { throwIfNoEntry: false }))?.isSymbolicLink()) {
    throw new Error(`${file} is a symbolic link`);
  }
}

export function makePrivateFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Opens a state file for the length of `use`. It never follows a symlink, and never blocks on a pipe. */
export function withStateFile<Result>(file: string, flags: number, use: (fd: number) => Result): Result {
  if (flags & fs.constants.O_CREAT && !fs.existsSync(file)) makePrivateFolder(path.dirname(file));
  // Windows has neither flag, and no pipes among its files.
  const { O_NOFOLLOW = 0, O_NONBLOCK = 0 } = fs.constants;
  if (!O_NOFOLLOW) refuseLink(file);
  const fd = fs.openSync(file, flags | O_NOFOLLOW | O_NONBLOCK, 0o600);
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
