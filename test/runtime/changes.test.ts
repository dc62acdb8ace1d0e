// What counts as a change, with real files and git.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { agent, DOCUMENT, GREEN } from '../support/agent.ts';

async function withCode() {
  const me = agent();
  me.sandbox.write('lib/tax.js', 'tax');
  me.sandbox.write('.gitignore', 'scratch/\n');
  me.commit();
  return me.begin();
}
const codeOfCiting = async (me, id = 'T1') => (await me.cite(id, { command: 'npm test' })).code;

describe('staleness', () => {
  test.each([
    ['a shell edit of a tracked file', 'echo more >> lib/tax.js', 'stale'],
    ['one that was then committed', 'echo more >> lib/tax.js && git commit -qam more', 'stale'],
    ['a deletion', 'git rm -q lib/tax.js', 'stale'],
    ["a deletion of the file's folder", 'rm -r lib', 'stale'],
    ['a deletion by wildcard', 'rm lib/*.js', 'stale'],
    ['a deletion by find', 'find lib -iname \\*.JS -delete', 'stale'],
    ['a deletion by a wildcard and a variable', 'ext=js; rm lib/*.$ext', 'stale'],
    ['a move', 'git mv lib/tax.js lib/vat.js', 'stale'],
    ['an edit that was only staged', 'echo more >> lib/tax.js && git add -A', 'stale'],
    ['a new file that was added', 'echo new > lib/new.js && git add -A', 'stale'],
    ['a touch', 'touch lib/tax.js', undefined],
    ['the same content written again', 'printf tax > lib/tax.js', undefined],
    ['an edit that the same line took back', 'cp lib/tax.js t; echo a > lib/tax.js; mv t lib/tax.js', undefined],
    ['an untracked file', 'echo log > server.log', undefined],
    ['an ignored glob', 'echo more >> NOTES.md', undefined],
  ])('after %s', async (_, line, code) => {
    const me = await agent().begin();
    me.sandbox.write('lib/tax.js', 'tax');
    me.sandbox.write('NOTES.md', 'notes');
    me.commit();
    await me.run('npm test');
    await me.runWriting(line);
    expect((await me.cite('T1', { command: 'npm test' })).code).toBe(code);
    expect((await me.prove('T2')).ok).toBe(true);
  });

  test.each([
    ['git clean -fdq lib', 'stale'],
    ['rm -f lib/*.log', undefined],
    ['touch lib/new.log; git checkout -qb fix && git commit -q --allow-empty -m "Mend checkout"', undefined],
  ])("a file of the session's that is gone, after %s", async (line, code) => {
    const me = await agent().begin();
    me.sandbox.write('lib/tax.js', 'tax');
    me.commit();
    await me.edit('lib/draft.js');
    await me.runWriting(code ? 'true' : 'rm lib/draft.js; touch lib/old.log');
    await me.run('npm test');
    await me.runWriting(line);
    expect((await me.cite('T1', { command: 'npm test' })).code).toBe(code);
  });

  test.each(['no commit', 'no git'])("the session's own files are watched with %s", async (kind) => {
    const me = agent();
    if (kind === 'no git') fs.rmSync(path.join(me.cwd, '.git'), { recursive: true });
    await me.begin();
    await me.edit('cart.js');
    await me.run('npm test');
    await me.runWriting('echo more >> cart.js');
    expect((await me.cite('T1', { command: 'npm test' })).text).toMatch(/stale.*cart\.js/);
  });

  test.each([
    ['lib/new.js', 'sed -i s/one/two/ lib/new.js', 'stale'],
    ['lib/new.js', 'rm lib/new.js', undefined],
    ['scratch/new.js', 'sed -i s/one/two/ scratch/new.js', undefined],
  ])('%s, which a shell line made, after `%s`', async (file, line, code) => {
    const me = await withCode();
    await me.runWriting(`mkdir -p scratch && echo one > ${file}`);
    await me.run();
    await me.runWriting(line);
    expect(await codeOfCiting(me)).toBe(code);
  });

  test("another tool's edit counts, and names the file", async () => {
    const me = await withCode();
    await me.run();
    me.sandbox.write('lib/tax.js', 'vat');
    await me.send('tool', { name: 'mcp__files__write', digest: 'x' });
    expect((await me.cite('T1', { command: 'npm test' })).text).toMatch(/stale.*lib\/tax\.js/);
  });

  test('so does one in a submodule', async () => {
    const me = agent();
    me.sandbox.write('../library/a.js', '1');
    const add = 'git -c protocol.file.allow=always submodule -q add ../library vendor';
    me.sandbox.run(['sh', '-c', `(cd ../library && git init -q && git add -A && git commit -qm one) && ${add}`]);
    me.commit();
    await me.begin();
    await me.run();
    await me.runWriting('echo 2 > vendor/a.js');
    expect(await codeOfCiting(me)).toBe('stale');
  });

  test("a shell line that takes an edit tool's work back is a change", async () => {
    const me = await withCode();
    await me.edit('lib/tax.js', 'vat');
    await me.run();
    await me.runWriting('git checkout lib/tax.js');
    expect(await codeOfCiting(me)).toBe('stale');
  });

  test.each([
    ["another session's edit", (me) => me.colleague().edit('lib/tax.js')],
    ['an edit of a file that git ignores', (me) => me.edit('scratch/try.js')],
    [
      "the user's edit between turns",
      (me) => Promise.resolve(me.sandbox.write('lib/tax.js', 'vat')).then(() => me.prompt()),
    ],
    ['a commit of a file that was there before', (me) => me.runWriting('git add -A && git commit -qm all')],
  ])('%s is not laid to the next shell line', async (_, act) => {
    const me = await withCode();
    await me.runWriting('echo old > lib/old.js');
    await me.run();
    await act(me);
    await me.runWriting('mkdir -p dist');
    expect(await codeOfCiting(me)).toBeUndefined();
  });

  test("a check's own writing is no change", async () => {
    const me = await withCode();
    await me.run();
    me.sandbox.write('lib/tax.js', 'formatted');
    await me.run('npx eslint --fix .');
    await me.runWriting('mkdir -p dist');
    expect(await codeOfCiting(me)).toBeUndefined();
  });

  test.each([
    ['sed -i s/tax/vat/ lib/tax.js && npm test', undefined],
    ['npm test && sed -i s/tax/vat/ lib/tax.js', 'stale'],
  ])('within one line the order counts: %s', async (command, code) => {
    const me = await withCode();
    me.sandbox.write('lib/tax.js', 'vat');
    expect((await me.prove('T1', command)).code).toBe(code);
  });

  test("what git brings in makes evidence stale, but is not the session's work", async () => {
    const me = await withCode();
    me.sandbox.run([
      'sh',
      '-c',
      'git switch -qc other && echo vat > lib/tax.js && git commit -qam vat && git switch -q -',
    ]);
    await me.prove('T1');
    await me.runWriting('git merge -q other');
    expect(await codeOfCiting(me, 'T2')).toBe('stale');
    await me.track('block', { id: 'T2', reason: 'why?' });
    expect((await me.end()).notice).not.toContain('tax.js');
  });

  test("stashing an earlier turn's work is a chore, which no list holds", async () => {
    const me = await withCode();
    await me.edit('lib/tax.js', 'vat');
    await me.prompt('stash that');
    await me.runWriting('git stash -q');
    expect(await me.end()).toMatchObject({ outcome: 'waiting', notice: expect.not.stringContaining('tax.js') });
  });

  test('where git fails, what cannot be seen is stale, and a new run clears it', async () => {
    const me = await withCode();
    vi.stubEnv('GIT_TEST_ASSUME_DIFFERENT_OWNER', '1');
    await me.run();
    await me.runWriting('echo vat > lib/tax.js');
    expect((await me.cite('T1', { command: 'npm test' })).text).toMatch(/stale.*Git failed/);
    expect((await me.prove(['T1', 'T2'])).ok).toBe(true);
    await me.runWriting('echo more >> lib/tax.js');
    expect((await me.end()).outcome).toBe('recheck');
  });
});

