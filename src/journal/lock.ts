// A lock is a folder that holds one file, named for its owner. Renaming a folder succeeds only onto a missing or
// empty one, and an abandoned lock is broken by deleting that very owner, so two holders can never get in.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, unlessMissing } from '../errors.ts';
import { makePrivateFolder, statePath } from './home.ts';

const PATIENCE_MS = 15_000;
const ABANDONED_AFTER_MS = 30_000;

export async function withLock<Result>(
  file: string,
  work: () => Result | Promise<Result>,
  patience = PATIENCE_MS,
): Promise<Result> {
  const lock = statePath('locks', file);
  const giveUpAt = performance.now() + patience;
  let owner = tryToTake(lock);
  while (!owner) {
    if (performance.now() > giveUpAt) throw new Error(`${file} is locked by another process`);
    breakIfAbandoned(lock);
    await sleep(2 + Math.random() * 20);
    owner = tryToTake(lock);
  }
  try {
    return await work();
  } finally {
    fs.rmSync(owner, { force: true });
  }
}

function tryToTake(lock: string): string | undefined {
  const owner = `${process.pid}_${Date.now()}_${Math.random()}`;
  const candidate = `${lock}.${owner}`;
  try {
    makePrivateFolder(candidate);
    fs.writeFileSync(path.join(candidate, owner), '', { mode: 0o600 });
    fs.renameSync(candidate, lock);
    return path.join(lock, owner);
  } catch (error) {
    fs.rmSync(candidate, { recursive: true, force: true });
    if (hasCode(error, 'ENOTEMPTY', 'EEXIST')) return undefined;
    throw error;
  }
}

function breakIfAbandoned(lock: string): void {
  for (const owner of unlessMissing(() => fs.readdirSync(lock)) ?? []) {
    const [pid = 0, since = 0] = owner.split('_').map(Number);
    const held = Math.abs(Date.now() - since) < ABANDONED_AFTER_MS && isRunning(pid);
    if (!held) fs.rmSync(path.join(lock, owner), { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}
