import os from 'node:os';
import path from 'node:path';

export const SETTINGS_FILE = 'settings.json';

/** Gemini's folder in a project or, by default, the user's. */
export function geminiFolder(parent = process.env.GEMINI_CLI_HOME || os.homedir()): string {
  return path.join(parent, '.gemini');
}
