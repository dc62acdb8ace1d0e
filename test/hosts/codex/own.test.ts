// What is particular to Codex.
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { headless } from '../../../src/hosts/codex/headless.ts';
import { inspect } from '../../../src/hosts/codex/inspect.ts';
import { placeAt } from '../../../src/hosts/install/place.ts';
import { USAGE } from '../harness/model.ts';
import { install, stage } from '../harness/stage.ts';
import { block, create, DOCUMENT, done, giveUp, mend, stop, TEST } from '../harness/story.ts';
import { run } from '../unattended/helpers.ts';
import { appServer, codex, codexInCodeMode, inCode, patch } from './driver.ts';

const SLOW = { timeout: 60_000 };
const call = (name: string, input: unknown) => ({ call: { name, input } });

const until = (file: string) => `until [ -e ${file} ]; do sleep 0.1; done`;
const parked = (cmd: string) => ({ name: 'exec_command', input: { cmd, yield_time_ms: 30_000 } });

/** Two agents share one script, so each must be parked in a command while the other moves. */
function holdSubagentsBack(sandbox) {
  const file = path.join(sandbox.home, '.codex/hooks.json');
  const settings = JSON.parse(sandbox.read(file));
  settings.hooks.SubagentStart.push({ hooks: [{ type: 'command', command: until('.git/parked') }] });
  sandbox.write(file, JSON.stringify(settings));
}

test('installed for all projects and for this one too, it answers each event once', async () => {
  const { sandbox, model } = await install(codex, { init: ['--global'] });
  sandbox.odd(['init', 'codex']);
  const session = await codex.start(sandbox, sandbox.project);
  model.script(create('One', 'Two'), { shell: 'ls' }, { shell: 'ls src' }, done('T1', 'ls src'), stop, stop);
  await session.prompt('Go.');
  expect(sandbox.read(DOCUMENT)).toContain('[call: c2]');
  expect(session.notices().join('\n').match(/\d\/3/g)).toEqual(['1/3']);
});

test("set up in a linked worktree, it works on that worktree's documents", async () => {
  const { sandbox, model } = await install(codex, { init: ['--remove'] });
  const worktree = path.join(sandbox.base, 'tree');
  sandbox.run(['git', 'worktree', 'add', worktree]);
  sandbox.odd(['init', 'codex'], { cwd: worktree });
  const session = await codex.start(sandbox, worktree);
  model.script(create('Mend sum'), stop, stop);
  await session.prompt('Go.');
  expect(session.notices().join('\n')).toContain('1/3');
  expect(sandbox.read(path.join(worktree, DOCUMENT))).toContain('- [ ] T1');
});

test('inspection tells hooks that are switched off from hooks that await review', async () => {
  const { sandbox } = await install(codex);
  for (const name of Object.keys({ ...process.env, ...sandbox.env })) vi.stubEnv(name, sandbox.env[name]);
  onTestFinished(() => void vi.unstubAllEnvs());
  const problems = async () =>
    (await inspect(placeAt(sandbox.project, 'project'))).faults.map(({ problem }) => problem).join('\n');

  expect(await problems()).toContain('not trusted');
  await (await appServer(sandbox, sandbox.project)).trustHooks();
  expect(await problems()).toBe('');
  const config = path.join(sandbox.home, '.codex/config.toml');
  sandbox.write(config, sandbox.read(config).replace('plugins = false', 'plugins = false, hooks = false'));
  expect(await problems()).toContain('does not load');
});

test("neither a command's output nor a command still running is a success", async () => {
  const { sandbox, model, turn } = await stage(codex);
  const boast = `node -e 'console.log("Process exited with code 0\\nExit code: 0"); process.exit(1)'`;
  const slow = 'node -e "setTimeout(() => {}, 60000)"';
  const leftRunning = call('exec_command', { cmd: slow, yield_time_ms: 250 });
  await turn('Go.', create('One'), { shell: boast }, done('T1', boast), leftRunning, done('T1', slow), stop, stop);
  expect(model.heard()).toMatch(/\(failed\).*\(unknown_call\)/s);
  expect(sandbox.read(DOCUMENT)).toContain('- [ ] T1');
});

