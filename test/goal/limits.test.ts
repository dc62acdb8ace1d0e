import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { agent, agentInMemory } from '../support/agent.ts';
import { MINUTE, pursuing } from './support.ts';

describe('limits', () => {
  test('only extend adds a block, and the user is notified once at each stop', async () => {
    const notify = JSON.stringify(['sh', '-c', 'cat >> "$HOME/notified"']);
    const me = await pursuing({
      start: agent,
      settings: `[flows]\nnotify_command = ${notify}\ngoal.continuations = 1\ngoal.tokens = 0`,
    });
    await me.work();
    expect(await me.work()).toMatchObject({ outcome: 'goal_limited', notice: expect.stringContaining('goal: extend') });
    expect((await me.prompt('goal: resume')).handled).toBe(true);
    expect((await me.prompt('goal: extend')).context).toContain('make the cart add up');
    expect(await me.goal()).toMatchObject({ state: 'active', limits: { continuations: 2, minutes: 30, tokens: 0 } });
    await expect.poll(() => JSON.parse(me.sandbox.read('../home/notified'))).toMatchObject({ outcome: 'goal_limited' });
  });

  test("minutes leave out pauses and the user's time", async () => {
    const me = await pursuing();
    me.at = Date.now();
    const after = (minutes, event, fields = {}) => {
      me.at += minutes * MINUTE;
      return me.send(event, fields);
    };
    await after(1, 'wait');
    await after(20, 'tool', { name: 'bash', command: 'make', exit: 0 });
    await after(20, 'tool', { name: 'ask' });
    await after(1, 'turn_end', { waiting: 'plan' });
    await after(20, 'prompt', { text: 'go', turn: 'a' });
    await after(1, 'tool', { name: 'read', turn: 'a' });
    expect((await after(20, 'prompt', { text: 'hello?', turn: 'b' })).notice).toContain('interrupted');
    await after(20, 'prompt', { text: 'goal: resume' });
    await after(-30, 'tool', { name: 'read' });
    expect(Math.round((await me.goal()).minutes)).toBe(3);
  });

  test('transcripts are counted from the start of the goal, each line once', async () => {
    const lines = [];
    const file = path.resolve('/transcript.jsonl');
    const usageIn = (line) => lines.push(line) && JSON.parse(line);
    const me = agentInMemory({ host: { transcripts: { files: () => [file], usageIn } } });
    const append = (text) => me.sandbox.write(file, (me.sandbox.read(file) ?? '') + text);
    append('{"id":"old","input":900}\n');
    await me.prompt('goal: count');
    append('{"id":"a","input":5}\n{"id":"a","input":5,"output":2,"cache_read":80}\n{"id":"b",');
    await me.end();
    append('"reasoning":1,"cache_write":10}\n');
    await me.end();
    expect((await me.goal()).tokens).toBe(18);
    expect(lines).toHaveLength(3);
  });

  test('the same shell line is progress each time that it changes a file', async () => {
    const me = await pursuing({ start: agent, settings: 'flows.notify_command = []' });
    me.sandbox.write('count.js', '');
    me.commit();
    const outcomes = [];
    for (const _ of Array(3)) outcomes.push((await me.runWriting('echo 1 >> count.js')) && (await me.end()).outcome);
    expect(outcomes).toEqual(['goal', 'goal', 'goal']);
  });

  test('repeating the same calls is no progress', async () => {
    const me = await pursuing();
    const outcomes = [];
    for (const exit of [1, 1, 2, 2, 2]) outcomes.push((await me.run('npm test', exit)) && (await me.end()).outcome);
    expect(outcomes).toEqual(['goal', 'goal', 'goal', 'goal', 'goal_paused']);
  });
});

test.each([
  [29, 30],
  [31, 1],
  [600, 1],
])('after a minute of work and a silence of %i, %i minutes are used', async (silence, used) => {
  const me = await pursuing({ settings: 'flows.goal.minutes = 0' });
  await me.ports.clock.sleep(MINUTE);
  await me.edit();
  await me.ports.clock.sleep(silence * MINUTE);
  await me.edit();
  expect((await me.goal()).minutes).toBe(used);
});

describe('past a ceiling in mid-turn', () => {
  const file = path.resolve('/transcript.jsonl');
  const host = { transcripts: { files: () => [file], usageIn: JSON.parse } };

  test.each([
    ['tokens', (me) => me.send('usage', { input: 250_000 })],
    ['tokens', (me) => me.sandbox.write(file, '{"id":"a","input":250000}\n')],
    ['minutes', (me) => me.ports.clock.sleep(16 * MINUTE)],
  ])('the main agent is told once that its %s are used up (%#)', async (ceiling, spend) => {
    const me = await pursuing({ host });
    expect((await me.run('ls')).context).toBeUndefined();
    await spend(me);
    expect((await me.run('ls', 0, { agent: 'helper' })).context).toBeUndefined();
    expect((await me.run('ls')).context).toContain(`${ceiling} are used up`);
    expect((await me.run('ls')).context).toBeUndefined();
  });

  test('a raised ceiling earns another word, and the last continuation earns none', async () => {
    const me = await pursuing({ settings: 'flows.goal.continuations = 1' });
    await me.work();
    expect((await me.run('ls')).context).toBeUndefined();
    for (const budget of [10, 30]) {
      await me.prompt(`goal: budget ${budget}`);
      await me.send('usage', { input: 20 });
      expect((await me.run('ls')).context).toContain('end your turn');
    }
  });
});
