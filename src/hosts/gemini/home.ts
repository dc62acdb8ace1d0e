import path from 'node:path';
import { homeFolder } from '../../system/home.ts';

export const SETTINGS_FILE = 'settings.json';

/** Gemini's folder in a project or, by default, the user's. */
export function geminiFolder(parent = process.env.GEMINI_CLI_HOME || homeFolder()): string {
  return path.join(parent, '.gemini');
}
