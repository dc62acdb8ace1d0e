import fs from 'node:fs';
import { expect, test } from 'vitest';
import which from 'which';
import { createSandbox } from '../hosts/harness/sandbox.ts';

test.each([
  [
    'C.UTF-8',
    /exit 0[\s\S]*says that the tests pass[\s\S]*still open[\s\S]*\(failed\)[\s\S]*T1 is now done[\s\S]*Needs your decision/,
  ],
  [
    'es_ES.UTF-8',
    /dice que las pruebas pasan[\s\S]*vuelve al trabajo[\s\S]*\(failed\)[\s\S]*Necesita tu decisión[\s\S]*evidencia/,
  ],
])('the demo tells its story under %s, and leaves nothing behind', (LANG, story) => {
  const sandbox = createSandbox();
  sandbox.link('npm', which.sync('npm'));
  const { status, stdout } = sandbox.odd(['demo'], { env: { ...sandbox.env, LANG, ODD_OFF: '1' } });
  expect(status).toBe(0);
  expect(stdout).toMatch(story);
  expect([sandbox.home, sandbox.env.TMPDIR, sandbox.project].flatMap((folder) => fs.readdirSync(folder))).toEqual([
    '.gitconfig',
    '.git',
  ]);
});
