// What `odd init` writes. Users keep these files across upgrades, and some hosts ask again for trust when they change.
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { HOSTS } from '../../src/hosts/list.ts';
import { createSandbox } from '../hosts/harness/sandbox.ts';

function filesOf({ base }) {
  const ignore = ['home/.local/state', '**/starter.cjs', 'my project/.git/hooks'];
  const names = globSync(['home/**', 'my project/**'], { cwd: base, dot: true, ignore }).sort();
  return new Map(names.map((name) => [name, fs.readFileSync(path.join(base, name), 'utf8')]));
}

test.for(HOSTS.flatMap(({ name }) => [name, `${name} --global`, `${name} --shared`]))('odd init %s', async (line) => {
  const sandbox = createSandbox();
  // Git's own comments in this file differ between its versions.
  sandbox.write('.git/info/exclude', '');
  // A checkout's path may need quotes, which would show in the snapshot. This one always does.
  const copy = path.join(sandbox.base, 'my odd');
  fs.cpSync(path.dirname(sandbox.script), copy, { recursive: true, filter: (file) => !file.endsWith('.v8') });
  sandbox.script = path.join(copy, 'odd.cjs');

  const before = filesOf(sandbox);
  expect(sandbox.odd(['init', ...line.split(' ')]).status).toBe(0);
  const written = [...filesOf(sandbox)]
    .filter(([name, text]) => text !== before.get(name))
    .map(([name, text]) => `==> ${name}\n${text}`)
    .join('\n')
    .replaceAll(sandbox.base, '<base>')
    .replaceAll(process.execPath, '<node>');
  await expect(written).toMatchFileSnapshot(`snapshots/init/${line.replace(' --', '-')}.txt`);
});
