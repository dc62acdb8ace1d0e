import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fromUtf8 } from '../common/text.ts';

export const SETTINGS_FILE = 'loomcoding.toml';
export const MAX_SETTINGS_KIB = 64;

/** A settings file that is there, but that we will not read. */
export class RefusedFile extends Error {
  readonly reason: 'notFile' | 'tooLarge' | 'notUtf8';

  constructor(file: string, reason: RefusedFile['reason']) {
    super(`${file}: ${reason}`);
    this.reason = reason;
  }
}

export function settingsFiles(root: string, env: NodeJS.ProcessEnv): { project: string; user: string } {
  const { XDG_CONFIG_HOME: xdg = '', HOME: home } = env;
  const configHome = path.isAbsolute(xdg) ? xdg : path.join(home || os.homedir(), '.config');
  return { project: path.join(root, SETTINGS_FILE), user: path.join(configHome, 'odd', 'config.toml') };
}

/** The file's text, with its BOM if it has one; nothing if there is no such file. Throws if it cannot be read. */
export function readSettingsText(file: string): string | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new RefusedFile(file, 'notFile');
  if (stats.size > MAX_SETTINGS_KIB * 1024) throw new RefusedFile(file, 'tooLarge');
  const text = fromUtf8(fs.readFileSync(file));
  if (text === undefined) throw new RefusedFile(file, 'notUtf8');
  return text;
}
