import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { agent, RED } from '../support/agent.ts';
import { pursuing } from './support.ts';

describe('the auditor', () => {
  test('sees the ledger, can veto, and cannot complete', async () => {
    const me = await pursuing({ verdicts: ['complete', 'continue', 'complete', 'complete'] });
    await me.run('TOKEN=s3cret make e2e', 4);
    expect((await me.end()).message).toContain('claim it with update_goal');
    expect(me.questions[0].commands).toMatchObject([
      {
        call: 'c1',
        command: 'TOKEN=*** make e2e',
        exit: 4,
        checks: [{ check: 'TOKEN=*** make e2e', result: 'failed' }],
      },
    ]);
    await me.complete();
    expect((await me.end()).outcome).toBe('goal');
    expect((await me.end()).outcome).toBe('goal');
    await me.complete();
    expect((await me.end()).outcome).toBe('goal_complete');
    expect((await me.goal()).tokens).toBe(28);
  });

  test('blocks the goal only on three verdicts in a row', async () => {
    const me = await pursuing({ verdicts: ['blocked', 'continue', 'blocked', 'blocked', 'blocked'] });
    const outcomes = [];
    for (const _ of Array(5)) outcomes.push((await me.work()).outcome);
    expect(outcomes).toEqual(['goal', 'goal', 'goal', 'goal', 'goal_blocked']);
  });

  test('that talks nonsense and then hangs pauses the goal', async () => {
    const hang = () => vi.advanceTimersByTimeAsync(30_000).then(() => new Promise(() => {}));
    const me = await pursuing({ verdicts: [() => 'Looks great!', hang] });
    expect((await me.work()).outcome).toBe('goal');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    expect(await me.work()).toMatchObject({ outcome: 'goal_paused', notice: expect.stringContaining('30 s') });
  });

  test.each([
    [{ text: 'goal: pause' }, 'close', 'paused'],
    [{ event: 'session_start', source: 'resume' }, 'close', 'paused'],
    [{ event: 'cancel', reason: { code: 7 } }, 'close', 'paused'],
    [{ text: 'goal: edit: make it subtract' }, 'continue', 'active'],
  ])('is overruled by %j in mid-audit', async (event, action, state) => {
    const interrupt = async () => {
      expect((await me.goal()).evaluating).toBe(true);
      await me.send('prompt', event);
      return '{"verdict": "complete"}';
    };
    const me = await pursuing({ verdicts: [interrupt] });
    await me.complete();
    expect((await me.end()).action).toBe(action);
    expect(await me.goal()).toMatchObject({ state, evaluating: false });
  });

  test("can be the user's own program", async () => {
    const script = `process.stdin.on('data', (q) => console.log(JSON.stringify({ verdict: 'continue', note: JSON.parse(q).objective })))`;
    const me = await pursuing({
      start: agent,
      settings: `flows.goal.auditor_command = ${JSON.stringify(['node', '-e', script])}`,
    });
    await me.work();
    expect((await me.goal()).note).toBe('make the cart add up');
  });
});

describe('what the auditor sees', () => {
  test('a failure behind a pipe, however many looks follow it, and the changed files', async () => {
    const me = await pursuing({ verdicts: [] });
    await me.edit();
    await me.run('npm test | tail', 0, { output: RED });
    for (let look = 0; look < 50; look++) await me.run(`cat file-${look}`);
    await me.end({ text: 'All tests pass.' });
    const [{ commands, changed_files, doubts, objective_by }] = me.questions;
    expect(commands[0]).toMatchObject({ exit: 0, checks: [{ result: 'failed', tests: { failed: 2 } }] });
    expect({ changed_files, objective_by }).toEqual({ changed_files: ['src/cart.js'], objective_by: 'user' });
    expect(doubts).toEqual([expect.stringContaining('npm test')]);
  });

  test("the tests that this goal weakened, which its last notice names too, and not an earlier turn's", async () => {
    const me = await pursuing({
      start: agent,
      verdicts: ['continue', 'complete'],
      settings: 'flows.notify_command = []',
    });
    const suite = (mark) => `test${mark}('adds up', () => {\n  expect(sum()).toBe(3);\n});\n`;
    for (const name of ['old', 'new']) me.sandbox.write(`test/${name}.test.js`, suite(''));
    me.commit();
    for (const text of ['goal: clear', 'goal: clear', 'skip the old test']) await me.prompt(text);
    await me.edit('test/old.test.js', suite('.skip'));
    expect((await me.end()).notice).toContain('old.test.js');

    await me.prompt('goal: make it pass');
    await me.edit('test/new.test.js', suite('.skip'));
    await me.end();
    await me.complete();
    const { notice } = await me.end();
    expect(me.questions[1].weakened_tests).toEqual([expect.stringContaining('new.test.js')]);
    expect([notice.includes('new.test.js'), notice.includes('old.test.js')]).toEqual([true, false]);
  });
});
