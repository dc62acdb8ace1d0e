import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { readStored } from '../../src/records.ts';
import { pruneState, stateHome, statePath } from '../../src/system/home.ts';
import { openJournal } from '../../src/system/journal.ts';
import { withLock } from '../../src/system/lock.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

const schema = z.object({ add: z.number(), unit: z.optional(z.enum(['one'])) });

/** Each call stands for a new process: it shares only the disk with the others. */
function sums(folded = []) {
  const reduce = (sum, { add }) => folded.push(add) && sum + add;
  return openJournal({ area: 'sessions', read: (stored) => readStored(schema, stored), initial: 0, reduce }, 'key');
}
const ones = (count) => Array(count).fill({ add: 1 });

test('a new process folds only what came after the snapshot', () => {
  ownSandbox();
  sums().append(ones(100));
  sums().load();
  sums().append([{ add: 5 }]);
  const folded = [];
  expect(sums(folded).load().state).toBe(105);
  expect(folded).toEqual([5]);
});

test.each(['{"v":1,"add":', '\n{"v":1,"add":"two"}\n', '\n{"add":2}\n', '\0\0\0'])(
  '%j costs that record alone',
  (junk) => {
    ownSandbox();
    sums().append([{ add: 1 }]);
    fs.appendFileSync(sums().file, junk);
    sums().append([{ add: 10 }]);
    expect(sums().load()).toMatchObject({ state: 11, damaged: 1 });
  },
);

test.each(['{"v":2,"add":2}', '{"v":1,"add":2,"unit":"dozen"}'])('%s, of a later release, is passed over', (record) => {
  ownSandbox();
  fs.mkdirSync(path.dirname(sums().file), { recursive: true });
  fs.writeFileSync(sums().file, `${record}\n`);
  sums().append([{ add: 10 }]);
  expect(sums().load()).toMatchObject({ state: 10, damaged: 0 });
  expect(sums().scan()).toEqual([{ add: 10 }]);
});

test('an empty HOME puts no state in the working folder', () => {
  ownSandbox();
  vi.stubEnv('HOME', '');
  expect(stateHome()).toBe(path.join(os.userInfo().homedir, '.local/state/odd'));
});

test('a snapshot is dropped when it is garbled, or its journal was cut', () => {
  ownSandbox();
  sums().append(ones(30));
  sums().load();
  const [snapshot] = fs
    .readdirSync(path.join(stateHome(), 'cache'))
    .map((name) => path.join(stateHome(), 'cache', name));
  fs.writeFileSync(snapshot, fs.readFileSync(snapshot, 'utf8').replace('"state":30', '"state":99'));
  expect(sums().load().state).toBe(30);
  fs.truncateSync(sums().file, 0);
  sums().append(Array(40).fill({ add: 2 }));
  expect(sums().load().state).toBe(80);
});

test('damage behind a snapshot is reported once a scan has met it', () => {
  ownSandbox();
  const journal = sums();
  journal.append(ones(30));
  journal.load();
  fs.writeFileSync(journal.file, '###', { flag: 'r+' });
  expect(journal.scan()).toHaveLength(29);
  expect(journal.load()).toMatchObject({ state: 29, damaged: 1 });
});

test('the state is private, and refuses symlinks', () => {
  const sandbox = ownSandbox();
  const journal = sums();
  journal.append(ones(1));
  expect([stateHome(), journal.file].map((each) => fs.statSync(each).mode & 0o777)).toEqual([0o700, 0o600]);
  sandbox.write('victim', '');
  fs.rmSync(journal.file);
  fs.symlinkSync(path.join(sandbox.project, 'victim'), journal.file);
  expect(() => journal.append(ones(1))).toThrow(/ELOOP/);
  fs.rmSync(stateHome(), { recursive: true });
  fs.symlinkSync(sandbox.project, stateHome());
  expect(sums).toThrow(/symbolic link/);
});

test('a session is pruned after 30 idle days', () => {
  ownSandbox();
  const journal = sums();
  journal.append(ones(1));
  const remainsAfter = (days) => {
    const then = new Date(Date.now() - days * 86_400_000);
    fs.utimesSync(journal.file, then, then);
    pruneState();
    return fs.existsSync(journal.file);
  };
  expect([29, 31].map(remainsAfter)).toEqual([true, false]);
});

test('a lock is refused while its owner lives, and broken once it is dead or too old', async () => {
  const sandbox = ownSandbox();
  const heldBy = (owner) => {
    sandbox.write(path.join(statePath('locks', 'plan.md'), owner), '');
    return withLock('plan.md', () => 'got it', 300);
  };
  expect(await heldBy(`${sandbox.run(['true']).pid}_${os.uptime()}`)).toBe('got it');
  expect(await heldBy(`${process.pid}_${os.uptime() - 31}`)).toBe('got it');
  await expect(heldBy(`${process.pid}_${os.uptime()}`)).rejects.toThrow('locked');
});

test('a clock that jumps does not break a lock that is held', async () => {
  ownSandbox();
  onTestFinished(() => {
    vi.useRealTimers();
  });
  await withLock('plan.md', async () => {
    vi.setSystemTime(Date.now() - 3_600_000);
    await expect(withLock('plan.md', () => 'got it', 300)).rejects.toThrow('locked');
  });
});
