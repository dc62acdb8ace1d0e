import { describe, expect, test } from 'vitest';
import { oddWords } from '../../flows/odd/gate.ts';
import { agentInMemory, DOCUMENT } from '../support/agent.ts';

const chores = (count) => Array.from({ length: count }, (_, index) => `Chore ${index + 1}`);

describe('sending the agent back', () => {
  test('returns the open tasks until each is proven, then names their commands', async () => {
    const me = await agentInMemory().begin();
    const first = await me.end();
    expect(first).toMatchObject({ action: 'continue', outcome: 'open_tasks', attempt: 1 });
    expect(first.message).toMatch(/^\[odd\] .*automatic[\s\S]*T1 List the goods\n- T2 Take payment/);
    await me.prove('T1');
    expect((await me.end()).message).not.toContain('List the goods');
    await me.prove('T2', 'node pay.js');
    expect((await me.end()).notice).toBe(
      [
        'Nothing is left open: 2 done.',
        'Closed in this turn:',
        '- T1 List the goods (`npm test`)',
        'Closed on a command that is not a test, a build or its check:',
        '- T2 Take payment (`node pay.js`)',
      ].join('\n'),
    );
  });

  test('stops after three returns, and our own message does not start a new turn', async () => {
    const me = await agentInMemory().begin(chores(5));
    for (const attempt of [1, 2, 3]) {
      const reply = await me.end();
      expect(reply.attempt).toBe(attempt);
      await me.prompt(reply.message);
      await me.prompt('/flow');
      await me.prove(`T${attempt}`);
    }
    expect(await me.end()).toMatchObject({ outcome: 'limit', notice: expect.stringContaining('T4 Chore 4') });
    await me.prompt();
    expect((await me.end()).attempt).toBe(1);
  });

  test('never returns an unchanged list twice, and says so once', async () => {
    const me = await agentInMemory().begin();
    await me.end();
    expect(await me.end()).toMatchObject({ outcome: 'no_progress', notice: expect.stringContaining('Take payment') });
    await me.prompt('a question');
    expect(await me.end()).toEqual({ action: 'close', outcome: 'no_progress' });
    await me.prompt('an edit');
    await me.edit();
    expect((await me.end()).notice).toContain('Take payment');
  });

  test('two stops at once earn one reminder', async () => {
    const me = await agentInMemory().begin();
    const replies = await Promise.all([me.end(), me.end()]);
    expect(replies.map(({ action }) => action).sort()).toEqual(['close', 'continue']);
  });

  test.each(['en', 'es'])('a long list makes a short message in %s', async (language) => {
    const me = agentInMemory();
    me.projectSettings(`flows.language = "${language}"`);
    await me.begin(chores(25).map((chore) => ({ text: `${chore} ${'long '.repeat(150)}`, check: 'make all' })));
    const { message } = await me.end();
    expect(message.length).toBeLessThanOrEqual(2000);
    expect(message).toMatch(/T10 Chore 10 .*\n… \w+ 15 /);
    expect(oddWords[language].promptSection.length).toBeLessThan(1500);
  });
});

