import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { publint } from 'publint';
import { expect, test } from 'vitest';
import { TARBALL } from './installs.ts';

const tar = (flags: string, ...files: string[]) =>
  execFileSync('tar', [flags, TARBALL, ...files], { encoding: 'utf8' });

test('publint has nothing to say', async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(fs.readFileSync(TARBALL)).buffer },
    level: 'warning',
  });
  expect(messages).toEqual([]);
});

test('the package holds its bundles, its types, the demo and its papers, and nothing else', () => {
  const files = tar('-tzf')
    .trim()
    .replaceAll(/^package\//gm, '')
    .split('\n');
  const rest = files.filter((file) => !/^dist\/.*\.([cm]?js|v8)$|^fixtures\/demo\/|^README(\.es)?\.md$/.test(file));
  expect(rest.sort()).toEqual([
    'LICENSE',
    'dist/THIRD-PARTY-NOTICES.txt',
    'dist/types/common/tagged-union.d.ts',
    'dist/types/events.d.ts',
    'dist/types/index.d.ts',
    'loomcoding.toml.example',
    'package.json',
  ]);
});

test('bundled libraries keep their notices, and so do the libraries that they use', () => {
  const notices = tar('-xzOf', 'package/dist/THIRD-PARTY-NOTICES.txt');
  for (const name of ['zod', 'commander', '@modelcontextprotocol/server', 'micromark']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\\n\\n.*\\w`, 'm'));
  }
});
