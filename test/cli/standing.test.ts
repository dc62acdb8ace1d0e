// What the screens say of a session as it stands: how its turn ended, what it does now, and whether its agent lives.
import { expect, test } from 'vitest';
import { statusLine } from '../../src/reports/status-line.ts';
import { viewSession } from '../../src/reports/views.ts';
import { runFlowCommand } from '../../src/runtime/commands/shell.ts';
import { MINUTE, pursuing } from '../goal/support.ts';
import { agentInMemory, DOCUMENT, RED } from '../support/agent.ts';
import { screensOf } from './screens.ts';

const lineOf = ({ cwd, ports }) => statusLine(viewSession(cwd, undefined, ports));
const end = (fields) => (me) => me.end(fields);
const say = (text) => (me) => me.prompt(text);
const send = (event, fields) => (me) => me.send(event, fields);
const prove = (id) => (me) => me.prove(id);
const block = (me) => me.track('block', { id: 'T2', reason: 'which bank?' });
const untick = (me) => me.sandbox.write(DOCUMENT, me.document().replace('[x] T1', '[ ] T1'));

async function after(steps) {
  const me = await agentInMemory().begin();
  for (const step of steps) await step(me);
  return me;
}

test.each([
  ['planning (0/2)', [end()]],
  ['done (2/2)', [prove('T1'), prove('T2'), end()]],
  ['done (2/2)', [prove('T1'), prove('T2'), end(), say('/cancel')]],
  ['idle (1/2)', [prove('T1'), prove('T2'), end(), untick]],
  ['needs your decision (1/2)', [prove('T1'), block, end()]],
  ['no progress (0/2)', [end(), end()]],
  ['planning (0/2)', [end(), end(), say('go on')]],
  ['waiting for you (0/2)', [send('wait')]],
  ['waiting (0/2)', [end({ waiting: 'job' })]],
  ['checking (0/2)', [end({ waiting: 'job' }), (me) => me.run()]],
  ['cancelled (0/2)', [send('cancel'), (me) => me.run()]],
  ['ended in an error (0/2)', [send('error'), end()]],
  ['interrupted (0/2)', [send('session_start', { source: 'resume' })]],
])('the header and the status line say "%s" (%#)', async (label, steps) => {
  const me = await after(steps);
  expect(await lineOf(me)).toContain(`ODD · ${label}`);
  expect(await screensOf(me).status()).toContain(`ODD · ${label}`);
});

test.each([
  ['is gone', { pid: 4242 }, 0],
  ['has been silent', {}, 31],
])('no screen calls a goal active or evaluating once its agent %s', async (_, host, minutes) => {
  let shown = {};
  async function look() {
    await me.ports.clock.sleep(minutes * MINUTE);
    const fromShell = await runFlowCommand(me.ports, 'goal status', { cwd: me.cwd, terminal: false });
    shown = { screens: [await lineOf(me), await screensOf(me).status(), fromShell.text], json: await me.goal() };
    return '{"verdict":"continue"}';
  }
  const me = await pursuing({ host, verdicts: [look] });
  await me.work();
  expect(shown.json).toMatchObject({ standing: 'stopped', evaluating: false });
  for (const screen of shown.screens) {
    expect(screen).toMatch(/goal stopped/i);
    expect(screen).not.toMatch(/active|evaluating/i);
  }
});

test('in a long turn, status and why show the last command and the tokens', async () => {
  const me = await after([
    send('usage', { input: 12_345 }),
    (me) => me.run('KEY=hunter2 npm test | tail', 0, { output: RED }),
  ]);
  const { status, why } = screensOf(me);
  for (const screen of [await status(), why()]) {
    expect(screen).toContain('Last command: `KEY=*** npm test | tail`  failed · HH:MM\n  12,345 tokens so far');
  }
  await me.send('cancel');
  expect(await status()).not.toContain('Last command');
});

const falseClaim = [
  prove('T1'),
  prove('T2'),
  end(),
  say('fix the total'),
  (me) => me.edit(),
  end({ text: 'All tests pass.' }),
];
const onWord = [block, say('T2 works, I paid with my own card'), (me) => me.cite('T2', { by: 'user' })];

test.each([
  [
    [send('error', { reason: '429 Slow down' }), end()],
    /provider or the agent failed.*\n.*429 Slow down/,
    /1 +turn cut short by an error/,
  ],
  [[say('what is a cart?'), end()], /not about the list/, /1 +aside/],
  [[end({ text: 'Which bank do you use?' })], /asked you something/, /1 +asked/],
  [[say('do only T1'), prove('T1'), end()], /tasks that you named are closed/, /1 +scope/],
  [falseClaim, /claims more than the record shows.*src\/cart.js/, /1 +turn with a claim.*1 +stale/s],
  [onWord, /Closed T2 .*on your word/, /1 +task closed on your word/],
  [
    [
      (me) => me.run('npm test', 0, { output: 'No test files found, exiting with code 0' }),
      (me) => me.cite('T1', { command: 'npm test' }),
    ],
    /it ran no test \(no_tests\)/,
    /1 +no_tests/,
  ],
])('why explains, and stats counts (%#)', async (steps, explained, counted) => {
  const { why, stats } = screensOf(await after(steps));
  expect(why()).toMatch(explained);
  expect(stats()).toMatch(counted);
});

test('a manual task and a stray file are pointed out', async () => {
  const me = await agentInMemory().begin(['Manual: print a receipt']);
  me.sandbox.write('.loomcoding/odd/login.md.txt', '- [ ] Log in\n');
  expect(await screensOf(me).status()).toMatch(/▲ .*login.md.txt is not read.*waiting for your own check/s);
  expect(await me.status()).toMatchObject({
    warnings: [expect.stringContaining('login.md.txt')],
    features: [{ tasks: [{ manual: true }] }],
  });
});