describe('closing the turn', () => {
  test('asks for a decision when all that is left is blocked, and tells the next turn', async () => {
    const me = await agentInMemory().begin();
    await me.prove('T1');
    await me.track('block', { id: 'T2', reason: 'which bank?' });
    const { outcome, notice } = await me.end();
    expect(outcome).toBe('needs_decision');
    expect(notice).toMatch(/^Needs your decision\n- T2 Take payment \[blocked: which bank\?\]\n.*\n- T1/);
    expect((await me.prompt('the local one')).context).toMatch(/which bank\?[\s\S]*reopen/);
    expect((await me.prompt('and hurry')).context).toBeUndefined();
  });

  test('speaks the language of the locale', async () => {
    const me = agentInMemory({ env: { LANG: 'es_AR.UTF-8' } });
    await me.begin(['Cobrar']);
    await me.track('block', { id: 'T1', reason: '¿qué banco?' });
    expect((await me.end()).notice).toBe('Necesita tu decisión\n- T1 Cobrar [bloqueada: ¿qué banco?]');
  });

  test.each([
    ['cancel', {}],
    ['error', { reason: 'overloaded' }],
    ['prompt', { text: '/CANCEL' }],
    ['prompt', { text: '¡Basta ya!' }],
    ['prompt', { text: 'goal: pause' }],
  ])('sends nothing after %s %j', async (event, fields) => {
    const me = await agentInMemory().begin();
    await me.send(event, fields);
    expect(await me.end()).toEqual({ action: 'close', outcome: 'cancelled' });
    await me.prompt('stop the server from crashing');
    await me.edit();
    expect((await me.end()).outcome).toBe('open_tasks');
  });

  test('a turn that the host left without ending it was interrupted', async () => {
    const me = await agentInMemory().begin();
    await me.run('make', 0, { turn: 'asked' });
    expect((await me.end({ turn: 'woken by a job' })).outcome).toBe('cancelled');
    await me.prompt('go on', { turn: 'next' });
    expect((await me.end({ turn: 'next' })).outcome).toBe('open_tasks');
  });

  test("waits for this turn's checks, but not for a server or an older job", async () => {
    const me = await agentInMemory().begin();
    await me.send('tool', { name: 'job_start', command: 'npm run dev', job: 'server' });
    await me.send('tool', { name: 'job_start', command: 'npm test', job: 'tests' });
    expect((await me.end({ jobs: ['server', 'tests'] })).outcome).toBe('waiting');
    expect((await me.end({ waiting: 'plan' })).notice).toContain('plan mode');
    await me.prompt();
    expect(await me.end({ jobs: ['server', 'tests'] })).toMatchObject({ outcome: 'open_tasks', attempt: 1 });
  });

  test.each([
    ['node --test --watch', 'open_tasks'],
    ['npm run test:watch', 'open_tasks'],
    ['gh run watch 12', 'waiting'],
    ['git push', 'waiting'],
    ['npx tsc --noEmit -w', 'open_tasks'],
    ['npx jest --watchAll=false watch.test.js', 'waiting'],
    ['npm test -w shop -- --no-watch', 'waiting'],
  ])('with %s in the background it ends %s', async (command, outcome) => {
    const me = await agentInMemory().begin();
    await me.send('tool', { name: 'job_start', command, job: 'check' });
    expect((await me.end({ jobs: ['check'] })).outcome).toBe(outcome);
  });

  test('a broken config or document closes it, and says why every time', async () => {
    const me = await agentInMemory().begin();
    me.sandbox.write(DOCUMENT, '- [ ] a\n'.repeat(40_000));
    for (const _ of [1, 2]) {
      await me.prompt();
      expect(await me.end()).toMatchObject({
        outcome: 'unreadable',
        notice: expect.stringMatching(/shop\.md.*256 KiB/),
      });
    }
    me.projectSettings('\n[flows.odd\n');
    await me.prompt();
    expect(await me.end()).toMatchObject({ outcome: 'error', notice: expect.stringContaining('loomcoding.toml:2') });
  });

  test('"done" does not hide tasks that an unclosed fence swallowed', async () => {
    const me = agentInMemory();
    me.sandbox.write(DOCUMENT, '- [x] One\n\n```\n- [ ] Two\n');
    await me.prompt('finish shop.md');
    expect(await me.end()).toMatchObject({ outcome: 'done', notice: expect.stringContaining('shop.md:3:') });
  });
});

/** Four tasks with T1 done, in a turn that the user ended: the open list has never been returned. */
async function underWay() {
  const me = await agentInMemory().begin(chores(4));
  await me.edit();
  await me.prove('T1');
  await me.send('cancel');
  return me;
}

