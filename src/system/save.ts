// Replaces a file's content at once, without losing what a person saves to it meanwhile.
import fs from 'node:fs';
import path from 'node:path';
import { hasCode, unlessMissing } from '../common/errors.ts';
import { realPath, stampOf } from './files.ts';

interface SaveOptions {
  /** For a file that is not there yet. */
  newMode?: number;
  /** The file's stamp from before it was read; null if it was not there. Without it, whatever is there is replaced. */
  expected?: string | null;
  /** Runs once the new content is safe in a draft. If it throws, the file stays as it was. */
  whenReady?: (draft: string) => void;
}

/** `overtaken`: someone else saved first. The file holds their text, so read it and make the change again. */
type SaveResult = 'saved' | 'overtaken';

/**
 * Keeps the file's mode, its owner and any symlink to it. One of our writers at a time.
 * `write-file-atomic` does not check for a short write, so on a full disk it would save half a file.
 */
export function saveFile(file: string, text: string, options: SaveOptions = {}): SaveResult {
  const { newMode = 0o666, expected, whenReady } = options;
  const target = realPath(file);
  const existing = unlessMissing(() => fs.statSync(target));
  if (existing) fs.accessSync(target, fs.constants.W_OK);
  else fs.mkdirSync(path.dirname(target), { recursive: true });
  const isOvertaken = () => expected !== undefined && stampOf(target) !== expected;

  // One fixed name, so that the next write clears what a killed one left.
  const draft = path.join(path.dirname(target), `.${path.basename(target)}.odd-draft`);
  fs.rmSync(draft, { force: true });
  try {
    fs.writeFileSync(draft, text, { flag: 'wx', flush: true, mode: existing?.mode ?? newMode });
    if (existing) keepAccess(draft, existing);
    if (isOvertaken()) return 'overtaken';
    whenReady?.(draft);
    if (isOvertaken()) return 'overtaken';
    fs.renameSync(draft, target);
    return 'saved';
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
