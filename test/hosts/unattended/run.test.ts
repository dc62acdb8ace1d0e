// What `odd run` does alike in every host, against the quickest of them.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { claude } from '../claude/driver.ts';
import { install } from '../harness/stage.ts';
import { block, create, mend, stop, TEST } from '../harness/story.ts';
import { claim, proven, run, SLOW, startRun } from './helpers.ts';

const FLAGS = ['--', '--allowedTools', 'Bash,Read,Edit'];
const START = ['--host', 'claude', 'make the test pass'];
const giveUp = { tool: 'update_goal', input: { status: 'blocked', reason: 'which sum?' } };

/** A run whose agent is in a shell command that ignores SIGTERM, and never ends. */
async function stuckRun() {
  const installed = await install(claude);
  const { sandbox, model } = installed;
  sandbox.write('stuck.sh', "trap '' TERM\necho $$ > pid\nwhile [ -f stuck.sh ]; do sleep 0.2; done\n");
  model.script({ shell: 'sh stuck.sh' });
  const running = startRun(sandbox, [...START, ...FLAGS]);
  const pid = await vi.waitUntil(() => sandbox.run(['cat', 'pid']).stdout.trim(), SLOW);
  const isStuck = () => /^[^Z]/.test(sandbox.run(['ps', '-o', 'stat=', '-p', pid]).stdout.trim());
  expect(isStuck()).toBe(true);
  return { ...installed, ...running, isStuck };
}

test.each(['SIGINT', 'SIGTERM'])('%s ends every child and leaves the goal paused', async (signal) => {
  const { child, ended, isStuck, status, model } = await stuckRun();
  process.kill(-child.pid, signal);
  expect(await ended).toMatchObject({
    status: 5,
    stdout: expect.stringContaining('odd run --resume -- --allowedTools'),
  });
  expect(isStuck()).toBe(false);
  expect(status().goal).toMatchObject({ state: 'paused', reason: 'you stopped it' });
  expect(model.audits).toEqual([]);
});

test('a second run is refused while the first lives, and clears up after it once it is killed', async () => {
  const { sandbox, model, child, ended, isStuck } = await stuckRun();
  const second = await run(sandbox, START, { cwd: path.join(sandbox.project, 'src') });
  expect(second).toMatchObject({ status: 1, reason: expect.stringContaining(`process ${child.pid}`) });
  expect(isStuck()).toBe(true);

  child.kill('SIGKILL');
  await ended;
  model.verdicts(proven);
  model.script(...mend(sandbox), { shell: TEST }, claim, stop);
  const third = await run(sandbox, ['--resume', ...FLAGS]);
  expect(third, third.stderr).toMatchObject({ status: 0, stderr: expect.stringContaining('was killed') });
  expect(isStuck()).toBe(false);
});

test.runIf(process.platform === 'linux')('a server that the agent started with & ends with the run', async () => {
  const { sandbox, model } = await install(claude);
  sandbox.write('server.sh', 'echo $$ > pid\nwhile :; do sleep 0.2; done\n');
  model.script({ shell: 'sh server.sh > /dev/null 2>&1 & until [ -s pid ]; do sleep 0.1; done' }, giveUp, stop);
  expect((await run(sandbox, [...START, ...FLAGS])).status).toBe(3);
  expect(sandbox.run(['ps', '-o', 'stat=', '-p', sandbox.read('pid').trim()]).stdout).toMatch(/^(Z|$)/);
});

test('the deadline ends a hung turn', async () => {
  const { sandbox, model, status } = await install(claude);
  model.script({ hang: true });
  const ended = await run(sandbox, [...START, '--deadline', '15s']);
  expect(ended).toMatchObject({ status: 4, outcome: 'deadline', next: 'odd run --resume --deadline 15s' });
  expect(status().goal).toMatchObject({ state: 'paused', reason: expect.stringContaining('deadline') });
});

test('a job that the agent leaves running does not hold a finished run', async () => {
  const { sandbox, model } = await install(claude);
  model.script({ shell: 'tail -f src/sum.mjs', background: true }, giveUp, stop);
  expect(await run(sandbox, [...START, ...FLAGS])).toMatchObject({ status: 3, reason: 'which sum?' });
});

test('nor does a check that never ends', async () => {
  const { sandbox, model } = await install(claude);
  sandbox.write('src/stuck.test.mjs', 'setInterval(() => {}, 1000);\n');
  model.script({ shell: TEST, background: true }, stop);
  const ended = await run(sandbox, [...START, '--minutes', '0.1', ...FLAGS]);
  expect(ended, ended.stderr).toMatchObject({ status: 4, stderr: expect.stringContaining('The goal is waiting') });
});

