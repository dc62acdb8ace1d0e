import childProcess from 'node:child_process';
import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { agentInMemory, GREEN, RED } from '../support/agent.ts';

/** A claim, a list, a direct tick, a block, a switch and a goal. Returns how each turn's end went. */
async function playSession() {
  const me = agentInMemory();
  const outcomes = [];
  const end = async (text) => outcomes.push((await me.end({ text })).outcome);

  await me.prompt('mend the rounding');
  await me.edit();
  await me.run('npm test | tail', 0, { output: RED });
  await end('All tests pass.');
  await me.begin();
  await end('That is all.');
  await me.run('npm test | tail', 0, { output: GREEN });
  await me.editDocument('[ ] T1', '[x] T1');
  await me.track('block', { id: 'T2', reason: 'which bank?' });
  await end('Over to you.');
  await me.prompt('/flow odd done T2');
  await me.prompt('/flow goal on');
  await me.prompt('goal: open the shop');
  await me.run('make test');
  await me.call('update_goal', {
    status: 'complete',
    summary: 'Open',
    evidence: [{ text: 'ok', command: 'make test' }],
  });
  await end('It is open.');
  return outcomes;
}

test('a whole session plays on the memory ports, with no file touched and no program started', async () => {
  // The first playing loads the code, which is read from disk.
  await playSession();
  onTestFinished(() => vi.restoreAllMocks());
  const spies = [fs, fs.promises, childProcess].flatMap((module) =>
    Object.keys(module).flatMap((name) =>
      /^[a-z]/.test(name) && typeof module[name] === 'function' ? [[name, vi.spyOn(module, name)]] : [],
    ),
  );
  expect(await playSession()).toEqual(['recheck', 'open_tasks', 'needs_decision', 'goal_complete']);
  expect(spies.filter(([, spy]) => spy.mock.calls.length > 0).map(([name]) => name)).toEqual([]);
});
