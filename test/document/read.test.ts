import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readText } from '../../src/document/read.ts';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'odd-read-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

let count = 0;
function made(make, extension = '.md') {
  const file = path.join(folder, `${count++}${extension}`);
  make(file);
  return file;
}
const holding = (bytes) => (file) => fs.writeFileSync(file, bytes);
const linkTo = (target) => (file) => fs.symlinkSync(target, file);

test('the text keeps its BOM and line ends, through a link too', () => {
  const text = '\ufeff- [ ] Añadir\r\n';
  const file = made(holding(text));
  expect(readText(file)).toEqual({ kind: 'text', text });
  expect(readText(made(linkTo(file)))).toEqual({ kind: 'text', text });
});

test('an absent file is missing', () => {
  expect(readText(path.join(folder, 'absent.md'))).toEqual({ kind: 'missing' });
});

test.each([
  ['Latin-1', 'not_utf8', holding(Buffer.from('Añadir', 'latin1'))],
  ['UTF-16', 'not_utf8', holding(Buffer.from('\ufeffGo', 'utf16le'))],
  ['UTF-16 with no BOM', 'not_utf8', holding(Buffer.from('Go', 'utf16le'))],
  ['a byte too many', 'too_large', holding('a'.repeat(256 * 1024 + 1))],
  ['a folder', 'not_a_file', fs.mkdirSync],
  ['a FIFO', 'not_a_file', (file) => execFileSync('mkfifo', [file])],
  ['a link to another kind of file', 'bad_link', linkTo(made(holding('a'), '.env'))],
  ['a link to nothing', 'bad_link', linkTo('gone.md')],
])('%s is unreadable: %s', (_, kind, make) => {
  expect(readText(made(make))).toEqual({ kind: 'unreadable', problem: { kind } });
});

test("any other failure carries the system's cause", () => {
  expect(readText(path.join(folder, 'a'.repeat(300))).problem).toEqual({
    kind: 'cannot_read',
    cause: expect.stringContaining('ENAMETOOLONG'),
  });
});
