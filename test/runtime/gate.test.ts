import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { oddWords } from '../../flows/odd/gate.ts';
import { agent, DOCUMENT } from '../support/agent.ts';

const chores = (count) => Array.from({ length: count }, (_, index) => `Chore ${index + 1}`);

describe('sending the agent back', () => {
  test('returns the open tasks until each is proven, then names their commands', async () => {
    const me = await agent().begin();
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
    const me = await agent().begin(chores(5));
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
    const me = await agent().begin();
    await me.end();
    expect(await me.end()).toMatchObject({ outcome: 'no_progress', notice: expect.stringContaining('Take payment') });
    await me.prompt('a question');
    expect(await me.end()).toEqual({ action: 'close', outcome: 'no_progress' });
    await me.prompt('an edit');
    await me.edit();
    expect((await me.end()).notice).toContain('Take payment');
  });

  test('two stops at once earn one reminder', async () => {
    const me = await agent().begin();
    const replies = await Promise.all([me.end(), me.end()]);
    expect(replies.map(({ action }) => action).sort()).toEqual(['close', 'continue']);
  });

  test.each(['en', 'es'])('a long list makes a short message in %s', async (language) => {
    const me = agent();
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
    const me = await agent().begin();
    await me.prove('T1');
    await me.track('block', { id: 'T2', reason: 'which bank?' });
    const { outcome, notice } = await me.end();
    expect(outcome).toBe('needs_decision');
    expect(notice).toMatch(/^Needs your decision\n- T2 Take payment \[blocked: which bank\?\]\n.*\n- T1/);
    expect((await me.prompt('the local one')).context).toMatch(/which bank\?[\s\S]*reopen/);
    expect((await me.prompt('and hurry')).context).toBeUndefined();
  });

  test('speaks the language of the locale', async () => {
    const me = agent();
    vi.stubEnv('LANG', 'es_AR.UTF-8');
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
    const me = await agent().begin();
    await me.send(event, fields);
    expect(await me.end()).toEqual({ action: 'close', outcome: 'cancelled' });
    await me.prompt('stop the server from crashing');
    expect((await me.end()).outcome).toBe('open_tasks');
  });

  test('a turn that the host left without ending it was interrupted', async () => {
    const me = await agent().begin();
    await me.run('make', 0, { turn: 'asked' });
    expect((await me.end({ turn: 'woken by a job' })).outcome).toBe('cancelled');
    await me.prompt('again', { turn: 'next' });
    expect((await me.end({ turn: 'next' })).outcome).toBe('open_tasks');
  });

  test("waits for this turn's checks, but not for a server or an older job", async () => {
    const me = await agent().begin();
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
    ['npx tsc --noEmit -w', 'open_tasks'],
    ['npx jest --watchAll=false watch.test.js', 'waiting'],
    ['npm test -w shop -- --no-watch', 'waiting'],
  ])('with %s in the background it ends %s', async (command, outcome) => {
    const me = await agent().begin();
    await me.send('tool', { name: 'job_start', command, job: 'check' });
    expect((await me.end({ jobs: ['check'] })).outcome).toBe(outcome);
  });

  test('a broken config or document closes it, and says why every time', async () => {
    const me = await agent().begin();
    fs.writeFileSync(path.join(me.cwd, DOCUMENT), Buffer.from('- [ ] caf\xe9', 'latin1'));
    for (const _ of [1, 2]) {
      await me.prompt();
      expect(await me.end()).toMatchObject({ outcome: 'unreadable', notice: expect.stringMatching(/shop\.md.*UTF-8/) });
    }
    me.projectSettings('\n[flows.odd\n');
    await me.prompt();
    expect(await me.end()).toMatchObject({ outcome: 'error', notice: expect.stringContaining('loomcoding.toml:2') });
  });

  test('"done" does not hide tasks that an unclosed fence swallowed', async () => {
    const me = agent();
    me.sandbox.write(DOCUMENT, '- [x] One\n\n```\n- [ ] Two\n');
    await me.prompt('finish shop.md');
    expect(await me.end()).toMatchObject({ outcome: 'done', notice: expect.stringContaining('shop.md:3:') });
  });
});

