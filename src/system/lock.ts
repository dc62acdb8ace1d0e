// A lock is a folder that holds one file, named for its owner. Renaming a folder succeeds only onto a missing or
// empty one, and an abandoned lock is broken by deleting that very owner, so two holders can never get in.
// Windows renames onto no folder at all, so an empty one is removed first; one with an owner cannot be.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { hasCode, unlessMissing } from '../common/errors.ts';
import { elapsed } from './clock.ts';
import { isHeldOpen, onceFree } from './held.ts';
import { makePrivateFolder, statePath } from './home.ts';

const PATIENCE_MS = 15_000;
const ABANDONED_AFTER_SECONDS = 30;
const LONGEST_PAUSE_MS = 40;

export async function withLock<Result>(
  file: string,
  work: () => Result | Promise<Result>,
  patience = PATIENCE_MS,
): Promise<Result> {
  const lock = statePath('locks', file);
  const giveUpAt = elapsed() + patience;
  let owner = tryToTake(lock);
  while (!owner) {
    if (elapsed() > giveUpAt) throw new Error(`${file} is locked by another process`);
    // A waiter only looks until the lock is free, or on a busy machine many of them would starve the holder.
    await new Promise((resolve) => setTimeout(resolve, Math.random() * LONGEST_PAUSE_MS));
    if (breakUnlessHeld(lock)) owner = tryToTake(lock);
  }
  try {
    return await work();
  } finally {
    onceFree(owner, () => fs.rmSync(owner, { force: true }));
  }
}

function tryToTake(lock: string): string | undefined {
  // Dated by the uptime, since a clock that jumps would make a live lock look abandoned.
  const owner = `${process.pid}_${os.uptime()}_${Math.random()}`;
  const candidate = `${lock}.${owner}`;
  try {
    makePrivateFolder(candidate);
    fs.writeFileSync(path.join(candidate, owner), '', { mode: 0o600 });
    unlessMissing(() => fs.rmdirSync(lock));
    fs.renameSync(candidate, lock);
    return path.join(lock, owner);
  } catch (error) {
    const isTaken = hasCode(error, 'ENOTEMPTY', 'EEXIST') || (isHeldOpen(error) && fs.existsSync(candidate));
    fs.rmSync(candidate, { recursive: true, force: true, maxRetries: 3 });
    if (isTaken) return undefined;
    throw error;
  }
}

/** Returns whether the lock is now free. */
function breakUnlessHeld(lock: string): boolean {
  try {
    for (const owner of unlessMissing(() => fs.readdirSync(lock)) ?? []) {
      const [pid = 0, since = 0] = owner.split('_').map(Number);
      if (Math.abs(os.uptime() - since) < ABANDONED_AFTER_SECONDS && processExists(pid)) return false;
      fs.rmSync(path.join(lock, owner), { force: true });
    }
    return true;
  } catch (error) {
    if (isHeldOpen(error)) return false;
    throw error;
  }
}

export function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}
