import { describe, expect, test } from 'vitest';
import { agentInMemory, DOCUMENT } from '../support/agent.ts';
import { MINUTE, pursuing } from './support.ts';

describe('completing', () => {
  test('takes a claim with evidence that still holds', async () => {
    const me = await pursuing();
    const first = await me.work();
    expect(first).toMatchObject({ outcome: 'goal', message: expect.stringContaining('> make the cart add up') });
    expect(first.notice).toContain('No auditor');
    expect((await me.complete('npm test', 1)).code).toBe('failed');
    await me.complete();
    const lapsed = await me.work();
    expect(lapsed.message).toContain('no longer holds');
    expect(lapsed.notice).not.toContain('No auditor');
    await me.complete();
    expect(await me.end()).toMatchObject({ outcome: 'goal_complete', notice: expect.stringContaining('`npm test`') });
    expect((await me.prompt('goal: edit: more')).notice).toContain('cannot be changed');
  });

  test("a user's message does not wipe the doubt about a claim", async () => {
    const me = await pursuing();
    await me.complete();
    await me.run('npm run lint', 1);
    await me.end();
    await me.prompt('how is it going?');
    expect(await me.end()).toMatchObject({ outcome: 'goal', message: expect.stringContaining('npm run lint') });
    await me.run('npm run lint');
    expect((await me.end()).outcome).toBe('goal_complete');
  });

  test('a claim made anew in a later turn stands on its own evidence', async () => {
    const me = await pursuing();
    await me.complete('npm run e2e');
    await me.run('npm run e2e', 1);
    await me.prompt('the e2e server is down: leave that suite out');
    await me.complete();
    expect((await me.end()).outcome).toBe('goal_complete');
  });

  test('the doubt about a paused goal does not hold other work', async () => {
    const me = await pursuing();
    await me.complete('npm run e2e');
    await me.run('npm run e2e', 1);
    await me.send('cancel');
    await me.begin(['Sell']);
    await me.prove('T1');
    expect((await me.end()).outcome).toBe('done');
  });

  test('waits for open tasks, and for the user to review a lightened plan', async () => {
    const me = await pursuing();
    await me.track('create', { objective: 'Sums', tasks: ['Round the cents'] });
    expect((await me.complete()).code).toBe('open_tasks');
    expect((await me.end()).message).toContain('Round the cents');
    await me.track('drop', { id: 'T1', reason: 'tedious' });
    await me.prompt('how is it going?');
    await me.complete();
    expect(await me.end()).toMatchObject({ outcome: 'goal_blocked', notice: expect.stringContaining('tedious') });
    await me.prompt('goal: resume');
    expect((await me.end()).outcome).toBe('goal_complete');
  });
});

test('a change of plan from before the goal, which no notice has named, is put to the user', async () => {
  const me = await agentInMemory().begin(['Round the cents']);
  await me.track('drop', { id: 'T1', reason: 'tedious' });
  await me.prompt('goal: add up');
  await me.end({ waiting: 'subagent' });
  await me.run();
  await me.call('update_goal', { status: 'complete', summary: 'Done', evidence: [{ text: 'ok', call_id: 'c1' }] });
  expect(await me.end()).toMatchObject({ outcome: 'goal_blocked', notice: expect.stringContaining('tedious') });
});

test('a claim beside a list that cannot be read is put to the user', async () => {
  const me = await pursuing();
  await me.track('create', { objective: 'Sums', tasks: ['Round the cents'] });
  me.sandbox.write(DOCUMENT, 'x'.repeat(300_000));
  await me.complete();
  expect(await me.end()).toMatchObject({ outcome: 'goal_blocked', notice: expect.stringContaining('256') });
});

test('a fault pauses the goal, and says how to resume it', async () => {
  const me = await pursuing();
  me.projectSettings('[flows');
  await me.prompt();
  expect(await me.end()).toMatchObject({ outcome: 'error', notice: expect.stringContaining('goal: resume') });
});

describe('after a question', () => {
  test("the user's answer lifts the block that came with it", async () => {
    const me = await pursuing();
    await me.call('update_goal', { status: 'blocked', reason: 'Which database?' });
    await me.end({ waiting: 'question' });
    await me.prompt('postgres');
    expect((await me.work()).outcome).toBe('goal');
  });

  test('a block that the user has not been asked about stays', async () => {
    const me = await pursuing();
    await me.call('update_goal', { status: 'blocked', reason: 'May I drop the table?' });
    await me.end({ waiting: 'subagent' });
    await me.prompt('how is it going?');
    expect((await me.work()).outcome).toBe('goal_blocked');
  });

  test('the wait is not counted, though a subagent works on', async () => {
    const me = await pursuing();
    await me.end({ waiting: 'question' });
    await me.run('ls', 0, { agent: 'helper' });
    me.at = Date.now() + 20 * MINUTE;
    await me.prompt('postgres');
    expect((await me.work()).outcome).toBe('goal');
  });
});
