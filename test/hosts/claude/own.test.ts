// What is particular to Claude Code.
import { EventEmitter, once } from 'node:events';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { headless } from '../../../src/hosts/claude/headless.ts';
import { anthropic } from '../dialects/anthropic.ts';
import { USAGE } from '../harness/model.ts';
import { install, stage } from '../harness/stage.ts';
import { add, block, create, DOCUMENT, done, mend, stop, TEST } from '../harness/story.ts';
import { claude, claudeWith } from './driver.ts';

const giveUp = { tool: 'update_goal', input: { status: 'blocked', reason: 'Which test?' } };
const subagent = {
  call: {
    name: 'Agent',
    input: { description: 'Test', prompt: 'Run the test.', subagent_type: 'general-purpose', run_in_background: false },
  },
};

test('installed for all projects, and for this one too, it answers each stop once', async () => {
  const { sandbox, model } = await install(claude, { init: ['--global'] });
  const returnsAfter = async (step) => {
    const session = await claude.start(sandbox, sandbox.project);
    model.script(step, stop, stop);
    await session.prompt('Go.');
    return session.notices().join('\n').match(/\d\/3/g);
  };
  expect(await returnsAfter(create('Mend sum'))).toEqual(['1/3']);
  sandbox.odd(['init', 'claude']);
  expect(await returnsAfter(add('Publish it'))).toEqual(['1/3']);
});

test("it works in a linked worktree, on that worktree's documents", async () => {
  const { sandbox, model } = await install(claude);
  const worktree = path.join(sandbox.base, 'tree');
  sandbox.run(['git', 'worktree', 'add', worktree]);
  const session = await claude.start(sandbox, worktree);
  model.script(create('Mend sum'), stop, stop);
  await session.prompt('Go.');
  expect(session.notices().join('\n')).toContain('1/3');
  expect(sandbox.read(path.join(worktree, DOCUMENT))).toContain('- [ ] T1');
});

test("a subagent's call is evidence, but only the main agent ticks", async () => {
  const { sandbox, model, turn } = await stage(claude);
  await turn(
    'Go.',
    create('Mend sum'),
    ...mend(sandbox),
    subagent,
    { shell: TEST },
    done('T1'),
    stop,
    done('T1'),
    stop,
  );
  expect(model.requests[6]).toMatch(/"is_error":true/);
  expect(model.heard()).not.toMatch(/"is_error":true/);
  expect(sandbox.read(DOCUMENT)).toContain('- [x] T1');
});

test("a goal counts a subagent's tokens", async () => {
  const { model, turn, status } = await stage(claude);
  await turn('/flow goal make the test pass', subagent, { shell: TEST }, { shell: 'ls' }, stop, giveUp, stop);
  expect([model.requests.length, model.requests.length - 1]).toContain(
    status().goal.tokens / (USAGE.input + USAGE.output),
  );
});

test('while a subagent runs in the background, the agent is not sent back', async () => {
  // The subagent's request takes no step of the script, and is never answered.
  const isSubagent = ({ body }) => JSON.stringify(body?.messages?.[0] ?? '').includes(subagent.call.input.prompt);
  const dialect = {
    ...anthropic,
    offersTools: (request) => !isSubagent(request) && anthropic.offersTools(request),
    answer: (request, ...rest) => isSubagent(request) || anthropic.answer(request, ...rest),
  };
  const { turn } = await stage({ ...claude, dialect });
  const background = { call: { name: 'Agent', input: { ...subagent.call.input, run_in_background: true } } };
  expect(await turn('Go.', create('Mend sum'), background, stop)).toMatch(/subagent/i);
});

test('a monitor that will end and a wake-up are waited for, and an endless monitor is not', async () => {
  const { turn } = await stage(claudeWith('--allowedTools', 'Monitor'));
  const monitor = (command) => ({
    call: { name: 'Monitor', input: { command, description: 'CI', timeout_ms: 600_000 } },
  });
  const wakeUp = {
    call: { name: 'ScheduleWakeup', input: { delaySeconds: 600, reason: 'CI', prompt: 'Look again.' } },
  };
  expect(await turn('Go.', create('One'), monitor('sleep 300'), stop)).toContain('Not sending');
  expect(await turn('Go on.', monitor('tail -f /dev/null'), stop, stop)).toContain('1/3');
  expect(await turn('Go on.', wakeUp, stop)).toContain('Not sending');
});

test('in plan mode the agent is not sent back', async () => {
  const { sandbox, turn } = await stage(claudeWith('--permission-mode', 'plan'));
  sandbox.write(DOCUMENT, '- [ ] T1 Mend sum\n');
  expect(await turn(`Think ${DOCUMENT} through.`, stop)).toMatch(/plan/i);
});

