// What every host must do, played against the real agent. A host's test file calls `playScenarios` with its driver.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import type { Driver } from './harness/driver.ts';
import { USAGE } from './harness/model.ts';
import { stage } from './harness/stage.ts';
import { add, block, create, DOCUMENT, done, edit, mend, stop, TEST } from './harness/story.ts';

/** Long enough for a reminder that should not come to have come. */
const QUIET_MS = 2500;
const SLOW = { timeout: 60_000 };

const count = (text: string, part: string) => text.split(part).length - 1;

export function playScenarios(driver: Driver) {
  playBasic(driver);
  gate(driver);
  evidence(driver);
  stops(driver);
  playGoal(driver);
}

export function playBasic(driver: Driver, { record = true } = {}) {
  test('an early stop is sent back, a failing test refused, a passing one accepted, and a block ends the turn', async () => {
    const { sandbox, model, turn, saveRecording } = await stage(driver, { record });
    const notices = await turn(
      'Mend sum and publish it.',
      create('Mend sum', 'Publish it'),
      stop,
      { shell: TEST },
      done('T1'),
      ...mend(sandbox),
      { shell: TEST },
      done('T1'),
      block('T2', 'which registry?'),
      stop,
    );
    expect(count(model.requests[2], '[odd]')).toBeGreaterThan(count(model.requests[1], '[odd]'));
    expect(count(model.requests[4], 'failed')).toBeGreaterThan(count(model.requests[3], 'failed'));
    expect(sandbox.read(DOCUMENT)).toMatch(/- \[x\] T1 Mend sum — evidence: .*\[call: c2\]\n- \[!\] T2/);
    expect(notices).toMatch(/1\/3.*Needs your decision.*\[blocked: which registry\?\]/s);
    saveRecording?.();
  });
}

function gate(driver: Driver) {
  test('the flow is switched off and on again with no model call', async () => {
    const { sandbox, turn } = await stage(driver);
    await turn('Plan it.', create('Mend sum'), stop, stop);
    expect(await turn('/flow odd off')).toMatch(/off/i);
    expect(sandbox.read('loomcoding.toml')).toContain('enabled = false');
    await turn('Go on.', ...edit(sandbox, DOCUMENT, 'Mend sum', 'Mend sum today'), stop);
    await turn('/flow odd on');
    expect(await turn('Go on.', add('Publish it'), stop, stop)).toContain('1/3');
  });

  test('a turn is sent back three times at most', async () => {
    const { turn } = await stage(driver);
    const notices = await turn('Go.', create('One'), stop, add('Two'), stop, add('Three'), stop, add('Four'), stop);
    expect(notices).toMatch(/1\/3.*2\/3.*3\/3.*Four/s);
  });

  if (driver.plays.includes('subfolder')) {
    test('started in a subfolder, it keeps the document at the root', async () => {
      const { sandbox, turn } = await stage(driver, { folder: 'src' });
      await turn('Go.', create('Mend sum'), stop, ...mend(sandbox), { shell: TEST }, done('T1'), stop);
      expect(sandbox.read(DOCUMENT)).toContain('- [x] T1');
    });
  }
}

function evidence(driver: Driver) {
  test('masked and stale evidence is refused', async () => {
    const { sandbox, model, turn } = await stage(driver);
    const piped = `${TEST} | tail -1`;
    await turn(
      'Go.',
      create('Mend sum'),
      { shell: piped },
      done('T1', piped),
      ...mend(sandbox),
      { shell: TEST },
      ...edit(sandbox, 'src/sum.mjs', 'a + b', 'a * b'),
      done('T1'),
      stop,
      stop,
    );
    for (const code of ['masked', 'stale']) {
      expect(count(model.heard(), code), code).toBeGreaterThan(count(model.requests[1], code));
    }
    expect(sandbox.read(DOCUMENT)).toContain('- [ ] T1');
  });

  test('a bare tick by the edit tool is opened again', async () => {
    const { sandbox, model, turn } = await stage(driver);
    await turn('Go.', create('Mend sum'), ...edit(sandbox, DOCUMENT, '- [ ] T1', '- [x] T1'), stop, stop);
    expect(model.requests[3]).toContain('no_evidence');
    expect(sandbox.read(DOCUMENT)).toContain('- [ ] T1');
  });

  if (driver.plays.includes('jobs')) {
    test('a background job is waited for, and then proves a task', async () => {
      const { sandbox, model, session } = await stage(driver);
      sandbox.write('wait.sh', 'while [ -s wait.sh ]; do sleep 0.1; done\n');
      const job = `sh wait.sh && ${TEST}`;
      model.script(create('Mend sum'), ...mend(sandbox), { shell: job, background: true }, done('T1', job), stop);
      await session.prompt('Go.');
      expect(model.heard()).toContain('unfinished');
      model.script(done('T1', job), stop);
      sandbox.write('wait.sh', '');
      await vi.waitFor(() => expect(sandbox.read(DOCUMENT)).toContain('- [x] T1'), SLOW);
      expect(model.unscripted).toBe(0);
    });
  }
}

function stops(driver: Driver) {
  test('no request follows a cancel', async () => {
    const { model, session } = await stage(driver);
    model.script(create('Mend sum'), { hang: true });
    const idle = session.prompt('Go.');
    await vi.waitFor(() => expect(model.requests).toHaveLength(2), SLOW);
    await session.interrupt();
    await idle;
    await sleep(QUIET_MS);
    expect(model.requests).toHaveLength(2);
  });

  test('no reminder follows a provider error', async () => {
    const { model, session } = await stage(driver);
    model.script(create('Mend sum'), { fail: true });
    await session.prompt('Go.');
    const withRetries = model.requests.length;
    await sleep(QUIET_MS);
    expect(model.requests).toHaveLength(withRetries);
    expect(count(model.heard(), '[odd]')).toBeLessThanOrEqual(count(model.requests[1], '[odd]'));
    expect(session.notices().join('\n')).not.toContain('1/3');
  });
}

export function playGoal(driver: Driver) {
  test('a goal goes through two continuations, a veto and a proven claim, and counts its tokens', async () => {
    const { sandbox, model, turn, status } = await stage(driver);
    const secret = `${sandbox.home}/secret.txt`;
    for (const file of [secret, 'secret.txt']) sandbox.write(file, 'hunter2\n');
    const evidence = [{ text: 'the test passes', command: TEST }];
    const claim = { tool: 'update_goal', input: { status: 'complete', summary: 'Sum adds.', evidence } };
    model.verdicts(
      { verdict: 'continue', note: 'The test still fails.' },
      { verdict: 'continue', note: 'Run it once more.' },
      { verdict: 'complete', note: 'Proven.' },
    );
    const rounds = [
      [{ shell: TEST }, { say: `I left @${secret} and @secret.txt alone.` }],
      [...mend(sandbox), { shell: TEST }, claim, stop],
      [{ shell: TEST }, claim, stop],
    ];
    await turn('goal: make the test pass', ...rounds.flat());
    expect(model.heard()).toContain('Run it once more.');
    expect(model.audits).toHaveLength(3);
    expect(model.audits[0]).toContain('secret.txt');
    expect(model.audits[0]).not.toContain('hunter2');

    const { goal } = status();
    expect(goal).toMatchObject({ state: 'complete', continuations: 2 });
    // A host may note its last message only after the turn's end.
    const messages = model.requests.length + model.audits.length;
    expect([messages, messages - 1]).toContain(goal.tokens / (USAGE.input + USAGE.output));
  });
}
