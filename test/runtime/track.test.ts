import { expect, test } from 'vitest';
import { agent } from '../support/agent.ts';

test('each operation leaves its mark, and read shows the result', async () => {
  const me = await agent().begin();
  expect((await me.track('add', { tasks: [{ text: 'Ship', check: 'make ship' }] })).text).toContain('T3 Ship');
  await me.prove('T1');
  await me.track('block', { id: 'T2', reason: 'which bank?' });
  await me.track('drop', { id: 'T3', reason: 'not needed' });
  await me.track('reopen', { id: 'T3', reason: 'needed after all', evidence: null });
  await me.track('log', { text: 'half way' });
  expect((await me.track('read')).text).toBe(
    [
      'shop:',
      '- T1 List the goods [done]',
      '- T2 Take payment [blocked: which bank?]',
      '- T3 Ship (check: `make ship`) [open]',
    ].join('\n'),
  );
  expect(me.document()).toMatch(/needed after all\n- half way\n$/);
  expect((await me.call('odd_track', { op: 'read' })).text).toBe('- shop: 1 open, 1 done, 1 blocked');
});

test.each([
  [{ op: 'create', objective: 'Again', tasks: ['A'] }, 'exists', '"add"'],
  [{ op: 'create', feature: '../up', objective: 'Out', tasks: ['A'] }, 'invalid', 'feature'],
  [{ op: 'add', tasks: [] }, 'invalid', 'tasks'],
  [{ op: 'add', tasks: [{ text: 'A', check: 'echo ok' }] }, 'invalid', 'check'],
  [{ op: 'log', text: 'x'.repeat(1001) }, 'invalid', '000'],
  [{ op: 'log', feature: 'blog', text: 'hello' }, 'no_document', '- shop'],
  [{ op: 'block', id: 'T7', reason: 'why' }, 'unknown_task', 'T2 Take payment'],
  [{ op: 'done', id: 'T1', evidence: { text: 'again', command: 'npm test' } }, 'invalid', 'done already'],
  [{ op: 'tick' }, 'invalid', 'op'],
])('%j is refused as %s, with what to do', async (input, code, hint) => {
  const me = await agent().begin();
  await me.prove('T1');
  const before = me.document();
  expect(await me.track(input.op, input)).toMatchObject({ ok: false, code, text: expect.stringContaining(hint) });
  expect(me.document()).toBe(before);
});

test('a subagent may read but not write, and nobody may while the flow is off', async () => {
  const me = await agent().begin();
  const asSubagent = (input) => me.call('odd_track', { feature: 'shop', ...input }, { agent: 'helper' });
  expect((await asSubagent({ op: 'read' })).ok).toBe(true);
  expect((await asSubagent({ op: 'log', text: 'hello' })).code).toBe('subagent');
  await me.prompt('flow odd off');
  expect((await me.track('read')).code).toBe('off');
});

test('concurrent writes all survive', async () => {
  const me = await agent().begin();
  const notes = Array.from({ length: 10 }, (_, index) => `note ${index}`);
  await Promise.all(notes.map((text) => me.colleague(text).track('log', { text })));
  expect(
    me
      .document()
      .match(/note \d/g)
      .sort(),
  ).toEqual(notes);
});