describe('a list that is taken away', () => {
  test.each([
    ['git clean -fdq', 'amended', false],
    [`git rm -q ${DOCUMENT}`, 'amended', true],
    ['git stash -uq', 'amended', false],
    ['rm -rf .loom*', 'amended', false],
    ['git switch -q --detach HEAD~1', 'idle', true],
  ])('by `%s` ends %s', async (line, outcome, isCommitted) => {
    const me = await withCode();
    if (isCommitted) me.commit();
    await me.runWriting(line);
    expect((await me.end()).outcome).toBe(outcome);
  });

  test('and comes back before the turn ends amends nothing', async () => {
    const me = await withCode();
    await me.prove('T1');
    await me.runWriting('git stash -uq');
    await me.runWriting('git stash pop -q');
    await me.prove('T2');
    expect(await me.end()).toMatchObject({ outcome: 'done', notice: expect.not.stringContaining('by hand') });
  });

  test('names the task that a checkout took from it', async () => {
    const me = await withCode();
    await me.prove(['T1', 'T2']);
    me.commit();
    await me.track('add', { tasks: ['Give refunds'] });
    await me.runWriting('git checkout -- .');
    expect(await me.end()).toMatchObject({ outcome: 'amended', notice: expect.stringContaining('Give refunds') });
  });

  test('with its folder is told, though no line names it', async () => {
    const me = agent();
    me.projectSettings('flows.odd.files = ["specs/*/tasks.md"]');
    me.sandbox.write('specs/login/tasks.md', '- [ ] T1 Form\n');
    await me.prompt('do specs/login/tasks.md');
    await me.runWriting('rm -rf specs');
    expect(await me.end()).toMatchObject({ outcome: 'amended', notice: expect.stringContaining('T1 Form') });
  });

  test('once it is finished amends nothing', async () => {
    const me = await withCode();
    await me.prove(['T1', 'T2']);
    await me.runWriting(`mv ${DOCUMENT} done.md`);
    expect((await me.end()).outcome).toBe('done');
  });
});

