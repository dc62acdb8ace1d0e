// One `odd init` lasts, and acts only where it was asked to.
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { copyOdd, editJson, installBesideNode, repositoryIn } from '../install/machine.ts';
import { claude } from './claude/driver.ts';
import { appServer, codex } from './codex/driver.ts';
import { copilot } from './copilot/driver.ts';
import { gemini } from './gemini/driver.ts';
import { install } from './harness/stage.ts';
import { create, DOCUMENT, done, stop } from './harness/story.ts';
import { opencodeWith } from './opencode/driver.ts';

vi.setConfig({ testTimeout: 240_000 });

/** The agent, its model and the project, with odd not set up yet. */
async function beforeInit(driver) {
  const { sandbox, model } = await install(driver, { init: ['--remove'] });
  sandbox.env.GEMINI_CLI_TRUST_WORKSPACE = 'true';

  /** Plays a turn in a new session, and returns its notices. */
  async function play(cwd, ...steps) {
    const session = await driver.start(sandbox, cwd);
    model.script(...steps);
    await session.prompt('Go.');
    const notices = session.notices().join('\n');
    expect([model.stepsLeft(), model.unscripted], notices).toEqual([0, 0]);
    return notices;
  }
  /** The tools work, each call is recorded once, and the agent is sent back once. */
  async function expectGated(cwd, top = cwd) {
    await play(cwd, create('One', 'Two'), { shell: 'ls' }, { shell: 'ls -a' }, done('T1', 'ls -a'), stop, stop);
    expect(sandbox.read(path.join(top, DOCUMENT))).toMatch(/\[x\] T1.*\[call: c2\]/);
  }
  async function expectUnseen(cwd) {
    // Gemini CLI lists a project's hooks once, whatever they do.
    expect((await play(cwd, { shell: 'ls' }, stop)).replace('  - odd\n', '')).not.toMatch(
      /\bodd\b(?!-host)|error|fail|MCP/i,
    );
    expect(JSON.stringify(model.requests.at(-1))).not.toContain('odd_track');
  }
  return { sandbox, model, play, expectGated, expectUnseen };
}

describe.each([claude, codex, gemini, copilot, opencodeWith()])('$host', (driver) => {
  test("is gated in a subfolder of a hand-made worktree after its Node's folder is renamed, and nowhere else", async () => {
    const { sandbox, expectGated, expectUnseen } = await beforeInit(driver);
    const node = installBesideNode(sandbox);
    expect(sandbox.odd(['init', driver.host]).status).toBe(0);
    await expectUnseen(repositoryIn(sandbox, 'other'));

    const worktree = path.join(sandbox.base, 'tree');
    sandbox.run(['git', 'worktree', 'add', worktree]);
    node.rename();
    await expectGated(path.join(worktree, 'src'), worktree);
  });

  test("a team's setup is unseen without odd, and works with the project's own copy", async () => {
    const { sandbox, expectGated, expectUnseen } = await beforeInit(driver);
    sandbox.odd(['init', driver.host, '--shared']);
    await expectUnseen(sandbox.project);

    // The teammate also uses odd in a project of their own.
    sandbox.odd(['init', driver.host], { cwd: repositoryIn(sandbox, 'other') });
    copyOdd(path.join(sandbox.project, 'node_modules/odd-flow'));
    await expectGated(sandbox.project);
  });
});

test('codex exec --worktree is gated', async () => {
  const { sandbox, model } = await beforeInit(codex);
  sandbox.odd(['init', 'codex']);
  await (await appServer(sandbox, sandbox.project)).trustHooks();
  model.script(create('One'), stop, stop);
  await once(sandbox.spawn(['codex', 'exec', '--worktree', 'Go.'], { stdio: 'ignore' }), 'close');
  expect([model.stepsLeft(), model.unscripted]).toEqual([0, 0]);
  expect(fs.existsSync(path.join(sandbox.project, DOCUMENT))).toBe(false);
});

test.each([claude, codex, copilot])(
  '$host, which needs no Node, ends its turn quietly once Node is gone',
  async (driver) => {
    const { sandbox, expectUnseen } = await beforeInit(driver);
    const node = installBesideNode(sandbox);
    sandbox.odd(['init', driver.host]);
    node.remove();
    await expectUnseen(sandbox.project);
  },
);

test('claude is gated when it keeps its servers in the older state file', async () => {
  const { sandbox, expectGated } = await beforeInit(claude);
  sandbox.write('../home/.claude/.config.json', '{}');
  sandbox.odd(['init', 'claude']);
  await expectGated(sandbox.project);
});

test("gemini, given only what a container gets of the user's, says that odd is off", async () => {
  const { sandbox, model, play } = await beforeInit(gemini);
  sandbox.odd(['init', 'gemini']);
  editJson(sandbox, '../home/.gemini/settings.json', (settings) => delete settings.hooks);
  fs.rmSync(path.join(sandbox.home, '.local'), { recursive: true });
  sandbox.env.SANDBOX = 'gemini-cli-sandbox-0';
  expect(await play(sandbox.project, stop)).toContain('MCP issues detected');
  expect(model.heard()).toContain('odd is off in this session');
});