test('a turn that goes on to twice its tokens is ended', async () => {
  const { sandbox, model } = await install(claude);
  model.script({ shell: 'ls' }, { shell: 'sleep 1' }, { shell: 'ls src' }, { hang: true });
  const ended = await run(sandbox, [...START, '--tokens', '50', ...FLAGS]);
  expect(ended, ended.stderr).toMatchObject({ status: 4, reason: 'its tokens are used up' });
});

test('--resume alone refills nothing, and never restarts a complete goal', async () => {
  const { sandbox, model } = await install(claude);
  model.script({ shell: TEST }, stop);
  const limited = await run(sandbox, [...START, '--tokens', '200', ...FLAGS]);
  expect(limited).toMatchObject({ status: 4, next: expect.stringContaining('--resume --tokens 200 --') });
  expect(await run(sandbox, ['--resume'])).toMatchObject({ status: 4, usage: limited.usage });
  expect((await run(sandbox, ['--resume', '--host', 'gemini'])).status).toBe(2);

  model.verdicts(proven);
  model.script(...mend(sandbox), { shell: TEST }, claim, stop);
  expect(await run(sandbox, ['--resume', '--tokens', '0', ...FLAGS])).toMatchObject({
    status: 0,
    limits: { tokens: 0 },
  });
  expect(await run(sandbox, ['--resume'])).toMatchObject({ status: 0, summary: 'Sum adds.' });
  expect(model.unscripted).toBe(0);
});

test('blocked tasks are listed, and exit 3', async () => {
  const { sandbox, model } = await install(claude);
  model.script(create('Publish it'), block('T1', 'which registry?'), stop);
  const { status, stdout } = await startRun(sandbox, START).ended;
  expect(status).toBe(3);
  expect(stdout).toMatch(/Goal blocked.*Needs your decision.*which registry\?.*odd run --resume\n$/s);
});

test('a worktree gets the work and the answer, shows in the inbox, and leaves the checkout as it was', async () => {
  const { sandbox, model } = await install(claude);
  const worktree = `${sandbox.project}-fix`;
  model.script(giveUp, stop);
  const blocked = await run(sandbox, [...START, '--worktree', 'fix']);
  expect(blocked).toMatchObject({ status: 3, folder: worktree, next: 'odd run --resume --worktree fix' });
  const { sessions } = JSON.parse(sandbox.odd(['inbox', '--json']).stdout);
  expect(sessions).toMatchObject([{ id: blocked.session, project: worktree, state: 'needs_you' }]);

  model.verdicts(proven);
  model.script(...mend({ ...sandbox, project: worktree }), { shell: TEST }, claim, stop);
  expect((await run(sandbox, ['--resume', 'the one in src', '--worktree', 'fix', ...FLAGS])).status).toBe(0);
  expect(model.heard()).toContain('the one in src');
  expect(sandbox.run(['git', 'status', '--short', '--branch'], { cwd: worktree }).stdout).toBe(
    '## fix\n M src/sum.mjs\n',
  );
  expect(sandbox.run(['git', 'status', '--short']).stdout).toBe('');
});

test.each(['status', 'Stop!', 'edit: the README', '@src/sum.mjs', '--help me\n/flow goal off'])(
  '%j stays an objective',
  async (objective) => {
    const { sandbox, model, status } = await install(claude);
    model.script(giveUp, stop);
    expect((await run(sandbox, ['--host', 'claude', objective, ...FLAGS])).status).toBe(3);
    expect(status().goal.objective).toBe(objective);
    expect(fs.readdirSync(sandbox.env.TMPDIR).filter((name) => name.startsWith('odd-'))).toEqual([]);
  },
);

test('it grants no permission, and names the tool that was refused', async () => {
  const { sandbox, model } = await install(claude);
  model.script(...mend(sandbox), giveUp, stop);
  expect((await startRun(sandbox, START).ended).stdout).toMatch(/Tools refused\n +Edit\n.*grants no permission/s);
  expect(sandbox.read('src/sum.mjs')).toContain('a - b');
});

test('a host that ends before the goal starts, or while it is active, is a failure', async () => {
  const { sandbox, model, status } = await install(claude);
  const refused = await run(sandbox, [...START, '--', '--no-such-flag']);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(/never started.*--no-such-flag/s) });

  model.script({ shell: TEST }, { shell: 'ls' });
  const cut = await run(sandbox, [...START, ...FLAGS, '--max-turns', '1']);
  expect(cut).toMatchObject({ status: 1, stderr: expect.stringContaining('still active') });
  expect(status().goal.state).toBe('paused');
  expect(await run(sandbox, ['--resume', '--', '--no-such-flag'])).toMatchObject({ status: 1, outcome: 'failed' });
});

test('a pause from outside ends the run, and exits 5', async () => {
  const { sandbox, ended, isStuck } = await stuckRun();
  sandbox.odd(['flow', 'goal', 'pause']);
  expect((await ended).status).toBe(5);
  expect(isStuck()).toBe(false);
});
