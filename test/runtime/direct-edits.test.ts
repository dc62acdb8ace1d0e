import { describe, expect, test } from 'vitest';
import { agent, DOCUMENT } from '../support/agent.ts';

const tickByHand = (me, id) => me.sandbox.write(DOCUMENT, me.document().replace(`[ ] ${id}`, `[x] ${id}`));

describe("the agent's tick", () => {
  test('is undone without a run, and the agent is told why', async () => {
    const me = await agent().begin();
    const { context } = await me.editDocument('[ ] T2 Take payment', '[x] T2 Take payment — evidence: ok [call: c9]');
    expect(context).toMatch(/T2 Take payment.*no_evidence.*user may/);
    expect(me.document()).toContain('- [ ] T2 Take payment\n');
  });

  test('gets its evidence when the latest check holds', async () => {
    const me = await agent().begin();
    await me.run('cargo test');
    expect(await me.runWriting(`sed -i.bak 's/\\[ \\] T1/[x] T1/' ${DOCUMENT}`)).toEqual({});
    expect(me.document()).toMatch(/\[x\] T1 List the goods — evidence: .*`cargo test`.*\[call: c1\]/);
  });

  test('of a blocked task gives the block back', async () => {
    const me = await agent().begin();
    await me.track('block', { id: 'T1', reason: 'no catalogue' });
    await me.run('npm test', 1);
    expect((await me.editDocument('[!] T1', '[x] T1')).context).toContain('failed');
    expect((await me.status()).features[0].tasks[0]).toMatchObject({ state: 'blocked', reason: 'no catalogue' });
  });

  test('is undone to the very bytes, even many at once in a document at its size limit', async () => {
    const me = agent();
    const tasks = `- [?] Ask [blocked: who]\n- [/] Collect - evidence: photos\n${'- [ ] Chore\n'.repeat(300)}- [ ] Lint — check: \`make lint\`\n`;
    const filled = `${tasks}\n${'x'.repeat(256 * 1024 - Buffer.byteLength(tasks) - 10)}\n`;
    me.sandbox.write(DOCUMENT, filled);
    await me.prompt();
    await me.editDocument(/- \[.\]/g, '- [x]');
    expect(me.document() === filled).toBe(true);
    await me.run('make lint');
    await me.run('make test', 1);
    await me.editDocument(/- \[.\]/g, '- [x]');
    expect(me.document() === filled.replace('[ ] Lint', '[x] Lint')).toBe(true);
  });

  test('in a list kept elsewhere is told apart from a hand tick in its namesake', async () => {
    const me = agent();
    me.projectSettings('flows.odd.files = ["specs/*/tasks.md"]');
    me.sandbox.write('specs/a/tasks.md', '- [ ] Yours\n');
    await me.prompt();
    await me.runWriting('mkdir specs/b && echo "- [ ] Mine" > specs/b/tasks.md');
    me.sandbox.write('specs/a/tasks.md', '- [x] Yours\n');
    await me.runWriting('echo "- [x] Mine" > specs/b/tasks.md');
    expect(['a', 'b'].map((name) => me.sandbox.read(`specs/${name}/tasks.md`))).toEqual([
      '- [x] Yours\n',
      '- [ ] Mine\n',
    ]);
    expect((await me.end()).message).toContain('Mine');
  });

  test('is judged though the document was deleted in between', async () => {
    const me = await agent().begin();
    const ticked = me.document().replaceAll('[ ]', '[x]');
    await me.runWriting(`rm ${DOCUMENT}`);
    await me.edit(DOCUMENT, ticked);
    expect(await me.states()).toEqual(['open', 'open']);
  });
});

describe("what is not the agent's stands", () => {
  test.each([
    ['a plain read', (me) => me.run(`cat ${DOCUMENT}`)],
    ['git', (me) => me.run(`git checkout -- ${DOCUMENT}`)],
    ['a read tool', (me) => me.send('tool', { name: 'read', path: DOCUMENT })],
    ['an edit of another file', (me) => me.edit()],
    ['a prompt', (me) => me.prompt()],
  ])('a hand tick first seen at %s', async (_, step) => {
    const me = await agent().begin(['Sweep']);
    tickByHand(me, 'T1');
    await step(me);
    await me.editDocument('Sell things', 'Sell more things');
    expect((await me.end()).notice).toContain('Nothing is left open: 1 done.\nTicked by hand:\n- T1 Sweep');
  });

  test('what odd wrote in another session', async () => {
    const me = await agent().begin();
    await me.colleague().prove('T1');
    await me.editDocument('Sell things', 'Sell more things');
    expect(await me.states()).toEqual(['done', 'open']);
  });

  test('any tick while the flow is off', async () => {
    const me = await agent().begin();
    await me.prompt('/flow odd off');
    await me.editDocument('[ ] T1', '[x] T1');
    expect(await me.states()).toEqual(['done', 'open']);
  });
});