describe('which list', () => {
  test("a clone's link to a folder outside it shows not even the names there, and nothing is made there", async () => {
    const me = agent();
    me.sandbox.write('../home/notes/bank.md', '- [ ] Call\n');
    fs.mkdirSync(path.join(me.cwd, '.loomcoding'));
    fs.symlinkSync('../../home/notes', path.join(me.cwd, '.loomcoding/odd'));
    me.commit();
    const replies = [await me.prompt(), await me.call('odd_track', { op: 'read' }), await me.end()];
    expect(JSON.stringify(replies)).not.toContain('bank');
    expect(replies[2].notice).toContain('leads out of it');
    expect((await me.track('create', { objective: 'Sell', tasks: ['A'] })).code).toBe('unreadable');
  });

  test.each([
    [true, ['go on'], 'open_tasks'],
    [true, ['hello', 'go on'], 'idle'],
    [true, ['mend the header'], 'idle'],
    [false, ['hello', 'go on'], 'open_tasks'],
    [false, ['mend the header'], 'open_tasks'],
  ])(
    'one that nobody took on (committed: %s), after %j and an edit, ends %s',
    async (isCommitted, messages, outcome) => {
      const me = agent();
      me.sandbox.write(DOCUMENT, '- [ ] Sweep\n');
      if (isCommitted) me.commit();
      for (const text of messages) await me.prompt(text);
      await me.edit();
      expect((await me.end()).outcome).toBe(outcome);
    },
  );

  test.each([true, false])(
    'in another worktree it is the same path there, if it is there (%s)',
    async (isCommitted) => {
      const me = await withCode();
      if (isCommitted) me.commit();
      me.sandbox.run(['git', 'worktree', 'add', '-q', '../tree']);
      me.cwd = path.join(me.sandbox.base, 'tree');
      await me.prove('T1');
      expect((await me.end()).message).toMatch(/:\n- T2 Take payment/);
      expect(await me.states()).toEqual([isCommitted ? 'open' : 'done', 'open']);
    },
  );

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
});

describe('weakened tests', () => {
  const FILE = 'test/tax.test.js';
  const SUITE =
    "it('adds', () => {\n  expect(add(1, 2)).toBe(3);\n});\n\nit('rounds', () => {\n  expect(round(1.5)).toBe(2);\n});\n";
  const SKIPPED = SUITE.replace("it('rounds", "it.skip('rounds");

  async function withSuite(settings = '') {
    const me = agent();
    me.projectSettings(settings);
    me.sandbox.write(FILE, SUITE);
    me.commit();
    await me.prompt('get the tests passing');
    return me;
  }
  const noticeAfterPass = async (me) => (await me.run('npm test', 0, { output: GREEN }).then(() => me.end())).notice;

  test('each is told once to the agent and once to the user, and holds no turn', async () => {
    const me = await withSuite();
    expect((await me.edit(FILE, SKIPPED)).context).toContain(`${FILE}:5`);
    expect((await me.edit(FILE, `// moved down\n${SKIPPED}`)).context).toBeUndefined();
    me.commit();
    expect(await noticeAfterPass(me)).toContain(`${FILE}:6`);
    await me.prompt('thanks, now rename it');
    await me.edit();
    expect(await noticeAfterPass(me)).toBeUndefined();
  });

  test('one that the user took back is not told', async () => {
    const me = await withSuite();
    await me.edit(FILE, SKIPPED);
    me.sandbox.write(FILE, SUITE);
    expect(await noticeAfterPass(me)).toBeUndefined();
  });

  test('weakened = "off" silences them', async () => {
    const me = await withSuite('flows.odd.weakened = "off"');
    expect((await me.edit(FILE, SKIPPED)).context).toBeUndefined();
    expect(await noticeAfterPass(me)).toBeUndefined();
  });

  test('a suite that passes with fewer tests than it failed with gives both counts', async () => {
    const me = await withSuite();
    await me.run('pytest', 1, { output: '=== 6 failed, 34 passed in 2.10s ===' });
    await me.edit('app.py');
    expect((await me.run('pytest', 0, { output: '=== 34 passed in 1.80s ===' })).context).toMatch(/40.*34/);
    expect((await me.end()).notice).toMatch(/weakened[\s\S]*40.*34/);
  });
});
