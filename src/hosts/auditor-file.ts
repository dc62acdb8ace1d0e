import path from 'node:path';
import { makePrivateFolder } from '../system/home.ts';
import { withLock } from '../system/lock.ts';
import { saveFile } from '../system/save.ts';

/** Saves a file in our state for an auditor to read. Another session's audit may be doing the same. */
export function saveForAuditor(file: string, text: string): Promise<void> {
  makePrivateFolder(path.dirname(file));
  return withLock(file, () => void saveFile(file, text, { newMode: 0o600 }));
}
