// What `odd run` refuses. The runs themselves are in test/hosts/unattended.
import { once } from 'node:events';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { endFamily, identify, isAlive, listedByPs } from '../../src/cli/run/processes.ts';
import { createSandbox } from '../hosts/harness/sandbox.ts';

/** In the agent's place is a program that only notes that it was started. */
function project() {
  const sandbox = createSandbox();
  fs.writeFileSync(`${sandbox.env.PATH}/claude`, '#!/bin/sh\ntouch started\n', { mode: 0o755 });
  sandbox.odd(['init', 'claude']);
  const run = (args: string[], options = {}) => ({
    ...sandbox.odd(['run', '--host', 'claude', ...args], options),
    started: fs.existsSync(`${sandbox.project}/started`),
  });
  return { sandbox, run };
}

test('bad input is misuse, names its cause and starts nothing', () => {
  const { sandbox, run } = project();
  sandbox.write('blank.md', '\ufeff \r\n');
  sandbox.write('latin.md', Buffer.from('añadir', 'latin1'));
  sandbox.write('large.md', 'x'.repeat(300_000));
  fs.mkdirSync(`${sandbox.project}-taken`);
  sandbox.run(['git', 'commit', '--allow-empty', '--message', 'Start']);
  sandbox.run(['git', 'branch', 'old']);
  const cases = [
    [[], 'Give an objective'],
    [[' '], 'empty'],
    [['x'.repeat(8001)], '8001 characters'],
    [['fix', 'it'], 'in quotes'],
    [['fix', '--yolo'], 'no option --yolo'],
    [['--', 'fix'], 'Give an objective'],
    [['fix', '--plan', 'blank.md'], 'only one'],
    [['--plan', 'gone.md', '--worktree', 'new'], 'no file gone.md'],
    [['--plan', '.'], 'Cannot read'],
    [['--plan', 'blank.md'], 'empty'],
    [['--plan', '-'], 'empty'],
    [['--plan', 'latin.md'], 'UTF-8'],
    [['--plan', 'large.md'], '256 KiB'],
    [['fix', '--continuations', '0'], 'whole number'],
    [['fix', '--minutes', '1e3'], 'above 0'],
    [['fix', '--tokens', '-5'], 'number of tokens'],
    [['fix', '--deadline', '30'], 'its unit'],
    [['fix', '--worktree', '../up'], 'Use letters'],
    [['fix', '--worktree', 'taken'], 'no worktree of this repository'],
    [['fix', '--worktree', 'old'], 'already exists'],
    [['--resume'], 'No run in'],
  ];
  for (const [args, cause] of cases) {
    expect(run(args), cause).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
      started: false,
    });
  }
  expect(fs.existsSync(`${sandbox.project}-new`)).toBe(false);
});

test('nothing is started while the goal flow is off, or the settings are broken', () => {
  const { sandbox, run } = project();
  const refusal = (cure: string) => ({ status: 1, stderr: expect.stringContaining(cure), started: false });
  expect(run(['fix'], { env: { ...sandbox.env, ODD_OFF: '1' } })).toMatchObject(refusal('Unset ODD_OFF'));
  sandbox.write('loomcoding.toml', '[flows.goal]\nenabled = false\n');
  expect(run(['fix', '--worktree', 'new'])).toMatchObject(refusal('odd flow goal on'));
  expect(fs.existsSync(`${sandbox.project}-new`)).toBe(false);
  sandbox.write('loomcoding.toml', '[flows\n');
  expect(run(['fix'])).toMatchObject(refusal('loomcoding.toml:1'));
});

test('an agent that exits 0 with no goal started is a failure, and a deadline that has passed starts none', () => {
  const { run } = project();
  expect(run(['fix', '--deadline', '0.001s'])).toMatchObject({ status: 4, started: false });
  expect(run(['fix'])).toMatchObject({ status: 1, stderr: expect.stringContaining('never started'), started: true });
});

test('a family is ended across process groups, and no one else with it', async () => {
  const sandbox = createSandbox();
  const bystander = await identify(sandbox.spawn(['sleep', '60']).pid);
  const leader = sandbox.spawn(['bash', '-c', 'set -m; sleep 60 & echo $!; wait']);
  const child = await identify(Number(String(await once(leader.stdout, 'data'))));
  expect(await listedByPs()).toContainEqual(
    expect.objectContaining({ pid: child.pid, parent: leader.pid, group: child.pid }),
  );
  expect(await isAlive({ ...child, started: 'at another time' })).toBe(false);

  await endFamily(leader.pid, 'no such run');
  expect([await isAlive(child), await isAlive(bystander)]).toEqual([false, true]);
});
