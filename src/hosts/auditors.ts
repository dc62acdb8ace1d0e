// What the hosts' auditors have in common.
import path from 'node:path';
import type { AskModel } from '../ports.ts';
import { makePrivateFolder } from '../system/home.ts';
import { withLock } from '../system/lock.ts';
import { saveFile } from '../system/save.ts';

export type AuditorAnswer = Awaited<ReturnType<AskModel>>;

/** Saves a file in our state for an auditor to read. Another session's audit may be doing the same. */
export function saveForAuditor(file: string, text: string): Promise<void> {
  makePrivateFolder(path.dirname(file));
  return withLock(file, () => void saveFile(file, text, { newMode: 0o600 }));
}

/** No login, or no access to the model. Unlike an overload, that will be the same at the next turn. */
const LASTING_STATUSES: unknown[] = [401, 403, 404];

/** The answer for a provider's refusal that will last. Any other is thrown, as a failure. */
export function refusedWith(status: unknown, message: string): AuditorAnswer {
  if (LASTING_STATUSES.includes(status)) return { unavailable: message };
  throw new Error(message);
}

/** An agent that runs inside an editor or an app need not be on the PATH. */
export function unlessInstalled(error: unknown): AuditorAnswer {
  if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return { unavailable: error.message };
  throw error;
}