test('features outlive a compaction, and /clear starts afresh', async () => {
  const { turn } = await stage(claude);
  await turn('Go.', create('One', 'Two'), stop, stop);
  await turn('/compact', { say: '<summary>Two tasks were planned.</summary>' });
  expect(await turn('Go on.', block('T1', 'which one?'), stop, stop)).toContain('1/3');
  await turn('/clear');
  expect(await turn('Something else.', stop)).not.toContain('1/3');
});

test('a resumed headless session can cite a call from before', async () => {
  const id = '11111111-1111-4111-8111-111111111111';
  const { sandbox, model } = await install(claude);
  const run = async (options, ...steps) => {
    model.script(...steps);
    const { argv, input } = headless({ prompt: 'Go.', ...options });
    const child = sandbox.spawn(argv);
    child.stdin.end(input);
    expect(await once(child, 'exit')).toEqual([0, null]);
  };
  await run(
    { args: ['--session-id', id, '--allowedTools', 'Bash,Edit'] },
    create('Mend sum'),
    ...mend(sandbox),
    { shell: TEST },
    stop,
    stop,
  );
  await run({ resume: id, args: [] }, done('T1'), stop);
  expect(sandbox.read(DOCUMENT)).toContain('- [x] T1');
});

test('with no server, the turn closes with a notice, and odd why names the cause', async () => {
  const { sandbox, model } = await install(claude);
  sandbox.write(path.join(sandbox.home, '.claude.json'), '{}');
  sandbox.write(DOCUMENT, '- [ ] T1 Mend sum\n');
  const session = await claude.start(sandbox, sandbox.project);
  model.script(stop);
  await session.prompt(`Work through ${DOCUMENT}.`);
  expect(session.notices().join('\n')).toContain('server is not running');
  expect(model.requests).toHaveLength(1);
  expect(sandbox.odd(['why']).stdout).toContain('server is not running');
});

test('under a token that hooks do not inherit there is no audit, which is said once and pauses nothing', async () => {
  const { sandbox, model, status } = await install(claude);
  Object.assign(sandbox.env, { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: 'made-up' });
  const session = await claude.start(sandbox, sandbox.project);
  model.script({ shell: TEST }, stop, { shell: 'ls' }, stop, { shell: 'ls src' }, stop, giveUp, stop);
  await session.prompt('goal: make the test pass');
  expect(
    session
      .notices()
      .join('\n')
      .match(/No auditor.*/g),
  ).toEqual([expect.stringContaining('Not logged in')]);
  expect(status().goal).toMatchObject({ state: 'blocked', continuations: 3 });
});

test('an interrupted goal is paused', async () => {
  const { model, session, turn, status } = await stage(claude);
  model.script({ hang: true });
  const idle = session.prompt('goal: make the test pass');
  await expect.poll(() => model.requests.length, { timeout: 60_000 }).toBe(1);
  await session.interrupt();
  await idle;
  await turn('What were you doing?', stop);
  expect(status().goal.state).toBe('paused');
});

test("while Claude Code's own /goal is set, ours stands aside", async () => {
  const { turn, status } = await stage(claude);
  await turn('/goal the docs are written', stop);
  expect(status().goal).toBeNull();
  expect(await turn('goal: make the test pass', { shell: TEST }, stop)).toContain('/goal');
  expect(status().goal.state).toBe('paused');

  await turn('/goal clear');
  await turn('goal: resume', { shell: 'ls' }, stop, giveUp, stop);
  expect(status().goal.state).toBe('blocked');
});

test('Esc pauses a goal in a turn that a subagent woke', async () => {
  const isSubagents = ({ body }) => JSON.stringify(body?.messages?.[0] ?? '').includes('Run the test.');
  const released = new EventEmitter();
  const release = once(released, 'go');
  const dialect = {
    ...anthropic,
    offersTools: (request) => !isSubagents(request) && anthropic.offersTools(request),
    answer: async (request, ...rest) => {
      if (isSubagents(request)) await release;
      anthropic.answer(request, ...rest);
    },
  };
  const { model, session, status } = await stage({ ...claude, dialect });
  const input = { ...subagent.call.input, run_in_background: true };
  model.script({ call: { name: 'Agent', input } }, stop, { hang: true });
  await session.prompt('goal: make the test pass');
  released.emit('go');
  await vi.waitUntil(() => model.requests.length === 3, { timeout: 60_000 });
  session.interrupt();
  await session.prompt('/flow');
  await vi.waitFor(() => expect(status().goal.state).toBe('paused'), { timeout: 20_000, interval: 200 });
});
