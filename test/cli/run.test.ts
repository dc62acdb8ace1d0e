// `odd run`, with a stand-in for the agent. The runs of real agents are in test/hosts/unattended.
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { endFamily, identify, isAlive, listedByPs } from '../../src/cli/run/processes.ts';
import { createSandbox } from '../hosts/harness/sandbox.ts';
import { run, SLOW, startRun } from '../hosts/unattended/helpers.ts';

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
    [['fix', '--patience', '5'], 'its unit'],
    [['--resume', 'the', 'public'], 'in quotes'],
    [['--resume', 'yes', '--plan', 'blank.md'], 'only one'],
    [['fix', '--api-key=hunter2'], 'no option --api-key.'],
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

const START = ['--host', 'claude', 'open the shop'];
const CHECK = { event: 'tool', name: 'bash', command: 'sh test.sh', exit: 0 };
const END = { event: 'turn_end', text: 'Finished.' };
const update = (input) => ({ event: 'call', tool: 'update_goal', input });
const COMPLETES = [
  CHECK,
  update({ status: 'complete', summary: 'Open', evidence: [{ text: 'passes', command: CHECK.command }] }),
  END,
];
const BLOCKS = [update({ status: 'blocked', reason: 'which street?' }), END];
const fails = (words) => [{ fail: words }];
const OVERLOADED = fails('API Error: 529 Overloaded');

/** Each start of the agent plays the next list of steps, and the last list over again. */
function scripted(...launches) {
  const sandbox = createSandbox();
  const file = (name) => path.join(sandbox.home, name);
  const entries = (name) =>
    (fs.existsSync(file(name)) ? sandbox.read(file(name)).trim().split('\n') : []).map((line) => JSON.parse(line));
  sandbox.link('claude', path.join(import.meta.dirname, 'stand-in.mjs'));
  sandbox.write(file('script'), JSON.stringify({ odd: sandbox.script, launches }));
  sandbox.write(
    file('.config/odd/config.toml'),
    `[flows]\nnotify_command = ["sh", "-c", "cat >> ~/notified"]\n[flows.goal]\nauditor = false\n`,
  );
  sandbox.odd(['init', 'claude']);
  return {
    sandbox,
    launched: () => entries('launched'),
    notified: () => entries('notified').map(({ outcome, message }) => `${outcome}: ${message}`),
    goal: () => JSON.parse(sandbox.odd(['status', '--json']).stdout).goal,
    /** Resolves once the run has printed these words. */
    async runUntil(words, ...args) {
      const running = startRun(sandbox, [...START, ...args]);
      let said = '';
      running.child.stderr.on('data', (text) => (said += text));
      await vi.waitUntil(() => said.includes(words), SLOW);
      return running;
    },
  };
}

describe("a provider's error", () => {
  test('is waited out in the same session, whether it is printed or reported, and only the end notifies', async () => {
    const reported = [{ event: 'error', reason: 'Rate limit reached. Try again in 5 seconds.' }];
    const { sandbox, launched, notified } = scripted(OVERLOADED, reported, COMPLETES);
    const ended = await run(sandbox, START);
    expect(ended, ended.stderr).toMatchObject({ status: 0, unaudited: true });
    expect(ended.stderr).toMatch(/overloaded: API Error: 529.*Waiting 2s.*limit is reached.*Waiting [45]s/s);
    expect(launched().map(({ prompt, resume }) => [prompt, resume])).toEqual([
      ['goal: open the shop', undefined],
      ['goal: resume', ended.session],
      ['goal: resume', ended.session],
    ]);
    const [first, , last] = launched().map(({ at }) => at);
    expect(ended.usage.minutes * 60_000).toBeLessThan(Date.now() - first - 7000);
    expect(last - first).toBeGreaterThan(7000);
    expect(notified()).toEqual([expect.stringMatching(/^goal_complete: .*unaudited/i)]);
  });

  test.each([
    ['a bad key', 'Invalid API key', [], 1, 'Invalid API key'],
    ['no patience', 'API Error: 529 Overloaded', ['--patience', '0'], 1, '529'],
    ['patience that runs out', 'API Error: 529 Overloaded', ['--patience', '1s'], 2, '529.*patience \\(1s\\) ran out'],
    ['a reset beyond the patience', 'Usage limit reached. Try again in 3 hours.', [], 1, 'A longer --patience'],
    [
      'a reset beyond the deadline',
      'Usage limit reached. Try again in 3 hours.',
      ['--patience', '4h', '--deadline', '2h'],
      1,
      'deadline',
    ],
    ['words that no provider says', 'Segmentation fault', [], 1, 'still active'],
  ])('ends the run with %s, and notifies once', async (_, words, args, launches, cause) => {
    const { sandbox, launched, notified, goal } = scripted(fails(words));
    const ended = await run(sandbox, [...START, ...args]);
    expect(ended).toMatchObject({
      status: 1,
      outcome: 'failed',
      next: expect.stringContaining(args.slice(0, 2).join(' ')),
    });
    expect([launched().length, goal().state]).toEqual([launches, 'paused']);
    expect(notified()).toEqual([expect.stringMatching(`^error: .*${cause}`)]);
  });

  test('that the run cannot outlast is told once, with a command that can', async () => {
    const { sandbox } = scripted(fails('Usage limit reached. Try again in 3 hours.'));
    const { stdout, stderr } = await startRun(sandbox, START).ended;
    expect((stdout + stderr).match(/Usage limit reached/g)).toHaveLength(1);
    expect(stdout).toMatch(/odd run --resume --patience 3h\n$/);
  });

  test.each([
    ['Ctrl-C', ({ child }) => child.kill('SIGINT'), []],
    ['a pause from outside', ({ sandbox }) => sandbox.odd(['flow', 'goal', 'pause']), []],
    [
      'a closed terminal',
      ({ child }) => child.kill('SIGHUP'),
      ["goal_paused: Goal paused: the run's terminal was closed"],
    ],
  ])('is not tried again after %s', async (_, stop, notifications) => {
    const { sandbox, runUntil, launched, notified, goal } = scripted(fails('429: try again in 5 minutes'));
    const { child, ended } = await runUntil('Waiting');
    stop({ sandbox, child });
    expect([(await ended).status, launched().length, notified()]).toEqual([5, 1, notifications]);
    expect(goal().reason).not.toContain('429');
  });
});