describe('which turns', () => {
  test.each([
    ['how does the cart work?', false, 'waiting'],
    ['push the branch', false, 'waiting'],
    ['is T2 hard?', false, 'waiting'],
    ['yes', false, 'waiting'],
    ['Wie geht es weiter', false, 'waiting'],
    ['Wie geht es weiter', true, 'open_tasks'],
    ['keep going', false, 'open_tasks'],
    ['adelante', false, 'open_tasks'],
    ['please do T3', false, 'open_tasks'],
  ])('after %j, with an edit: %s, it ends %s', async (text, edits, outcome) => {
    const me = await underWay();
    await me.prompt(text);
    if (edits) await me.edit();
    expect((await me.end()).outcome).toBe(outcome);
  });

  test('an aside says how many are open only while that is news', async () => {
    const me = await underWay();
    await me.prompt('how does the cart work?');
    expect((await me.end()).notice).toContain('3 tasks are still open');
    await me.prompt('and the till?');
    expect(await me.end()).toEqual({ action: 'close', outcome: 'waiting' });
  });

  test.each([
    ['Chore 1 is done. Do you want prices with or without tax?', 'waiting'],
    ['Chore 1 is done. Shall I go on with T2?', 'open_tasks'],
    ['Chore 1 is done.', 'open_tasks'],
  ])('the reply %j ends %s', async (text, outcome) => {
    const me = await agentInMemory().begin(chores(3));
    await me.edit();
    await me.prove('T1');
    expect((await me.end({ text })).outcome).toBe(outcome);
  });

  test('a new plan may await a yes, but only once', async () => {
    const me = await agentInMemory().begin();
    const offer = { text: 'Here is the plan. Shall I start?' };
    expect((await me.end(offer)).outcome).toBe('waiting');
    await me.prompt('yes');
    expect((await me.end(offer)).outcome).toBe('open_tasks');
  });

  test('a turn that was only to plan is left alone, unless it began the work', async () => {
    for (const [edits, outcome] of [
      [false, 'waiting'],
      [true, 'open_tasks'],
    ]) {
      const me = agentInMemory();
      await me.prompt('Only write a plan, no code yet');
      await me.track('create', { objective: 'Sell', tasks: chores(2) });
      if (edits) await me.edit();
      expect((await me.end()).outcome).toBe(outcome);
    }
  });

  test.each([
    ['do T2 and T3', ['T2', 'T3']],
    ['do the next task', ['T2']],
    ['haz la T4', ['T4']],
    ['do everything but T3', ['T2', 'T4']],
  ])('%j holds the turn for %j alone', async (text, ids) => {
    const me = await underWay();
    await me.prompt(text);
    expect((await me.end()).message.match(/^- T\d/gm)).toEqual(ids.map((id) => `- ${id}`));
    await me.prove(ids);
    expect(await me.end()).toMatchObject({ outcome: 'waiting', notice: expect.stringContaining(`${ids[0]} Chore`) });

    await me.prompt('rename the cart');
    await me.edit();
    expect((await me.end()).outcome).toBe('no_progress');
    await me.prompt('go on');
    expect((await me.end()).outcome).toBe('open_tasks');
  });

  test('a scope that leaves nothing open ends done', async () => {
    const me = await underWay();
    await me.prompt('do T2-T4');
    await me.prove(['T2', 'T3', 'T4']);
    expect((await me.end()).outcome).toBe('done');
  });

  test('a return that never arrived does not count as sent', async () => {
    const me = await agentInMemory().begin();
    await me.end();
    await me.send('undelivered');
    expect(await me.end()).toMatchObject({ outcome: 'open_tasks', attempt: 1 });
  });
});

describe("the user's word", () => {
  const PLAN =
    '- [ ] T1 Manual: try it on a phone\n- [!] T2 Print it — blocked: no printer\n- [ ] T3 Tidy\n- [!] T4 Ship — check: `make ship` — blocked: why\n';
  const onWord = (me, id) => me.track('done', { id, evidence: { text: 'they say it is fine', by: 'user' } });

  test.each([
    ['I tried it and it works', 'T1', undefined],
    ['I printed it, looks right', 'T2', undefined],
    ['I already did T3 myself', 'T3', undefined],
    ['I printed it, looks right', 'T3', 'no_evidence'],
    ['I shipped T4 myself', 'T4', 'no_evidence'],
    ['continue', 'T2', 'no_evidence'],
    ['do T3', 'T3', 'no_evidence'],
    ['is T2 done?', 'T2', 'no_evidence'],
  ])('after %j, closing %s gives %s', async (text, id, code) => {
    const me = agentInMemory();
    me.sandbox.write(DOCUMENT, PLAN);
    await me.prompt('/flow odd use shop');
    await me.prompt(text);
    expect((await onWord(me, id)).code).toBe(code);
    await me.end();
    expect(/Closed on your word/.test((await me.end()).notice)).toBe(code === undefined);
  });

  test('the agent cannot make a task wait for a word that was already said', async () => {
    const me = await agentInMemory().begin();
    await me.prompt('I looked at it and it is fine');
    await me.track('block', { id: 'T1', reason: 'needs a look' });
    await me.track('add', { tasks: ['Manual: look at it'] });
    expect([(await onWord(me, 'T1')).code, (await onWord(me, 'T3')).code]).toEqual(['no_evidence', 'no_evidence']);
  });

  test('nothing else lets the agent close a manual task', async () => {
    const me = await agentInMemory().begin(['Manual: try it on a phone']);
    expect((await me.prove('T1')).code).toBe('manual');
    expect((await me.editDocument('[ ] T1', '[x] T1')).context).toContain('(manual)');
    expect(await me.end()).toMatchObject({
      outcome: 'needs_decision',
      notice: expect.stringContaining('your own check'),
    });
  });

  test.each([
    ['/flow odd done t2 tried it', ['open', 'done'], 'Ticked T2'],
    ['/flow odd done T9', ['open', 'open'], 'No task has the id'],
  ])('%j is answered without the agent', async (text, states, notice) => {
    const me = await agentInMemory().begin();
    expect(await me.prompt(text)).toEqual({ handled: true, notice: expect.stringContaining(notice) });
    await me.editDocument('Sell things', 'Sell more things');
    expect(await me.states()).toEqual(states);
  });
});

