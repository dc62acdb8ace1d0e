import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { agent, DOCUMENT } from '../support/agent.ts';
import { agentIn, midTurn } from './screens.ts';

const lineOf = ({ sandbox }, options = {}, args = []) => sandbox.odd(['statusline', ...args], options).stdout;

test.each([
  ['en', 'ODD · planning (1/3) · 1 blocked', ' · goal active (0/10)'],
  ['es', 'ODD · planificando (1/3) · 1 bloqueada', ' · meta activa (0/10)'],
])('the phase, the blocked tasks and the goal, in %s', async (language, tasks, goal) => {
  const self = await midTurn(agentIn(language));
  expect(lineOf(self)).toBe(`${tasks}\n`);
  await self.prompt('goal: Open the shop');
  expect(lineOf(self)).toBe(`${tasks}${goal}\n`);
  expect(JSON.parse(lineOf(self, {}, ['--json']))).toEqual({ line: tasks + goal });
});

test('stdin names the session and the folder; anything else there is ignored', async () => {
  const self = await agent().begin();
  await self.colleague().prompt();
  const input = JSON.stringify({ session_id: 'first', cwd: self.cwd, model: {} });
  expect(lineOf(self, { input, cwd: self.sandbox.home })).toBe('ODD · planning (0/2)\n');
  expect(lineOf(self, {}, ['--session', 'first'])).toBe('ODD · planning (0/2)\n');
  for (const input of ['', 'not JSON', 'null', '{"session_id":7}'])
    expect(lineOf(self, { input })).toBe('ODD · idle\n');
});

test.each(['', '{"session_id":"first"}'])('a pipe that stays open after %j does not hold it', async (input) => {
  const { sandbox } = await agent().begin();
  const child = sandbox.spawn([process.execPath, sandbox.script, 'statusline']);
  child.stdin.write(input);
  expect(await text(child.stdout)).toBe('ODD · planning (0/2)\n');
});

test('it follows the settings and the documents at once, and is empty when off', async () => {
  const self = await agent().begin();
  expect(lineOf(self)).toBe('ODD · planning (0/2)\n');
  expect(lineOf(self, { env: { ...self.sandbox.env, ODD_OFF: '1' } })).toBe('');
  expect(lineOf(self, { env: { ...self.sandbox.env, LANG: 'es_ES.UTF-8' } })).toBe('ODD · planificando (0/2)\n');
  self.sandbox.write(DOCUMENT, Buffer.from([0xff]));
  expect(lineOf(self)).toBe('ODD · planning · 1 unreadable\n');
  self.projectSettings('[flows.odd]\nenabled = false\n');
  expect(lineOf(self)).toBe('');
});

test('a fault is a line, not an error', () => {
  const self = agent();
  const quiet = { status: 0, stderr: '', stdout: 'ODD · not checking: run odd doctor\n' };
  self.projectSettings('[flows');
  expect(self.sandbox.odd(['statusline'])).toMatchObject(quiet);
  self.projectSettings('');
  self.sandbox.run(['bash', '-c', 'mkdir -p ~/.local/state']);
  fs.symlinkSync(self.sandbox.base, `${self.sandbox.home}/.local/state/odd`);
  expect(self.sandbox.odd(['statusline'])).toMatchObject(quiet);
});
