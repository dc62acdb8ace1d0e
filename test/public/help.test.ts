// The commands and their flags, as `--help` gives them.
import { expect, test } from 'vitest';
import { createSandbox } from '../hosts/harness/sandbox.ts';

test('the help of every command', async () => {
  const { odd } = createSandbox();
  const { stdout } = odd(['--help']);
  await expect.soft(stdout).toMatchFileSnapshot('snapshots/help/odd.txt');
  const listed = stdout.split('Commands:')[1].split('Examples:')[0];
  for (const command of listed.match(/(?<=^ {2})\w+/gm)) {
    await expect.soft(odd([command, '--help']).stdout).toMatchFileSnapshot(`snapshots/help/${command}.txt`);
  }
});
