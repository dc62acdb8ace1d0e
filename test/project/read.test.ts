import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readDocument } from '../../src/project/lists.ts';
import { disk } from '../../src/system/disk.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

const read = (file) => readDocument(disk.workspace, file);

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

test('the text keeps its BOM and line ends, through a link too', async () => {
  const text = '\ufeff- [ ] Añadir\r\n';
  const file = made(holding(text));
  expect(await read(file)).toEqual({ kind: 'text', text });
  expect(await read(made(linkTo(file)))).toEqual({ kind: 'text', text });
});

test('an absent file is missing', async () => {
  expect(await read(path.join(folder, 'absent.md'))).toEqual({ kind: 'missing' });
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
])('%s is unreadable: %s', async (_, kind, make) => {
  expect(await read(made(make))).toEqual({ kind: 'unreadable', problem: { kind } });
});

test("any other failure carries the system's cause", async () => {
  expect((await read(path.join(folder, 'a'.repeat(300)))).problem).toEqual({
    kind: 'cannot_read',
    cause: expect.stringContaining('ENAMETOOLONG'),
  });
});

const LIST = '.loomcoding/odd/plan.md';

test.each([
  ['a tracked link out of the repository', { [LIST]: '../../../home/odd/plan.md' }, [LIST], 'outside_link'],
  ['a tracked folder on the way', { '.loomcoding': '../home' }, ['.loomcoding'], 'outside_link'],
  [
    "the user's link to a tracked one",
    { [LIST]: '../../a.md', 'a.md': '../home/odd/plan.md' },
    ['a.md'],
    'outside_link',
  ],
  ["the user's own link out of it", { [LIST]: '../../../home/odd/plan.md' }, [], 'text'],
  ['a tracked link within it', { [LIST]: '../../TODO.md' }, [LIST], 'text'],
])('%s', async (_, links, tracked, expected) => {
  const sandbox = ownSandbox();
  for (const file of ['../home/odd/plan.md', 'TODO.md']) sandbox.write(file, '- [ ] Call the bank\n');
  for (const [link, target] of Object.entries(links)) {
    fs.mkdirSync(path.dirname(path.join(sandbox.project, link)), { recursive: true });
    fs.symlinkSync(target, path.join(sandbox.project, link));
  }
  sandbox.run(['git', 'add', '--', ...tracked]);
  const file = await read(path.join(sandbox.project, LIST));
  expect(file.problem?.kind ?? file.kind).toBe(expected);
});
