import { once } from 'node:events';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { createSandbox } from './sandbox.ts';
import { tearDown } from './teardown.ts';

test.runIf(process.platform === 'linux')('a writer that has left its group ends with the sandbox', async () => {
  const sandbox = createSandbox();
  const writer = 'echo started; while :; do mkdir -p "$HOME/state"; done';
  const host = `child_process.spawn('sh', ['-c', process.argv[1]], { detached: true, stdio: 'inherit' })`;
  const child = sandbox.spawn(['node', '-e', host, writer]);
  await once(child.stdout, 'data');
  const closed = once(child, 'close');

  await tearDown(sandbox.base, [child]);
  await closed;
  expect(fs.existsSync(sandbox.base)).toBe(false);
});
