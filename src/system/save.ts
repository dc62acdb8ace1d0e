// Replaces a file's content at once, without losing what a person saves to it meanwhile.
import fs from 'node:fs';
import path from 'node:path';
import { hasCode, unlessMissing } from '../common/errors.ts';
import { realPath, stampOf, statsOf } from './files.ts';
import { isHeldOpen, onceFree, pause } from './held.ts';

/** The longest that we wait for an editor to finish a save. */
const SAVE_MS = 100;
/** What an editor that has opened the file gets to write to it. */
const WRITE_MS = 3;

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
  if (expected !== undefined && stampOf(target) !== expected) return 'overtaken';
  if (existing) fs.accessSync(target, fs.constants.W_OK);
  else fs.mkdirSync(path.dirname(target), { recursive: true });

  // Fixed names, so that the next write clears what a killed one left.
  const [draft, held] = [ownFile(target, 'draft'), ownFile(target, 'held')];
  try {
    onceFree(draft, () => fs.rmSync(draft, { force: true }));
    fs.writeFileSync(draft, text, { flag: 'wx', flush: true, mode: existing?.mode ?? newMode });
    if (existing) keepAccess(draft, existing);
    if (expected !== undefined) return swapUnlessOvertaken({ target, draft, held }, existing, () => whenReady?.(draft));
    whenReady?.(draft);
    onceFree(target, () => fs.renameSync(draft, target));
    return 'saved';
  } finally {
    for (const leftover of [draft, held]) clear(leftover);
  }
}

function clear(leftover: string): void {
  try {
    fs.rmSync(leftover, { force: true });
  } catch (error) {
    if (!isHeldOpen(error)) throw error;
  }
}

const ownFile = (target: string, role: string) =>
  path.join(path.dirname(target), `.${path.basename(target)}.odd-${role}`);

/**
 * No rename says "only if it is unchanged", so each way of saving needs its own guard. An editor that saves by rename
 * first makes a temporary file, which we look for up to the last moment. One that saves in place writes to the very
 * file that we replace, so we keep hold of that, look at it again afterwards, and put it back if it has changed.
 */
function swapUnlessOvertaken(
  { target, draft, held }: Record<'target' | 'draft' | 'held', string>,
  read: fs.Stats | undefined,
  whenReady: () => void,
): SaveResult {
  const neighbours = waitForEditor(target).join('/');
  const isUnchanged = () => neighboursOf(target).join('/') === neighbours && isSame(target, read);
  const ours = fs.statSync(draft);
  const isHeld = read !== undefined && keepLinkTo(target, held);
  if (!isUnchanged()) return 'overtaken';
  whenReady();
  if (!replaceIf(isUnchanged, draft, target)) return 'overtaken';
  if (!isHeld) return 'saved';

  pause(WRITE_MS);
  if (isSame(held, read)) return 'saved';
  let isBack = false;
  try {
    // If they have saved over our file as well, that later save stands.
    isBack = replaceIf(() => isSame(target, ours), held, target);
  } finally {
    if (!isBack) setAside(held, `${target}.earlier`);
  }
  return 'overtaken';
}

function setAside(file: string, name: string): void {
  try {
    fs.renameSync(file, name);
  } catch {
    // A file that is held open can still be read.
    fs.copyFileSync(file, name);
  }
}

/** The condition is asked before each try: whoever held the file open may have been saving it. */
function replaceIf(condition: () => boolean, source: string, target: string): boolean {
  return onceFree(target, () => {
    if (!condition()) return false;
    fs.renameSync(source, target);
    return true;
  });
}

/** Waits a moment while a save seems to be under way, and returns the files that are beside the target then. */
function waitForEditor(target: string): string[] {
  const isFresh = (stats?: fs.Stats) => stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) < SAVE_MS;
  for (let waited = 0; ; waited += WRITE_MS) {
    const [neighbours, stats] = [neighboursOf(target), statsOf(target)];
    const isEmptied = stats?.size === 0 && isFresh(stats);
    const hasTemporary = neighbours.some((name) => isFresh(statsOf(path.join(path.dirname(target), name))));
    if (!(isEmptied || hasTemporary) || waited >= SAVE_MS) return neighbours;
    pause(WRITE_MS);
  }
}

/** The files that could be an editor's temporary one. */
function neighboursOf(target: string): string[] {
  return fs
    .readdirSync(path.dirname(target), { withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^[^.].*\.md$|\.odd-(?:draft|held)$/i.test(entry.name))
    .map(({ name }) => name)
    .filter((name) => name !== path.basename(target));
}

/** False where the file system has no hard links, or the file has just gone. */
function keepLinkTo(target: string, held: string): boolean {
  try {
    fs.rmSync(held, { force: true });
    fs.linkSync(target, held);
    return true;
  } catch {
    return false;
  }
}

/** Leaves out the time of the last change of status, which our own link moves. */
function isSame(file: string, earlier: fs.Stats | undefined): boolean {
  const now = statsOf(file);
  return now?.ino === earlier?.ino && now?.size === earlier?.size && now?.mtimeMs === earlier?.mtimeMs;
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
