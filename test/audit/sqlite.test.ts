// The reader of OpenCode's database, on a file that SQLite itself made: see fixtures/sqlite/notes.sql.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openTables } from '../../src/hosts/opencode/sqlite.ts';
import { createSandbox } from '../hosts/harness/sandbox.ts';

const NOTES = path.join(import.meta.dirname, '../../fixtures/sqlite/notes.db');
const COLUMNS = ['id', 'size', 'text', 'later'];

const CHECKPOINTED = Array.from({ length: 400 }, (_, at) => at + 1).map((n) => ({
  ...{ id: `n${n}`, size: n ** 5 },
  text: `${'x'.repeat(n % 50 ? 100 : n * 7)}ñ`,
}));
const [first, , third, ...rest] = CHECKPOINTED;
const LOGGED = [first, { ...third, size: -1, later: 'first' }, ...rest];

const notesIn = (file) => [...openTables(file)('note').scan(COLUMNS)].map(({ row }) => row);

function copy({ database = (bytes) => bytes, log = (bytes) => bytes }) {
  const file = path.join(createSandbox().base, 'notes.db');
  fs.writeFileSync(file, database(fs.readFileSync(NOTES)));
  fs.writeFileSync(`${file}-wal`, log(fs.readFileSync(`${NOTES}-wal`)));
  return file;
}

test('every row is read as the log left it, and can be found again by its id', () => {
  expect(notesIn(NOTES)).toEqual([...LOGGED, { id: 'last', size: 0, text: 'y'.repeat(1500) }]);
  const table = openTables(NOTES)('note');
  for (const { rowid, row } of table.scan(COLUMNS)) expect(table.get(rowid, COLUMNS)).toEqual(row);
  expect([0, 2, 402].map((rowid) => table.get(rowid, COLUMNS))).toEqual([undefined, undefined, undefined]);
});

test.each([
  ['a change whose commit is cut off', (bytes) => bytes.subarray(0, -1), LOGGED],
  ['frames of an earlier log', (bytes) => bytes.fill(0, 16, 24), CHECKPOINTED],
  ['an empty log', () => '', CHECKPOINTED],
])('%s counts for nothing', (_, log, rows) => {
  expect(notesIn(copy({ log }))).toEqual(rows);
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, 5000)],
  ['blank after its first page', (bytes) => bytes.fill(0, 512)],
  ['a tree that leads back to its root', (bytes) => bytes.fill(Buffer.from([0, 0, 0, 2]), 520, 524)],
])('a database that is %s is called damaged', (_, database) => {
  expect(() => notesIn(copy({ database, log: () => '' }))).toThrow('damaged');
});
