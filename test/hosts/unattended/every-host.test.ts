// `odd run` and `odd doctor`, against each real agent.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { claude } from '../claude/driver.ts';
import { appServer, codex } from '../codex/driver.ts';
import { copilot } from '../copilot/driver.ts';
import { gemini } from '../gemini/driver.ts';
import { install } from '../harness/stage.ts';
import { mend, stop, TEST } from '../harness/story.ts';
import { opencodeWith } from '../opencode/driver.ts';
import { claim, proven, run } from './helpers.ts';

const reviewHooks = async (sandbox) => (await appServer(sandbox, sandbox.project)).trustHooks();

const trustInGemini = (sandbox, folder: string) =>
  sandbox.write(`${sandbox.home}/.gemini/trustedFolders.json`, JSON.stringify({ [folder]: 'TRUST_FOLDER' }));

/** `flags` let the agent use its tools, and `userStep` is what `odd init` leaves to the user. */
const HOSTS = [
  { driver: claude, flags: ['--allowedTools', 'Bash,Read,Edit'] },
  { driver: opencodeWith(), flags: [] },
  { driver: codex, flags: [], userStep: reviewHooks },
  { driver: gemini, flags: ['--yolo'], trustWorktree: trustInGemini },
  { driver: copilot, flags: ['--yolo'] },
].map((each) => ({ ...each, host: each.driver.host }));

// Some tests start a slow agent twice.
describe.each(HOSTS)('$host', { timeout: 300_000 }, ({ driver, host, flags, userStep, trustWorktree }) => {
  async function ready() {
    const installed = await install(driver);
    await userStep?.(installed.sandbox);
    return installed;
  }

  test('odd run goes through two continuations, a veto and a proven claim, and exits 0', async () => {
    const { sandbox, model } = await ready();
    model.verdicts(
      { verdict: 'continue', note: 'It still fails.' },
      { verdict: 'continue', note: 'Once more.' },
      proven,
    );
    model.script({ shell: TEST }, stop, ...mend(sandbox), { shell: TEST }, claim, stop, { shell: TEST }, claim, stop);
    const ended = await run(sandbox, ['--host', host, 'make the test pass', '--', ...flags]);
    expect(ended, ended.stderr).toMatchObject({
      status: 0,
      outcome: 'complete',
      summary: 'Sum adds.',
      evidence: [{ text: 'the test passes', command: TEST }],
      usage: { continuations: 2 },
      next: null,
    });
    expect(ended.usage.tokens).toBeGreaterThan(0);
    expect(ended.stderr).toMatch(/Goal started.*node --test` exit 1.*1\/10.*Edited src\/sum.mjs.*2\/10.*Once more/s);
    expect([model.stepsLeft(), model.unscripted]).toEqual([0, 0]);
  });

  test('a plan reaches the agent, a limit exits 4, and --resume with more room completes it', async () => {
    const { sandbox, model, status } = await ready();
    const steps = Array.from({ length: 500 }, (_, step) => `- Step ${step}: leave "$HOME" and @sum alone.`);
    const plan = ['# Plan', ...steps, 'Last, make it add.'].join('\n');
    model.script({ shell: TEST }, stop, { shell: 'ls' }, stop);
    const limited = await run(sandbox, ['--host', host, '--plan', '-', '--continuations', '1', '--', ...flags], {
      input: plan,
    });
    expect(limited, limited.stderr).toMatchObject({ status: 4, outcome: 'limited', usage: { continuations: 1 } });
    expect(limited.next).toMatch(/^odd run --resume --continuations 1/);
    expect(status().goal.objective).toBe(plan);
    expect(['Step 250:', 'Last, make it add'].filter((part) => !model.requests[0].includes(part))).toEqual([]);

    model.verdicts(proven);
    model.script(...mend(sandbox), { shell: TEST }, claim, stop);
    const resumed = await run(sandbox, ['--resume', '--continuations', '2', '--', ...flags]);
    expect(resumed, resumed.stderr).toMatchObject({
      status: 0,
      session: limited.session,
      limits: { continuations: 3 },
    });

    const { hosts } = JSON.parse(sandbox.odd(['doctor', '--json']).stdout);
    expect(hosts.filter(({ last_event }) => last_event).map(({ name }) => name)).toEqual([host]);
  });

  test('the gate holds in a new worktree', async () => {
    const { sandbox, model } = await ready();
    const args = ['--host', host, 'make the test pass', '--worktree', 'fix', '--', ...flags];
    model.script({ shell: TEST }, stop, { tool: 'update_goal', input: { status: 'blocked', reason: 'how?' } }, stop);
    if (trustWorktree) {
      expect(await run(sandbox, args)).toMatchObject({
        status: 1,
        reason: expect.stringContaining('trust the folder'),
      });
      trustWorktree(sandbox, `${sandbox.project}-fix`);
    }
    const ended = await run(sandbox, args);
    expect(ended, ended.stderr).toMatchObject({
      status: 3,
      folder: `${sandbox.project}-fix`,
      usage: { continuations: 1 },
    });
    expect(sandbox.run(['git', 'status', '--short'], { cwd: ended.folder }).stdout).toBe('');
  });

  test('a provider error is a failure, and leaves the goal paused', async () => {
    const { sandbox, model, status } = await ready();
    model.script({ fail: true });
    const ended = await run(sandbox, ['--host', host, 'make the test pass']);
    expect(ended, ended.stderr).toMatchObject({ status: 1, next: 'odd run --resume' });
    expect(ended.reason).toContain('Scripted failure');
    expect(status().goal.state).toBe('paused');
  });

  test('odd doctor passes after init, and fails with a cure when the hook is gone', async () => {
    const { sandbox, model } = await ready();
    const sound = sandbox.odd(['doctor']);
    expect(sound.status, sound.stdout).toBe(0);
    expect(sound.stdout).toContain('A sample event was answered');
    expect(JSON.parse(sandbox.odd(['status', '--all', '--json']).stdout).sessions).toEqual([]);

    fs.rmSync(`${sandbox.home}/.local/share/odd/starter.cjs`);
    expect(sandbox.odd(['doctor'])).toMatchObject({ status: 1, stdout: expect.stringContaining(`odd init ${host}`) });
    const refused = await run(sandbox, ['--host', host, 'make the test pass']);
    expect(refused).toMatchObject({ status: 1, reason: expect.stringContaining(`odd init ${host}`) });
    expect(model.requests).toEqual([]);
  });
});
