// Some hosts run both the user's hooks and the project's. Only one of the two may answer.
import fs from 'node:fs';
import { unlessMissing } from '../common/errors.ts';
import type { Scope } from './host.ts';

/** Opens the command line of each hook. */
export function scopeMark(scope: Scope): string {
  return `env ODD_SCOPE=${scope} `;
}

export function yieldsToGlobalHook(userSettings: string): boolean {
  if (process.env.ODD_SCOPE !== 'project') return false;
  return unlessMissing(() => fs.readFileSync(userSettings, 'utf8'))?.includes(scopeMark('global')) ?? false;
}
