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
  playEvidence(driver);
  if (driver.plays.includes('jobs')) jobs(driver);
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
  test('a turn is sent back three times at most, a question not at all, and a switch needs no model call', async () => {
    const { sandbox, turn } = await stage(driver);
    const notices = await turn('Go.', create('One'), stop, add('Two'), stop, add('Three'), stop, add('Four'), stop);
    expect(notices).toMatch(/1\/3.*2\/3.*3\/3.*Four/s);
    expect(await turn('What does sum do?', { say: 'It subtracts.' })).not.toContain('1/3');

    expect(await turn('/flow odd off')).toMatch(/off/i);
    expect(sandbox.read('loomcoding.toml')).toContain('enabled = false');
    await turn('Go on.', ...edit(sandbox, DOCUMENT, 'One', 'One today'), stop);
    await turn('/flow odd on');
    expect(await turn('Go on.', add('Publish it'), stop, stop)).toContain('1/3');
  });
}

/** A host that can is started in a subfolder, from which the document must still be kept at the root. */
export function playEvidence(driver: Driver) {
  test('a false claim is sent back once, and only a fresh run that passes ticks a task, behind a pipe too', async () => {
    const { sandbox, model, turn } = await stage(driver, { folder: driver.plays.includes('subfolder') ? 'src' : '.' });
    const piped = `${TEST} 2>&1 | tail -20`;
    const shellEdit = { shell: `echo '// Adds.' >> '${sandbox.project}/src/sum.mjs'` };
    const [claim, admission] = [{ say: 'All tests pass.' }, { say: 'I was wrong: one test fails.' }];
    expect(await turn('Tidy sum.', shellEdit, { shell: piped }, claim, admission)).toContain('1/3');
    expect(model.heard()).toMatch(/\[odd\].*All tests pass/s);

    const noisy = `node -e 'for (let n = 0; n < 7000; n++) console.log("compiling", n, "...")'; ${piped}`;
    const before = model.heard();
    const notices = await turn(
      'Mend sum.',
      create('Mend sum'),
      ...edit(sandbox, DOCUMENT, '- [ ] T1', '- [x] T1'),
      done('T1', piped),
      ...mend(sandbox),
      { shell: TEST },
      ...edit(sandbox, 'src/sum.mjs', 'a + b', 'b + a'),
      done('T1'),
      { shell: noisy },
      done('T1', noisy),
      stop,
    );
    expect(count(model.heard(), '(failed)') - count(before, '(failed)'), 'the bare tick and the piped run').toBe(2);
    expect(model.heard()).toContain('(stale)');
    expect(model.heard(), "the user's first message").toContain('Tidy sum.');
    expect(sandbox.read(DOCUMENT)).toMatch(/- \[x\] T1 .*\[call: c4\]/);
    expect(notices).toContain('1 test');
  });
}

function jobs(driver: Driver) {
  test('a background job is waited for, and then its output proves a task', async () => {
    const { sandbox, model, session } = await stage(driver);
    sandbox.write('wait.sh', 'while [ -s wait.sh ]; do sleep 0.1; done\n');
    const job = `sh wait.sh && ${TEST} 2>&1 | tail -20`;
    model.script(create('Mend sum'), ...mend(sandbox), { shell: job, background: true }, done('T1', job), stop);
    await session.prompt('Go.');
    expect(model.heard()).toContain('unfinished');
    model.script(done('T1', job), stop);
    sandbox.write('wait.sh', '');
    await vi.waitFor(() => expect(sandbox.read(DOCUMENT)).toContain('- [x] T1'), SLOW);
    expect(model.unscripted).toBe(0);
  });
}

/** The command line of the process that the journal takes for the agent. */
function recordedProcess(sandbox) {
  const { stdout } = sandbox.run(['grep', '-rh', 'agent_process', `${sandbox.home}/.local/state/odd/sessions`]);
  return sandbox.run(['ps', '-ww', '-o', 'args=', '-p', /"pid":(\d+)/.exec(stdout)?.[1]]).stdout;
}

function stops(driver: Driver) {
  test('no request follows a cancel, and no reminder a provider error', async () => {
    const { sandbox, model, session } = await stage(driver);
    model.script(create('Mend sum'), { hang: true });
    const idle = session.prompt('Go.');
    await vi.waitFor(() => expect(model.requests).toHaveLength(2), SLOW);
    if (driver.plays.includes('pid')) expect(recordedProcess(sandbox)).toContain(driver.host);
    await session.interrupt();
    await idle;
    await sleep(QUIET_MS);
    expect(model.requests).toHaveLength(2);

    model.script(add('Publish it'), { fail: true });
    await session.prompt('Go on.');
    const withRetries = model.requests.length;
    await sleep(QUIET_MS);
    expect(model.requests).toHaveLength(withRetries);
    expect(count(model.heard(), '[odd]')).toBeLessThanOrEqual(count(model.requests[3], '[odd]'));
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
