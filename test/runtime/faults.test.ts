import fs from 'node:fs';
import { expect, test } from 'vitest';
import { handle } from '../../src/runtime/handle.ts';
import { projectJournal, sessionJournal } from '../../src/runtime/session/journals.ts';
import { disk } from '../../src/system/disk.ts';
import { stateHome } from '../../src/system/home.ts';
import { agent, DOCUMENT } from '../support/agent.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

test.each([
  [null, 'JSON object'],
  [{ event: 'dance', session: 's', cwd: '.' }, 'event'],
  [{ event: 'turn_end', cwd: '.' }, 'session'],
  [{ event: 'tool', session: 's', cwd: '.', name: 'bash', exit: 'zero' }, 'exit'],
])('%j closes the turn and names the cause', async (event, cause) => {
  ownSandbox();
  expect(await handle(event, disk)).toEqual({
    action: 'close',
    outcome: 'error',
    notice: expect.stringContaining(cause),
  });
});

test('a damaged record costs that record and one notice', async () => {
  const me = await agent().begin(['A']);
  await me.run('make test');
  fs.appendFileSync(sessionJournal(disk.store, me.session).file, '{"v":1,"type":"ca');
  expect((await me.prompt()).notice).toContain('1 damaged record');
  expect((await me.prompt()).notice).toBeUndefined();
  expect((await me.cite('T1', { command: 'make test' })).ok).toBe(true);
});

test("a damaged record of the project's is told once, in whichever session meets it", async () => {
  const me = await agent().begin(['A']);
  fs.appendFileSync(projectJournal(disk.store, me.cwd).file, 'garbage\n');
  expect((await me.prompt()).notice).toContain('1 damaged record');
  expect((await me.colleague().prompt()).notice).toBeUndefined();
});

test('the decisions after a damaged one still count', async () => {
  const me = agent();
  await me.prompt('goal: build a shop');
  for (const part of ['a', 'b', 'c']) {
    await me.run(`make ${part}`);
    await me.end();
  }
  const { file } = sessionJournal(disk.store, me.session);
  me.sandbox.write(file, me.sandbox.read(file).replace('"decision"', '\0'));
  expect((await me.goal()).continuations).toBe(2);
});

test('a write that cannot be recorded leaves the document alone', async () => {
  const me = agent();
  me.sandbox.write(DOCUMENT, '- [ ] T1 Go\n');
  await me.prompt();
  const { file } = projectJournal(disk.store, me.cwd);
  fs.rmSync(file);
  fs.mkdirSync(file);
  expect((await me.track('block', { id: 'T1', reason: 'why' })).ok).toBe(false);
  expect(me.document()).toBe('- [ ] T1 Go\n');
});

test('state that cannot be written closes the turn and leaves the document alone', async () => {
  const me = agent();
  me.sandbox.write(DOCUMENT, '- [ ] T1 Go\n');
  me.sandbox.write(stateHome(), 'in the way');
  expect(await me.end()).toMatchObject({
    action: 'close',
    outcome: 'error',
    notice: expect.stringContaining(stateHome()),
  });
  expect((await me.track('block', { id: 'T1', reason: 'why' })).ok).toBe(false);
  expect(me.document()).toBe('- [ ] T1 Go\n');
});

test('the caches can be thrown away', async () => {
  const me = await agent().begin();
  await me.prove('T1');
  fs.rmSync(`${stateHome()}/cache`, { recursive: true });
  await me.prompt();
  await me.editDocument('[ ] T2', '[x] T2');
  expect(me.document()).toMatch(/T2 Take payment — evidence: .*`npm test`/);
});

test.each(['a\0b', 'x'.repeat(300)])(
  'an edit of an impossible path does not spoil later evidence (%#)',
  async (path) => {
    const me = await agent().begin(['A']);
    await me.send('tool', { name: 'edit', path });
    await me.run('make test');
    await me.run('ls');
    expect((await me.cite('T1', { command: 'make test' })).ok).toBe(true);
  },
);

test('token counts too large to add up damage no record', async () => {
  const me = agent();
  await me.send('usage', { input: 1e308, output: 1e308 });
  expect((await me.prompt()).notice).toBeUndefined();
});

test.each([
  ['', ['done', 'open'], 'open_tasks'],
  ['- [x] T3 Invented\n', ['done', 'done', 'done'], 'amended'],
])("with its baseline lost, the agent's bare tick does not pass unseen (%#)", async (added, states, outcome) => {
  const me = await agent().begin();
  me.sandbox.write(DOCUMENT, me.document().replace('[ ] T1', '[x] T1'));
  await me.prompt();
  for (const area of ['cache', 'notes']) fs.rmSync(`${stateHome()}/${area}`, { recursive: true });
  await me.editDocument('[ ] T2 Take payment\n', `[x] T2 Take payment\n${added}`);
  expect(await me.states()).toEqual(states);
  expect((await me.end()).outcome).toBe(outcome);
});