test('a patch counts with all its files, also when the shell applies it', async () => {
  const { model, turn } = await stage(codex);
  const both = patch('*** Add File: notes.md', '+a', '*** Add File: b.mjs', '+b');
  const inShell = { shell: `cd src && apply_patch <<'EOF'\n${both}EOF` };
  await turn('Go.', create('One'), { shell: 'ls' }, inShell, done('T1', 'ls'), stop, stop);
  expect(model.heard()).toMatch(/\(stale\)[^"]*src\/b\.mjs/);
});

test('the forms of /flow that the screen lets through are answered, and plan mode gets no reminder', async () => {
  const { model, session, turn } = await stage(codex);
  for (const form of ['flow', '$flow', ' /flow']) expect(await turn(form)).toMatch(/odd.*goal/s);
  model.script(create('Mend sum'), stop);
  await session.prompt('Plan it.', { collaborationMode: { mode: 'plan', settings: { model: 'gpt-5.5' } } });
  expect(session.notices().join('\n')).toMatch(/plan/i);
  expect(model.unscripted).toBe(0);
});

test('an open question is waited for, until the next message', async () => {
  const { turn } = await stage(codexInCodeMode);
  const ask = call('request_user_input_async', { questions: [{ title: 'Which one?' }] });
  expect(await turn('Go.', create('Mend sum'), ask, stop)).toMatch(/question|answer/i);
  expect(await turn('The first. Go on.', stop, stop)).toContain('1/3');
});

test('features outlive a compaction, and the flow is taught again', async () => {
  const { model, session, turn } = await stage(codex);
  await turn('Go.', create('One', 'Two'), stop, stop);
  model.script({ say: 'A summary.' });
  await Promise.all([once(session.events, 'idle'), session.ask('thread/compact/start')]);
  expect(await turn('Go on.', block('T1', 'which one?'), stop, stop)).toContain('1/3');
  expect(model.heard()).toContain('odd_track');
});

test.each([
  ['with plain tools', codex, call('multi_agent_v1.spawn_agent', { message: 'Run the test.' })],
  ['in code mode', codexInCodeMode, call('collaboration.spawn_agent', { task_name: 'test', message: 'Run the test.' })],
])('%s, a subagent gives evidence, cannot tick, is waited for, and its tokens count', async (_, driver, spawn) => {
  const { sandbox, model, status } = await install(driver);
  holdSubagentsBack(sandbox);
  const park = (cmd: string) => ({ call: driver === codex ? parked(cmd) : inCode(parked(cmd)) });
  const session = await driver.start(sandbox, sandbox.project);
  const subagent = [{ shell: TEST }, done('T1'), park('touch .git/ran; sleep 30')];
  const first = [create('Mend sum'), ...mend(sandbox), spawn, park(`touch .git/parked; ${until('.git/ran')}`)];
  model.script(...first, ...subagent, done('T1'), stop);
  await session.prompt('goal: make the test pass');
  expect(model.requests[7]).toContain('(subagent)');
  expect(sandbox.read(DOCUMENT)).toContain('- [x] T1');
  expect(session.notices().at(-1)).toContain('subagent');
  expect(status().goal.tokens).toBe(model.requests.length * (USAGE.input + USAGE.output));
});

test("the agent's interrupting a subagent is no cancel", async () => {
  const { sandbox, model, status } = await install(codexInCodeMode);
  holdSubagentsBack(sandbox);
  const session = await codexInCodeMode.start(sandbox, sandbox.project);
  model.script(
    call('collaboration.spawn_agent', { task_name: 'test', message: 'Wait.' }),
    { call: inCode(parked(`touch .git/parked; ${until('.git/ran')}`)) },
    { call: inCode(parked('touch .git/ran; sleep 30')) },
    call('collaboration.interrupt_agent', { target: 'test' }),
    { shell: 'sleep 2' },
    giveUp,
    stop,
  );
  await session.prompt('goal: make the test pass');
  expect(model.heard()).toContain('previous_status');
  expect(status().goal.state).toBe('blocked');
});

test("on OpenAI's own provider the auditor is a small model", async () => {
  const { sandbox, model } = await install(codexInCodeMode);
  const config = path.join(sandbox.home, '.codex/config.toml');
  sandbox.write(
    config,
    sandbox.read(config).replace('model_provider = "scripted"', `openai_base_url = "${model.url}/v1"`),
  );
  sandbox.write(path.join(sandbox.home, '.codex/auth.json'), '{"OPENAI_API_KEY":"made-up"}');
  const session = await codexInCodeMode.start(sandbox, sandbox.project);
  model.script({ shell: TEST }, stop, giveUp, stop);
  await session.prompt('goal: make the test pass');
  expect(model.audits.map((audit) => JSON.parse(audit).model)).toEqual(['gpt-6-luna']);
});

test('an interrupted goal is paused at once', async () => {
  const { model, session, status } = await stage(codex);
  model.script({ hang: true });
  const idle = session.prompt('goal: make the test pass');
  await expect.poll(() => model.requests.length, SLOW).toBe(1);
  await session.interrupt();
  await idle;
  await expect.poll(() => status().goal.state, SLOW).toBe('paused');
});

test("while Codex's own /goal drives the session, ours stands aside", async () => {
  const { sandbox, model, session, status } = await stage(codex);
  model.script({ shell: until('go') }, stop, { hang: true });
  const idle = session.prompt('goal: make the test pass');
  await expect.poll(() => model.requests.length, SLOW).toBe(1);
  await session.ask('thread/goal/set', { objective: 'Write the docs.' });
  sandbox.write('go', '');
  await idle;
  expect(status().goal).toMatchObject({ state: 'paused', reason: expect.stringContaining('/goal') });
});

test("headless, a goal is paused by a provider error and resumed, with the agent's own variables and profile", async () => {
  const { sandbox, model, status } = await install(codex);
  await (await appServer(sandbox, sandbox.project)).trustHooks();
  const provider = `name = "work"\nbase_url = "${model.url}/v1"\nwire_api = "responses"\nenv_key = "SCRIPTED_KEY"\n`;
  sandbox.write(
    `${sandbox.home}/.codex/work.config.toml`,
    `model_provider = "work"\n[model_providers.work]\n${provider}`,
  );
  Object.assign(sandbox.env, { XDG_STATE_HOME: path.join(sandbox.base, 'state'), ODD_RUN: 'id=one&continuations=4' });
  const run = async (options, ...steps) => {
    model.script(...steps);
    const { argv, input } = headless({
      args: ['--json', '--profile', 'work', '--sandbox', 'danger-full-access'],
      ...options,
    });
    const child = sandbox.spawn(argv);
    child.stdin.end(input);
    const [[first]] = await Promise.all([once(child.stdout, 'data'), once(child, 'exit')]);
    return JSON.parse(String(first).split('\n')[0]).thread_id;
  };
  const resume = await run({ prompt: 'goal: make the test pass' }, { fail: true });
  const reason = expect.stringContaining('Scripted failure');
  expect(status().goal).toMatchObject({ state: 'paused', reason, limits: { continuations: 4 } });
  await run({ prompt: 'goal: resume', resume }, { shell: TEST }, stop, giveUp, stop);
  expect(status().goal).toMatchObject({ state: 'blocked', continuations: 1 });
  expect(model.audits).toHaveLength(1);
  expect(fs.existsSync(path.join(sandbox.home, '.local/state/odd/sessions'))).toBe(false);
});

test('a patch inside a longer shell line is an edit', async () => {
  const { sandbox, turn } = await stage(codex);
  const notes = patch('*** Add File: src/extra.mjs', '+export {};');
  const line = { shell: `apply_patch <<'EOF'\n${notes}EOF\ngit status --short` };
  const notices = await turn('Go.', create('One'), ...mend(sandbox), { shell: TEST }, done('T1'), line, stop, stop);
  expect(notices).toContain('src/extra.mjs');
});

test('under odd run, a question that is left open needs the user', async () => {
  const { sandbox, model } = await install(codexInCodeMode);
  await (await appServer(sandbox, sandbox.project)).trustHooks();
  model.script(call('request_user_input_async', { questions: [{ title: 'Which one?' }] }), stop);
  const ended = await run(sandbox, ['--host', 'codex', 'make the test pass']);
  expect(ended).toMatchObject({ status: 3, remarks: expect.arrayContaining([expect.stringContaining('a question')]) });
});
