// One suite over both sets of ports: what the runtime relies on must be the same on disk and in memory.
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { disk } from '../../src/system/disk.ts';
import { memory } from '../../src/system/memory.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

const SUMS = { area: 'sessions', read: (stored) => stored, initial: 0, reduce: (sum, { add }) => sum + add };

describe.each([
  ['on disk', () => ({ ...disk, root: ownSandbox().home })],
  ['in memory', () => ({ ...memory(), root: path.resolve('/home') })],
])('%s', (_, open) => {
  test('a journal folds what was appended under its key', () => {
    const { store } = open();
    expect(store.journal(SUMS, 'a').lastWrite()).toBeUndefined();
    store.journal(SUMS, 'a').append([{ add: 1 }, { add: 2 }]);
    store.journal(SUMS, 'b').append([{ add: 10 }]);
    const journal = store.journal(SUMS, 'a');
    expect(journal.load()).toMatchObject({ state: 3, damaged: 0 });
    expect(journal.scan()).toMatchObject([{ add: 1 }, { add: 2 }]);
    expect(journal.lastWrite()).toBeGreaterThan(0);
  });

  test.each(['notes', 'cache'])('%s keep a copy of each value, by name and key', (kind) => {
    const { store } = open();
    const value = { lines: ['a\nb'] };
    store[kind]('one').set('key', value);
    value.lines.push('later');
    expect([store[kind]('one').get('key'), store[kind]('two').get('key')]).toEqual([{ lines: ['a\nb'] }, undefined]);
    store[kind]('one').delete('key');
    expect(store[kind]('one').get('key')).toBeUndefined();
  });

  test('holders of a lock take turns, and a failure frees it', async () => {
    const { store, clock } = open();
    const steps = [];
    const hold = () =>
      store.withLock('plan.md', async () => {
        steps.push('in');
        await clock.sleep(5);
        steps.push('out');
        throw new Error('failed');
      });
    await Promise.allSettled([hold(), hold()]);
    expect(steps).toEqual(['in', 'out', 'in', 'out']);
  });

  test('a file is read as it was saved, within a limit', () => {
    const { workspace, root } = open();
    const file = path.join(root, 'a', 'plan.md');
    expect([workspace.read(file, 99), workspace.stamp(file), workspace.info(file)]).toEqual([
      { kind: 'missing' },
      null,
      undefined,
    ]);
    workspace.save(file, '\ufeffñ\r\n');
    expect(workspace.read(file, 99)).toEqual({ kind: 'text', text: '\ufeffñ\r\n' });
    expect(workspace.info(file).size).toBe(7);
    expect(workspace.read(file, 6).problem).toEqual({ kind: 'too_large' });
    expect(workspace.read(path.dirname(file), 99).problem).toEqual({ kind: 'not_a_file' });
  });

  test('saving moves the stamp, and only new content moves the digest', () => {
    const { workspace, root } = open();
    const file = path.join(root, 'plan.md');
    const after = (text) => workspace.save(file, text) && [workspace.stamp(file), workspace.contentDigest(file)];
    const [first, same, other] = ['a', 'a', 'b'].map(after);
    expect(same[0]).not.toBe(first[0]);
    expect(same[1]).toBe(first[1]);
    expect(other[1]).not.toBe(first[1]);
  });

  test('a save that was made from an older text is overtaken', () => {
    const { workspace, root } = open();
    const file = path.join(root, 'plan.md');
    workspace.save(file, 'first');
    const expected = workspace.stamp(file);
    expect(workspace.save(file, 'theirs', { expected })).toBe('saved');
    expect(workspace.save(file, 'ours', { expected })).toBe('overtaken');
    expect(workspace.read(file, 99).text).toBe('theirs');
  });

  test('folders are listed and globbed', async () => {
    const { workspace, root } = open();
    const specs = path.join(root, 'specs');
    for (const name of ['a/tasks.md', 'a/notes.md', 'b/tasks.md']) workspace.save(path.join(specs, name), '');
    expect([workspace.exists(specs), workspace.exists(`${specs}x`)]).toEqual([true, false]);
    expect([workspace.list(specs).sort(), workspace.list(`${specs}x`)]).toEqual([['a', 'b'], []]);
    const found = await workspace.glob(root, ['specs/*/tasks.md']);
    expect(found.sort()).toEqual(['a', 'b'].map((name) => path.join(specs, name, 'tasks.md')));
  });

  test('a growing file gives only its finished lines', () => {
    const { workspace, root } = open();
    const file = path.join(root, 'log.jsonl');
    workspace.save(file, 'ñ\ntwo\nhal');
    expect(workspace.linesFrom(file, 3)).toEqual({ lines: ['two'], offset: 7 });
  });

  test('outside a repository git knows nothing', async () => {
    const { workspace, root } = open();
    const git = await workspace.git();
    const file = path.join(root, 'a.js');
    expect([git.status(root), git.isTracked(file), git.isIgnored(file)]).toEqual([undefined, undefined, false]);
  });

  test('sleeping moves both clocks', async () => {
    const { clock } = open();
    const [now, elapsed] = [clock.now(), clock.elapsed()];
    await clock.sleep(5);
    expect([clock.now() > now, clock.elapsed() > elapsed]).toEqual([true, true]);
  });
});