test('--resume answers a block, in any place on the line, and --deadline sets the minutes', async () => {
  const { sandbox, launched, notified } = scripted(BLOCKS);
  const blocked = await run(sandbox, [...START, '--deadline', '8h', '--tokens', '0']);
  expect(blocked).toMatchObject({ status: 3, limits: { minutes: 480 }, next: 'odd run --resume --deadline 8h' });
  expect(blocked.stderr).toMatch(/Ceilings: continuations 10, minutes 480, tokens ∞ · deadline .* · patience 10m/);
  expect(notified()).toEqual([expect.stringMatching(/^goal_blocked: .*which street\?/)]);

  expect((await run(sandbox, ['--resume', '--deadline', '1h', '--', '-x'])).limits.minutes).toBe(480);
  expect((await run(sandbox, ['--resume', 'High Street', '--deadline', '9h', '--minutes', '5'])).limits.minutes).toBe(
    485,
  );
  await run(sandbox, ['--resume', '--tokens', '0', '- the second']);
  const prompts = launched().map(({ prompt }) => prompt);
  expect(prompts.slice(1)).toEqual(['goal: resume', 'goal: resume: High Street', 'goal: resume: - the second']);
});

test.each([
  ['tokens', ['--tokens', '100'], [{ event: 'usage', input: 200 }]],
  ['minutes', ['--minutes', '0.01'], []],
])('a turn that goes on to twice its %s is ended', async (ceiling, args, steps) => {
  const { sandbox, notified, goal } = scripted([...steps, { hang: true }]);
  const ended = await run(sandbox, [...START, ...args]);
  expect(ended).toMatchObject({ status: 4, outcome: 'limited', next: `odd run --resume ${args.join(' ')}` });
  expect(goal()).toMatchObject({ state: 'limited', reason: expect.stringContaining(ceiling) });
  expect(notified()).toEqual([expect.stringMatching(`^goal_limited: .*${ceiling}`)]);
});

test("the report lists the run's own files and commits, and not the user's", async () => {
  const work = 'echo 2 > ours; echo 2 > both; rm gone; echo 1 > "new file"; git commit -qm "Mend it" ours reviewed';
  const { sandbox } = scripted([{ shell: work }, ...COMPLETES]);
  const write = (text, ...files) => files.map((file) => sandbox.write(file, text));
  write('0', 'ours', 'both', 'gone', 'theirs', 'reviewed');
  sandbox.run(['sh', '-c', 'git add . && git commit -qm Start']);
  write('edited', 'both', 'theirs', 'reviewed', 'notes');
  const { stdout } = await startRun(sandbox, START).ended;
  expect(stdout).toMatch(/Files changed \(4\)\n +both\n +gone\n +new file\n +ours\n +Commits \(1\)\n +\w+ Mend it\n$/);
  expect(stdout).toMatch(/unaudited/i);
});

test.each([
  ['with no commit yet', () => {}],
  ['with no repository', ({ project }) => fs.rmSync(`${project}/.git`, { recursive: true })],
])('the files changed are known %s', async (_, prepare) => {
  const { sandbox } = scripted([
    { shell: 'echo 1 > cart.js' },
    { event: 'tool', name: 'edit', path: 'cart.js' },
    ...BLOCKS,
  ]);
  prepare(sandbox);
  expect(await run(sandbox, START)).toMatchObject({ changed: ['cart.js'], commits: [] });
});

test('no key that the host was given is printed or sent, even when the host quotes it', async () => {
  const keys = ['correct-horse', 'battery-staple', 'tr0ub4dor-three'];
  const words = `401 nobody knows ${keys.join(' or ')}`;
  const { sandbox, launched, notified } = scripted([{ event: 'error', reason: words }, ...fails(words)]);
  sandbox.env.SHOP_API_KEY = keys[2];
  const args = ['--api-key', keys[0], '--settings', `{"env":{"SHOP_TOKEN":"${keys[1]}"}}`];
  for (const json of [[], ['--json']]) {
    const { stdout, stderr } = await startRun(sandbox, [...START, ...json, '--', ...args]).ended;
    expect(stdout).toContain("--api-key '***'");
    expect(stdout + stderr + notified()).toContain('nobody knows');
    expect(stdout + stderr + notified()).not.toMatch(new RegExp(keys.join('|')));
  }
  expect(launched()[0].args.slice(-4)).toEqual(args);
});

test("the printed command gives the host's arguments back exactly", async () => {
  const { sandbox, launched } = scripted(BLOCKS);
  const args = ['--append-system-prompt', 'two  spaces,\na line\tand \x1b[31m`id` $HOME', '', "it's", '--'];
  const { stdout } = await startRun(sandbox, [...START, '--', ...args]).ended;
  const line = stdout.trim().split('\n').at(-1);
  sandbox.run(['sh', '-c', `odd() { node "$0" "$@"; }; ${line}`, sandbox.script]);
  expect(launched().map((launch) => launch.args.slice(-args.length))).toEqual([args, args]);
  expect(stdout).not.toContain('\x1b');
});
