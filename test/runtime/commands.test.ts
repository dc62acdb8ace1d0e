import { expect, test, vi } from 'vitest';
import { parseTokens } from '../../src/goal/commands.ts';
import { isStopWord } from '../../src/intent/stop.ts';
import { parseCommand } from '../../src/runtime/commands/parse.ts';
import { runFlowCommand } from '../../src/runtime/commands/shell.ts';
import { disk } from '../../src/system/disk.ts';
import { agent } from '../support/agent.ts';

const goal = (kind, fields = {}) => ({ kind: 'goal', goal: { kind, ...fields } });

test.each([
  [' /FLOW ', { kind: 'list' }],
  ['flow Odd OFF', { kind: 'switch', flow: 'odd', enabled: false }],
  ['/flow goal on', { kind: 'switch', flow: 'goal', enabled: true }],
  ['/flow odd use Big Plan', { kind: 'use', name: 'Big Plan' }],
  ['/flow odd off now', { kind: 'usage' }],
  ['flow of the login page is wrong', undefined],
  ['/flowchart', undefined],
  ['goal:', goal('status')],
  ['GOAL: Resume!', goal('resume')],
  ['Goal: para.', goal('pause')],
  ['goal: budget 500k', goal('budget', { amount: '500k' })],
  ['goal: budget the trip to Lima', goal('start', { objective: 'budget the trip to Lima' })],
  ['goal: edit: Be faster.', goal('edit', { objective: 'Be faster.' })],
  ['goal: edit the README', goal('start', { objective: 'edit the README' })],
  ['goal: clear the cache', goal('start', { objective: 'clear the cache' })],
  ['/goal Ship it\nsoon', goal('start', { objective: 'Ship it\nsoon' })],
  ['/flow goal on time delivery', goal('start', { objective: 'on time delivery' })],
  ['Goal: explain this', undefined],
  ['Goal: budget tracker', undefined],
  ['Flow goal: checkout in three clicks', undefined],
])('%j', (message, command) => {
  expect(parseCommand(message)).toEqual(command);
});

test("a host's own /goal is left to it", () => {
  expect(parseCommand('/goal ship it', true)).toBeUndefined();
});

test.each([
  ['500000', 500_000],
  ['500.000', 500_000],
  ['1,5M', 1_500_000],
  ['0', 0],
  ['1.500k', undefined],
  ['-5', undefined],
  ['lots', undefined],
])('a budget of %s is %s', (amount, tokens) => {
  expect(parseTokens(amount)).toBe(tokens);
});

test('only a message that says nothing else is a stop', () => {
  const english = ['Stop!', 'please stop now', 'STOP STOP', 'stop everything', 'Stop for now, thanks', "That's enough"];
  const spanish = ['¡Para, por favor!', 'Páralo', 'deten', 'cancélalo todo', '¡Para todo!', 'no sigas, gracias'];
  expect([...english, ...spanish].filter((text) => !isStopWord(text))).toEqual([]);
  expect(
    [
      "don't stop",
      'stop the server',
      'para qué sirve',
      'ok para todo',
      'ya paré eso',
      "No, don't. Continue",
      'is that enough?',
      'thanks',
      'ok',
      '',
    ].filter(isStopWord),
  ).toEqual([]);
});

test('/flow odd off saves one key and holds at once; a broken file is left alone', async () => {
  const me = await agent().begin();
  me.projectSettings('model = "big" # mine\r\n');
  expect(await me.prompt('/flow odd off')).toMatchObject({ handled: true, notice: expect.stringContaining('is off') });
  expect(me.sandbox.read('loomcoding.toml')).toBe('model = "big" # mine\r\n\r\n[flows.odd]\r\nenabled = false\r\n');
  expect((await me.end()).outcome).toBe('off');
  me.projectSettings('model = big');
  expect((await me.prompt('/flow odd on')).notice).toContain('loomcoding.toml:1');
  expect(me.sandbox.read('loomcoding.toml')).toBe('model = big');
});

test('a misspelt key is mentioned once', async () => {
  const me = agent();
  me.projectSettings('[flows.odd]\nenable = false\n');
  expect((await me.prompt()).notice).toContain('Did you mean flows.odd.enabled?');
  expect((await me.prompt()).notice).toBeUndefined();
});

test('ODD_OFF switches both flows off', async () => {
  const me = await agent().begin();
  vi.stubEnv('ODD_OFF', '1');
  expect((await me.prompt('goal: ship it')).handled).toBeUndefined();
  expect(await me.goal()).toBeNull();
  expect((await me.end()).outcome).toBe('off');
});

test("from the agent's shell, a switch waits for the user's next message and is reported", async () => {
  const me = await agent().begin();
  await runFlowCommand(disk, 'odd off', { cwd: me.cwd, terminal: false });
  await me.run('odd flow odd off');
  expect((await me.end()).outcome).toBe('open_tasks');
  expect((await me.end()).notice).toContain('changed the [flows] settings');
});

test('without a terminal, a goal can only be looked at or paused', async () => {
  const me = agent();
  await me.prompt('goal: ship it');
  const type = (text, terminal) => runFlowCommand(disk, text, { cwd: me.cwd, terminal });
  expect((await type('goal pause', false)).text).toContain('goal: resume');
  expect((await type('goal resume', false)).result).toBe('misuse');
  expect((await type('goal off', false)).result).toBe('misuse');
  expect((await me.goal()).state).toBe('paused');
  await type('goal resume', true);
  expect((await me.goal()).state).toBe('active');
});

test('a switch with a full stop after it is not taken for an objective', async () => {
  const me = agent();
  expect(await me.prompt('/flow goal off.')).toMatchObject({ handled: true, notice: expect.stringMatching(/^Usage/) });
  expect(await me.goal()).toBeNull();
});
