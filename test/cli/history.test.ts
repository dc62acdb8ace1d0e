// odd why and odd stats.
import { describe, expect, test } from 'vitest';
import { sessionJournal } from '../../src/runtime/session/journals.ts';
import { disk } from '../../src/system/disk.ts';
import { agent, DOCUMENT } from '../support/agent.ts';
import { agentIn, midTurn, screensOf } from './screens.ts';

const json = ({ sandbox }, command) => JSON.parse(sandbox.odd([command, '--json']).stdout);

describe.each(['en', 'es'])('in %s', (language) => {
  test('a turn that was sent back and ended on a block', async () => {
    const self = await midTurn(agentIn(language));
    await self.prove('T2', 'npm test -- pay');
    await self.end();
    expect(screensOf(self).why()).toMatchSnapshot('why');
    expect(
      screensOf(self)
        .stats()
        .replace(/(since|desde el) .*/, '$1 DAY'),
    ).toMatchSnapshot('stats');
  });
});

test('with no session, or no decision yet, they say what to do', async () => {
  const self = agent();
  expect(screensOf(self).why()).toContain('`odd init`');
  expect(screensOf(self).stats()).toContain('`odd init`');
  expect(json(self, 'why')).toEqual({ decision: null, running: false, turn: null, story: [] });
  await self.prompt();
  expect(screensOf(self).why()).toContain('No turn of this session has ended yet');
});

test('a new turn has its own story, under the last decision', async () => {
  const self = await midTurn(agent());
  await self.end();
  await self.end();
  self.sandbox.write(DOCUMENT, self.document().replace('[ ] T2', '[x] T2'));
  await self.prompt();
  expect(json(self, 'why')).toMatchObject({
    decision: { action: 'close', outcome: 'no_progress' },
    running: true,
    story: [{ kind: 'message' }, { kind: 'task', code: 'done', text: 'Closed T2 Take payment (by hand)' }],
  });
  expect(json(self, 'stats')).toMatchObject({ turns: 2, turnsSentBack: 1, returns: 2, tasksClosed: 1 });
});

test('a decision that was overtaken does not count', async () => {
  const self = await agent().begin();
  const journal = sessionJournal(disk.store, self.session);
  const { revision } = journal.load().state;
  await self.send('cancel');
  const late = { type: 'decision', at: Date.now(), id: 'late', revision, notice: [] };
  journal.append([{ ...late, action: 'continue', outcome: 'open_tasks' }]);
  expect(json(self, 'why').decision).toMatchObject({ action: 'close', outcome: 'cancelled' });
  expect(json(self, 'stats')).toMatchObject({ returns: 0, endings: [{ code: 'cancelled', count: 1 }] });
});

test('a cancel between turns ends nothing', async () => {
  const self = await agent().begin(['One']);
  await self.prove('T1');
  await self.end();
  await self.prompt('/cancel');
  expect(json(self, 'why').decision.outcome).toBe('done');
  expect(json(self, 'stats').endings).toEqual([{ code: 'done', count: 1 }]);
});

test('a task counts once, and only the ticks after a return are credited to it', async () => {
  const self = await agent().begin(['One', 'Two', 'Three']);
  await self.prove('T1');
  await self.end();
  for (const id of ['T2', 'T3']) {
    await self.prove(id);
    await self.track('reopen', { id, reason: 'not yet' });
  }
  await self.prove('T2');
  expect(json(self, 'stats')).toMatchObject({ tasksClosed: 2, tasksClosedAfterReturn: 1 });
});

test("goals count by their fate, across sessions, and their continuations are not the gate's returns", async () => {
  const self = agent();
  await self.prompt('goal: One');
  await self.run();
  expect((await self.end()).outcome).toBe('goal');
  for (const text of ['goal: clear', 'goal: clear', 'goal: Two', 'goal: pause']) await self.prompt(text);
  await self.colleague().prompt('goal: Three');
  const stats = json(self, 'stats');
  expect(stats).toMatchObject({ sessions: 2, returns: 0 });
  expect(stats.goals.map(({ code }) => code).sort()).toEqual(['active', 'discarded', 'paused']);
});

test('a secret in a refused command is not shown', async () => {
  const self = await agent().begin();
  await self.prove('T1', 'TOKEN=hunter2 npm test | tail');
  expect(screensOf(self).why()).toContain('npm test | tail');
  expect(screensOf(self).why()).not.toContain('hunter2');
});

test('the story tells of a restart, and of a goal that its flow switched off', async () => {
  const self = agent();
  await self.prompt('goal: Open the shop');
  await self.prompt('/flow goal off');
  await self.send('session_start', { source: 'resume' });
  expect(screensOf(self).why()).toMatch(/Goal paused: the goal flow was switched off\n.*The agent was restarted$/);
});
