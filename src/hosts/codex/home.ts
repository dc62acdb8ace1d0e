import path from 'node:path';
import { homeFolder } from '../../system/home.ts';

export const HOOKS_FILE = 'hooks.json';

export function codexHome(): string {
  return process.env.CODEX_HOME || path.join(homeFolder(), '.codex');
}
