// Whatever the library exports must work for ever, so a change to these lists is a decision.
import fs from 'node:fs';
import { parseSync } from 'rolldown/utils';
import { expect, test } from 'vitest';
import manifest from '../../package.json';

test('the library exports one function and three types', () => {
  const source = fs.readFileSync(new URL('../../src/index.ts', import.meta.url), 'utf8');
  const exported = parseSync('index.ts', source).module.staticExports.flatMap(({ entries }) => entries);
  const names = exported.map(({ isType, exportName }) => `${isType ? 'type ' : ''}${exportName.name}`);
  expect(names.sort()).toEqual(['handle', 'type Event', 'type Outcome', 'type Reply']);
});

test('the package has one entry and one command', () => {
  expect(Object.keys(manifest.exports)).toEqual(['.']);
  expect(Object.keys(manifest.bin)).toEqual(['odd']);
});