describe('which features', () => {
  test('a list that a person just wrote is taken on once, as perhaps unrelated', async () => {
    const me = agent();
    me.sandbox.write(DOCUMENT, '- [ ] Sweep\n');
    await me.prompt();
    expect((await me.end()).message).toContain('may be unrelated');
    const other = me.colleague();
    await other.prompt();
    expect(await other.end()).toMatchObject({ outcome: 'idle', notice: expect.stringContaining('shop: 1 open task') });
    await other.prompt();
    await other.edit();
    expect(await other.end()).toEqual({ action: 'close', outcome: 'idle' });
  });

  test.each([
    ['finish shop.md, please', 'open_tasks'],
    ['see @.loomcoding/odd/shop.md.', 'open_tasks'],
    ['see odd/shop.md', 'open_tasks'],
    ['fix workshop.md', 'idle'],
    ['fix docs/shop.md', 'idle'],
    ['open the shop', 'idle'],
  ])('%j ends %s', async (text, outcome) => {
    const other = (await agent().begin()).colleague();
    await other.prompt(text);
    expect((await other.end()).outcome).toBe(outcome);
  });

  test('reading a list takes it on only once the work starts', async () => {
    const other = (await agent().begin()).colleague();
    await other.prompt();
    await other.run(`cat ${DOCUMENT}`);
    expect((await other.end()).outcome).toBe('idle');
    await other.prompt();
    await other.edit();
    expect((await other.end()).outcome).toBe('open_tasks');
  });

  test("a new feature adds to this turn's and replaces an earlier turn's", async () => {
    const me = await agent().begin();
    await me.track('create', { feature: 'blog', objective: 'Write', tasks: ['Draft a post'] });
    expect((await me.end()).message).toMatch(/Take payment[\s\S]*Draft a post/);
    await me.prompt();
    await me.track('log', { feature: 'blog', text: 'thinking' });
    expect((await me.end()).message).not.toContain('Take payment');
  });

  test('they are remembered when the agent leaves the project', async () => {
    const me = await agent().begin();
    me.cwd = me.sandbox.home;
    expect((await me.prove('T1')).ok).toBe(true);
    expect((await me.end()).message).toContain('Take payment');
  });

  test('the user chooses one, or none', async () => {
    const me = await agent().begin();
    me.sandbox.write('.loomcoding/odd/Big Plan.md', '- [ ] Think\n');
    await me.prompt('/flow odd use none');
    expect((await me.end()).outcome).toBe('idle');
    expect((await me.prompt('/flow odd use nothing')).notice).toContain('Big Plan, shop');
    await me.prompt('/flow odd use Big Plan');
    expect((await me.end()).message).toContain('Think');
  });

  test('a list that the settings name is a feature, but only inside the root', async () => {
    const me = agent();
    me.projectSettings('[flows.odd]\nfiles = ["specs/*/tasks.md", "../home/*.md"]\n');
    me.sandbox.write('specs/login/tasks.md', '- [ ] T001 Form\n');
    me.sandbox.write('../home/private.md', '- [ ] Secret\n');
    await me.prompt('implement tasks.md');
    expect((await me.status()).features.map(({ name }) => name)).toEqual(['specs/login/tasks.md']);
    expect((await me.end()).outcome).toBe('open_tasks');
  });
});

test('the phase follows the last telling call', async () => {
  const me = agent();
  const label = async () => (await me.status()).label;
  expect(await label()).toBe('ODD · idle');
  await me.begin();
  expect(await label()).toBe('ODD · planning (0/2)');
  await me.run('grep -r cart src');
  expect(await label()).toBe('ODD · exploring (0/2)');
  await me.prove('T1');
  await me.edit();
  await me.run('git status');
  expect(await label()).toBe('ODD · implementing (1/2)');
  await me.send('tool', { name: 'ask' });
  expect(await label()).toBe('ODD · deciding (1/2)');
});

test('the agent is taught the flow once, and again after a compaction', async () => {
  const me = agent();
  expect((await me.send('session_start', { source: 'startup' })).context).toContain('odd_track');
  expect((await me.prompt()).context).toBeUndefined();
  await me.begin();
  expect((await me.send('session_start', { source: 'compact' })).context).toMatch(/odd_track[\s\S]*working on: shop/);
});

test('a finished feature does not hide that later work left a check failing', async () => {
  const me = await agent().begin(['Sell']);
  await me.prove('T1');
  await me.end();
  await me.prompt('now rename it');
  await me.edit();
  await me.run('npm run lint', 1);
  expect(await me.end()).toMatchObject({ outcome: 'done', notice: expect.stringContaining('npm run lint') });
});

test.each([
  ['do TODO.md', 'open_tasks'],
  ['summarise vendor/x/TODO.md', 'idle'],
])('a linked list is named by the file that it leads to: %s', async (message, outcome) => {
  const me = await agent().begin();
  const [link, target] = [DOCUMENT, 'TODO.md'].map((file) => `${me.cwd}/${file}`);
  fs.renameSync(link, target);
  fs.symlinkSync(target, link);
  const other = me.colleague();
  await other.prompt(message);
  expect((await other.end()).outcome).toBe(outcome);
});
