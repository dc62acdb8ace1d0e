import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { agent } from '../support/agent.ts';
import { pursuing } from './support.ts';

const KEY = `sk-ant-api03-${'a1B2'.repeat(12)}`;
const permission = { kind: 'permission', reason: 'Bash' };
const ends = (step) => async (me) => (await step(me)) && me.end();
const blockTask = async (me) =>
  (await me.track('create', { objective: 'Sums', tasks: ['Add tax'] })) &&
  me.track('block', { id: 'T1', reason: 'which rate?' });

test.each([
  ['a turn that goes on', (me) => me.work(), []],
  ["the user's pause", ends((me) => me.prompt('goal: pause')), []],
  ["the user's cancel", ends((me) => me.send('cancel', { reason: 'a permission was refused' })), []],
  ['a stop with more to say', ends((me) => me.prompt('Stop! You broke it')), []],
  ['a wait for a job', (me) => me.end({ waiting: 'job' }), []],
  [
    "a provider's error",
    ends((me) => me.send('error', { reason: '529 Overloaded' })),
    [['goal_paused', '529 Overloaded']],
  ],
  ['a restart', (me) => me.send('session_start', { source: 'resume' }), [['goal_paused', 'restarted']]],
  ['no progress', ends(ends((me) => me.end())), [['goal_paused', 'no progress']]],
  [
    'a block',
    ends((me) => me.call('update_goal', { status: 'blocked', reason: 'No key' })),
    [['goal_blocked', 'No key']],
  ],
  ['blocked tasks', ends(blockTask), [['goal_blocked', 'which rate?']]],
  ['a completion with no auditor', ends((me) => me.complete()), [['goal_complete', 'unaudited']]],
  [
    'one dialog, twice',
    async (me) => (await me.send('wait', permission)) && me.send('wait'),
    [['waiting', 'permission (Bash)']],
  ],
  [
    'two dialogs',
    async (me) => (await me.send('wait', permission)) && (await me.run()) && me.send('wait', permission),
    [
      ['waiting', 'Bash'],
      ['waiting', 'Bash'],
    ],
  ],
  [
    'a question that then ends the turn',
    async (me) =>
      (await me.send('wait', { kind: 'question', reason: 'Which\n\u001b rate?' })) && me.end({ waiting: 'question' }),
    [['waiting', 'Which rate?']],
  ],
  ['a turn that ends on a question', (me) => me.end({ waiting: 'question' }), [['waiting', 'question']]],
])('%s', async (_, act, expected) => {
  const me = await pursuing();
  await act(me);
  expect(me.notifications).toMatchObject(
    expected.map(([outcome, words]) => ({ outcome, message: expect.stringContaining(words) })),
  );
});

test('an audited completion is not called unaudited', async () => {
  const me = await pursuing({ verdicts: ['complete'] });
  await me.complete();
  await me.end();
  expect(me.notifications).toMatchObject([{ state: 'complete', message: 'Goal complete.' }]);
});

test('an error during an audit is told once', async () => {
  const me = await pursuing({
    verdicts: [() => me.send('error', { reason: '500' }).then(() => '{"verdict":"continue"}')],
  });
  await me.work();
  expect(me.notifications).toHaveLength(1);
});

test('under odd run none is sent, since the run may yet retry', async () => {
  const me = await pursuing({ env: { ODD_RUN: 'id=1' } });
  await me.send('wait', permission);
  await me.send('error', { reason: '529 Overloaded' });
  expect(me.notifications).toEqual([]);
});

test.each(['wait', 'error'])(
  'a credential in a %s is neither stored nor sent, and a long one is cut',
  async (event) => {
    const me = await pursuing();
    await me.send(event, { kind: 'question', reason: `Is ${KEY} right? ${'x '.repeat(5000)}` });
    expect(me.notifications[0].message.length).toBeLessThan(400);
    expect(JSON.stringify([me.notifications, me.state()])).not.toContain(KEY);
  },
);

test.runIf(process.platform === 'linux')(
  "on the desktop it names the project, and the agent's words stay text",
  async () => {
    const me = await pursuing({ start: agent });
    const program = '#!/bin/sh\nprintf "%s\\n" "$@" > "$HOME/shown"\n';
    fs.writeFileSync(path.join(me.sandbox.env.PATH, 'notify-send'), program, { mode: 0o755 });
    await me.send('wait', { kind: 'question', reason: '<b>this</b>?' });
    await expect.poll(() => me.sandbox.read('../home/shown')).toMatch(/^--\nodd · my project\n.*&lt;b&gt;this/);
  },
);
