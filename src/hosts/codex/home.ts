import os from 'node:os';
import path from 'node:path';

export const HOOKS_FILE = 'hooks.json';

export function codexHome(): string {
  return process.env.CODEX_HOME || path.join(os.homedir(), '.codex');
}