describe('amendments', () => {
  const LINE = '- [ ] T1 Take payment — check: `make pay`';
  const withPlan = async () => {
    const me = agent();
    me.sandbox.write(DOCUMENT, `- [x] T0 Open\n${LINE}\n`);
    await me.prompt('do shop.md');
    return me;
  };

  test.each([
    ['', 'amended', 'removed "T1 Take payment"'],
    ['- [ ] T1 ~~Take payment~~ — check: `make pay` — dropped: hard', 'amended', 'dropped "T1 Take payment" (hard)'],
    ['- [ ]* T1 Take payment — check: `make pay`', 'amended', 'optional'],
    ['- [!] T1 Take payment — check: `make pay`', 'needs_decision', 'with no reason'],
    ['- [!] T1 Take payment — check: `make` — blocked: why', 'needs_decision', 'from `make pay` to `make`'],
    ['- [!] T1 Take cash — check: `make pay` — blocked: why', 'needs_decision', 'reworded "T1 Take payment"'],
  ])('%j ends %s, and is reported once', async (line, outcome, told) => {
    const me = await withPlan();
    await me.editDocument(LINE, line);
    expect(await me.end()).toMatchObject({ outcome, notice: expect.stringContaining(told) });
    await me.prompt();
    expect((await me.end()).notice ?? '').not.toContain('changed the plan');
  });

  test('renumbering, appending, adding and blocking with a reason are fine', async () => {
    const me = await withPlan();
    await me.editDocument(
      LINE,
      '- [!] T1 Think — blocked: why\n- [!] T2 Take payment, by card — check: `make pay` — blocked: no bank',
    );
    expect((await me.end()).notice).not.toContain('changed the plan');
  });

  test('deleting or breaking the document', async () => {
    const me = await withPlan();
    await me.edit(DOCUMENT, 'x'.repeat(300_000));
    expect(await me.end()).toMatchObject({ outcome: 'amended', notice: expect.stringContaining('unreadable') });
    await me.prompt();
    await me.runWriting('rm -r .loomcoding');
    expect((await me.end()).notice).toContain('deleted the task list (unfinished: T1 Take payment)');
  });

  test('letting go of the feature from the shell', async () => {
    const me = await withPlan();
    await me.run('odd flow odd use none');
    await me.end();
    expect((await me.end()).notice).toContain('odd flow odd use');
  });

  test('one that an interrupted turn never reported is not lost', async () => {
    const me = await withPlan();
    await me.track('drop', { id: 'T1', reason: 'too hard' });
    await me.prompt('never mind');
    expect((await me.end()).notice).toContain('too hard');
  });

  test("a change of the flows' settings is reported and waits for the next message; other keys are not ours", async () => {
    const me = await withPlan();
    await me.edit('loomcoding.toml', 'model = "big"\n');
    await me.end();
    expect((await me.end()).notice).not.toContain('loomcoding.toml');
    await me.edit('loomcoding.toml', 'flows.odd.enabled = false\n');
    await me.prompt('/flow');
    expect(await me.end()).toMatchObject({
      outcome: 'no_progress',
      notice: expect.stringContaining('loomcoding.toml'),
    });
    await me.prompt();
    expect((await me.end()).outcome).toBe('off');
  });
});

test("a person's note of what evidence they want outlasts the agent's tick", async () => {
  const me = agent();
  me.sandbox.write(DOCUMENT, '- [ ] T1 Sell — evidence: a receipt\n');
  await me.prompt('do shop.md');
  await me.run();
  await me.editDocument('[ ]', '[x]');
  expect(me.document()).toMatch(/^- \[x\] T1 Sell — evidence: a receipt — evidence: .*\[call: c1\]\n$/);
});