describe('which features', () => {
  test('a list that a person just wrote is taken on once, as perhaps unrelated', async () => {
    const me = agentInMemory();
    me.sandbox.write(DOCUMENT, '- [ ] Sweep\n');
    await me.prompt();
    expect((await me.end()).message).toContain('may be unrelated');
    const other = me.colleague();
    await other.prompt();
    expect(await other.end()).toMatchObject({ outcome: 'idle', notice: expect.stringContaining('shop: 1 open task') });
    await other.prompt();
    await other.edit();
    await other.run();
    expect(await other.end()).toEqual({ action: 'close', outcome: 'idle' });
  });

  test.each([
    ['finish shop.md, please', 'open_tasks'],
    ['do @.loomcoding/odd/shop.md.', 'open_tasks'],
    ['implement odd/shop.md', 'open_tasks'],
    ['what is in shop.md?', 'waiting'],
    ['fix workshop.md', 'idle'],
    ['fix docs/shop.md', 'idle'],
    ['open the shop', 'idle'],
  ])('%j ends %s', async (text, outcome) => {
    const other = (await agentInMemory().begin()).colleague();
    await other.prompt(text);
    expect((await other.end()).outcome).toBe(outcome);
  });

  test('reading a list takes it on only once the work starts', async () => {
    const other = (await agentInMemory().begin()).colleague();
    await other.prompt();
    await other.run(`cat ${DOCUMENT}`);
    expect((await other.end()).outcome).toBe('idle');
    await other.prompt();
    await other.edit();
    expect((await other.end()).outcome).toBe('open_tasks');
  });

  test("a new feature adds to this turn's and replaces an earlier turn's", async () => {
    const me = await agentInMemory().begin();
    await me.track('create', { feature: 'blog', objective: 'Write', tasks: ['Draft a post'] });
    expect((await me.end()).message).toMatch(/Take payment[\s\S]*Draft a post/);
    await me.prompt();
    await me.track('log', { feature: 'blog', text: 'thinking' });
    expect((await me.end()).message).not.toContain('Take payment');
  });

  test('they are remembered when the agent leaves the project', async () => {
    const me = await agentInMemory().begin();
    me.cwd = me.sandbox.home;
    expect((await me.prove('T1')).ok).toBe(true);
    expect((await me.end()).message).toContain('Take payment');
  });

  test('the user chooses one, or none', async () => {
    const me = await agentInMemory().begin();
    me.sandbox.write('.loomcoding/odd/Big Plan.md', '- [ ] Think\n');
    await me.prompt('/flow odd use none');
    expect((await me.end()).outcome).toBe('idle');
    expect((await me.prompt('/flow odd use nothing')).notice).toContain('Big Plan, shop');
    await me.prompt('/flow odd use Big Plan');
    expect((await me.end()).message).toContain('Think');
  });

  test('a list that the settings name is a feature, but only inside the root', async () => {
    const me = agentInMemory();
    me.projectSettings('[flows.odd]\nfiles = ["specs/*/tasks.md", "../home/*.md"]\n');
    me.sandbox.write('specs/login/tasks.md', '- [ ] T001 Form\n');
    me.sandbox.write('../home/private.md', '- [ ] Secret\n');
    await me.prompt('implement tasks.md');
    expect((await me.call('odd_track', { op: 'read' })).text).toBe('- specs/login/tasks.md: 1 open, 0 done, 0 blocked');
    expect((await me.end()).outcome).toBe('open_tasks');
  });
});

test('the phase follows the last telling call', async () => {
  const me = agentInMemory();
  const label = () => me.state().phase;
  expect(label()).toBe('idle');
  await me.begin();
  expect(label()).toBe('planning');
  await me.run('grep -r cart src');
  expect(label()).toBe('exploring');
  await me.prove('T1');
  await me.edit();
  await me.run('mkdir dist');
  expect(label()).toBe('implementing');
  await me.send('tool', { name: 'ask' });
  expect(label()).toBe('deciding');
});

test('the agent is taught the flow once, and again after a compaction', async () => {
  const me = agentInMemory();
  expect((await me.send('session_start', { source: 'startup' })).context).toContain('odd_track');
  expect((await me.prompt()).context).toBeUndefined();
  await me.begin();
  expect((await me.send('session_start', { source: 'compact' })).context).toMatch(/odd_track[\s\S]*working on: shop/);
});

test('a finished feature does not hide that later work left a check failing', async () => {
  const me = await agentInMemory().begin(['Sell']);
  await me.prove('T1');
  await me.end();
  await me.prompt('now rename it');
  await me.edit();
  await me.run('npm run lint', 1);
  expect(await me.end({ text: 'See above.' })).toEqual({
    action: 'close',
    outcome: 'done',
    notice: 'Note: the latest run of `npm run lint` failed.',
  });
});
