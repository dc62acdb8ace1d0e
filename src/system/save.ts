import fs from 'node:fs';
import path from 'node:path';
import { hasCode, unlessMissing } from '../common/errors.ts';
import { realPath } from '../project/paths.ts';

interface Options {
  /** For a file that is not there yet. */
  newMode?: number;
  /** Runs once the new content is safe in a draft. If it throws, the file stays as it was. */
  whenReady?: (draft: string) => void;
}

/**
 * Replaces a file's content at once, keeping its mode, its owner and any symlink to it. One writer at a time.
 * `write-file-atomic` does not check for a short write, so on a full disk it would save half a file.
 */
export function saveFile(file: string, text: string, { newMode = 0o666, whenReady }: Options = {}): void {
  const target = realPath(file);
  const existing = unlessMissing(() => fs.statSync(target));
  if (existing) fs.accessSync(target, fs.constants.W_OK);
  else fs.mkdirSync(path.dirname(target), { recursive: true });

  // One fixed name, so that the next write clears what a killed one left.
  const draft = path.join(path.dirname(target), `.${path.basename(target)}.odd-draft`);
  fs.rmSync(draft, { force: true });
  try {
    fs.writeFileSync(draft, text, { flag: 'wx', flush: true, mode: existing?.mode ?? newMode });
    if (existing) keepAccess(draft, existing);
    whenReady?.(draft);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function keepAccess(file: string, { uid, gid, mode }: fs.Stats): void {
  try {
    fs.chownSync(file, uid, gid);
  } catch (error) {
    // Only root may give a file away.
    if (!hasCode(error, 'EPERM', 'EINVAL', 'ENOSYS')) throw error;
  }
  fs.chmodSync(file, mode);
}
