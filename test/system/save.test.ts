import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { stampOf } from '../../src/system/files.ts';
import { saveFile } from '../../src/system/save.ts';

let folder = '';
let file = '';
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'odd-save-'));
  file = path.join(folder, 'plan.md');
  fs.writeFileSync(file, 'old', { mode: 0o640 });
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

const contents = () =>
  Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]));

const inPlace = () => fs.writeFileSync(file, 'theirs');
const writeTemporary = () => fs.writeFileSync(`${file}.tmp`, 'theirs');
const renameTemporary = () => fs.renameSync(`${file}.tmp`, file);
const byRename = () => [writeTemporary(), renameTemporary()];

/** Runs these just before and just after the real rename of the draft. */
function aroundSwap(before, after = () => {}) {
  const rename = fs.renameSync;
  vi.spyOn(fs, 'renameSync').mockImplementationOnce((from, to) => {
    before();
    rename(from, to);
    after();
  });
}

test('it keeps the mode and a link, and leaves nothing behind', () => {
  const link = path.join(folder, 'link.md');
  fs.symlinkSync(file, link);
  expect(saveFile(link, 'ours', { expected: stampOf(link) })).toBe('saved');
  expect(contents()).toEqual({ 'plan.md': 'ours', 'link.md': 'ours' });
  expect(fs.statSync(file).mode & 0o777).toBe(0o640);
});

test('if `whenReady` throws, the file stays as it was', () => {
  const whenReady = () => expect.unreachable('the disk is full');
  expect(() => saveFile(file, 'ours', { expected: stampOf(file), whenReady })).toThrow('full');
  expect(contents()).toEqual({ 'plan.md': 'old' });
});

describe.each([
  ['in place', inPlace],
  ['by rename', byRename],
])("a person's save %s stands", (_, save) => {
  test('if it came first, and nothing is recorded', () => {
    const options = { expected: stampOf(file), whenReady: vi.fn() };
    save();
    expect(saveFile(file, 'ours', options)).toBe('overtaken');
    expect(options.whenReady).not.toHaveBeenCalled();
    expect(contents()).toEqual({ 'plan.md': 'theirs' });
  });

  test('if it comes while we record', () => {
    expect(saveFile(file, 'ours', { expected: stampOf(file), whenReady: save })).toBe('overtaken');
    expect(contents()).toEqual({ 'plan.md': 'theirs' });
  });

  test('if it makes the file that we were to create', () => {
    fs.rmSync(file);
    expect(saveFile(file, 'ours', { expected: null, whenReady: save })).toBe('overtaken');
    expect(contents()).toEqual({ 'plan.md': 'theirs' });
  });
});

test('a save in place after our last look is put back', () => {
  aroundSwap(inPlace);
  expect(saveFile(file, 'ours', { expected: stampOf(file) })).toBe('overtaken');
  expect(contents()).toEqual({ 'plan.md': 'theirs' });
});

test('an editor that has only emptied the file by then goes on writing to the right one', () => {
  let opened = 0;
  aroundSwap(() => {
    opened = fs.openSync(file, 'w');
  });
  expect(saveFile(file, 'ours', { expected: stampOf(file) })).toBe('overtaken');
  fs.writeSync(opened, 'theirs');
  fs.closeSync(opened);
  expect(contents()).toEqual({ 'plan.md': 'theirs' });
});

test('of two saves around our swap, neither is lost', () => {
  aroundSwap(inPlace, () => fs.writeFileSync(file, 'theirs again'));
  expect(saveFile(file, 'ours', { expected: stampOf(file) })).toBe('overtaken');
  expect(contents()).toEqual({ 'plan.md': 'theirs again', 'plan.md.earlier': 'theirs' });
});

test('we give way to a save by rename that has only begun', () => {
  expect(saveFile(file, 'ours', { expected: stampOf(file), whenReady: writeTemporary })).toBe('overtaken');
  expect(contents()).toEqual({ 'plan.md': 'old', 'plan.md.tmp': 'theirs' });
});

test('a temporary file that an editor left behind does not stop us', () => {
  writeTemporary();
  expect(saveFile(file, 'ours', { expected: stampOf(file) })).toBe('saved');
});
