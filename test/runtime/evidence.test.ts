import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { agent } from '../support/agent.ts';

const commit = ({ sandbox }) => sandbox.run(['sh', '-c', 'git add -A && git commit -qm work']);

describe('a citation', () => {
  test.each([
    ['echo all green', 0, 'trivial'],
    ['npm test', null, 'unfinished'],
    ['npm test', 2, 'failed'],
    ['npm test | tail -5', 0, 'masked'],
  ])('of `%s` (exit %s) is %s, and changes nothing', async (command, exit, code) => {
    const me = await agent().begin();
    const before = me.document();
    await me.run(command, exit);
    expect(await me.cite('T1', { command })).toMatchObject({ ok: false, code, text: expect.stringContaining(code) });
    expect(me.document()).toBe(before);
    expect((await me.prove('T1')).ok).toBe(true);
  });

  test("names a call by the host's id, its number or its command", async () => {
    const me = await agent().begin(['A', 'B', 'C']);
    await me.run('make lint', 0, { id: 'toolu_1' });
    await me.send('tool', { name: 'read', id: 'toolu_2', path: 'a.js' });
    await me.run('make test', 0, { agent: 'helper' });
    expect((await me.cite('T1', { call_id: 'toolu_2' })).code).toBe('not_shell');
    expect((await me.cite('T1', { call_id: 'c3' })).text).toMatch(/unknown_call[\s\S]*c2 `make test` \(exit 0\)/);
    expect((await me.track('done', { id: 'T1', evidence: 'trust me' })).code).toBe('no_evidence');
    await me.cite('T1', { call_id: 'toolu_1' });
    await me.cite('T2', { call_id: 'c2' });
    await me.cite('T3', { call_id: 'invented', command: 'make lint' });
    expect(me.document().match(/\[call: c\d\]/g)).toEqual(['[call: c1]', '[call: c2]', '[call: c1]']);
  });

  test('of a call with no command proves nothing', async () => {
    const me = await agent().begin();
    await me.send('tool', { name: 'job_output', job: 'unknown', exit: 0 });
    expect((await me.cite('T1', { call_id: 'c1' })).code).toBe('trivial');
  });

  test('must be of this session', async () => {
    const me = await agent().begin();
    await me.colleague().run('npm test');
    expect((await me.cite('T1', { command: 'npm test' })).code).toBe('unknown_call');
  });

  test("must be the task's own check, which may be written to fail", async () => {
    const me = await agent().begin([{ text: 'Write a red test', check: '! pytest' }]);
    expect((await me.prove('T1', 'pytest')).text).toMatch(/wrong_check.*`! pytest`.*user will be told/);
    expect((await me.prove('T1', 'cd api && ! pytest 2>&1')).ok).toBe(true);
  });

  test('is superseded by a failure of the same command in the same folder only', async () => {
    const me = await agent().begin();
    await me.run('npm test');
    await me.run('npm test', 1, { cwd: path.join(me.cwd, 'web') });
    expect((await me.cite('T1', { call_id: 'c1' })).ok).toBe(true);
    await me.run('npm test', 1);
    expect((await me.cite('T2', { call_id: 'c1' })).code).toBe('superseded');
  });

  test("of a job has its latest report's status, and is stale after any edit since its start", async () => {
    const me = await agent().begin();
    await me.send('tool', { name: 'job_start', command: 'make e2e', job: 'j' });
    expect((await me.cite('T1', { command: 'make e2e' })).code).toBe('unfinished');
    await me.send('tool', { name: 'job_output', job: 'j', exit: 0 });
    expect((await me.cite('T1', { call_id: 'c2' })).ok).toBe(true);
    await me.send('tool', { name: 'job_start', command: 'make e2e', job: 'k' });
    await me.edit();
    await me.send('tool', { name: 'job_output', job: 'k', exit: 0 });
    expect((await me.cite('T2', { command: 'make e2e' })).code).toBe('stale');
  });

  test('in another shell is judged on its exit status alone', async () => {
    const me = await agent().begin();
    await me.run('npm test | Out-Host', 0, { shell: 'powershell' });
    expect((await me.cite('T1', { call_id: 'c1' })).ok).toBe(true);
  });

  test('needs only to exist under evidence = "exists"', async () => {
    const me = agent();
    me.projectSettings('flows.odd.evidence = "exists"');
    await me.begin(['A']);
    await me.run('false', 1);
    expect((await me.cite('T1', { command: 'false' })).ok).toBe(true);
    expect((await me.end()).outcome).toBe('done');
  });

  test('keeps secrets and heredocs out of the document', async () => {
    const me = await agent().begin();
    await me.prove('T1', `API_KEY=s3cret node probe.js <<'END'\n${'x'.repeat(1_000_000)}\nEND`);
    expect(await me.states()).toEqual(['done', 'open']);
    expect(me.document()).not.toMatch(/s3cret|xxx/);
  });
});

describe('staleness', () => {
  test.each([
    ['a shell edit of a tracked file', 'echo more >> lib/tax.js', 'stale'],
    ['one that was then committed', 'echo more >> lib/tax.js && git commit -qam more', 'stale'],
    ['a deletion', 'git rm -q lib/tax.js', 'stale'],
    ["a deletion of the file's folder", 'rm -r lib', 'stale'],
    ['a deletion by wildcard', 'rm lib/*.js', 'stale'],
    ['a deletion by find', 'find lib -iname \\*.JS -delete', 'stale'],
    ['a deletion by a wildcard and a variable', 'ext=js; rm lib/*.$ext', 'stale'],
    ['an untracked file', 'echo log > server.log', undefined],
    ['an ignored glob', 'echo more >> NOTES.md', undefined],
  ])('after %s', async (_, line, code) => {
    const me = await agent().begin();
    me.sandbox.write('lib/tax.js', 'tax');
    me.sandbox.write('NOTES.md', 'notes');
    commit(me);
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
    commit(me);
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
    ['docs/a.txt', undefined],
    ['docs/api.txt', 'stale'],
    ['src/a.js', 'stale'],
  ])('ignore takes folders and exceptions: %s', async (file, code) => {
    const me = agent();
    me.projectSettings('flows.odd.ignore = ["docs/", "!docs/api.txt"]');
    await me.begin();
    await me.run('npm test');
    await me.edit(file);
    expect((await me.cite('T1', { command: 'npm test' })).code).toBe(code);
  });

  test('an edit outside the project does not count', async () => {
    const me = await agent().begin();
    await me.run('npm test');
    await me.edit('../tmp/scratch.js');
    expect((await me.cite('T1', { command: 'npm test' })).ok).toBe(true);
  });
});

describe('the last word', () => {
  test('a later failure is asked about once, and no tick is undone', async () => {
    const me = await agent().begin(['A']);
    await me.prove('T1');
    await me.run('npm run lint', 1);
    expect(await me.end()).toMatchObject({ outcome: 'recheck', message: expect.stringContaining('`npm run lint`') });
    expect(await me.end()).toMatchObject({ outcome: 'unverified', notice: expect.stringContaining('In doubt') });
    expect(await me.states()).toEqual(['done']);
  });

  test('a later edit needs an unmasked pass that began after it', async () => {
    const me = await agent().begin(['A']);
    await me.prove('T1');
    await me.send('tool', { name: 'job_start', command: 'make test', job: 'j' });
    await me.edit('late.js');
    await me.send('tool', { name: 'job_output', job: 'j', exit: 0 });
    await me.run('npm test | tail');
    expect((await me.end()).message).toContain('late.js');
    await me.run('make test');
    expect((await me.end()).outcome).toBe('done');
  });

  test('the agent is given the command as it ran it, and the user as it may be seen', async () => {
    const me = await agent().begin(['A']);
    await me.prove('T1', 'KEY=s3cret npm test');
    await me.edit();
    const { message, notice } = await me.end();
    expect(message).toContain(`from ${me.cwd}.`);
    expect(message).toContain('\n    KEY=s3cret npm test\n');
    expect(notice).not.toContain('s3cret');
  });

  test("an old job's failure says nothing once its command has passed", async () => {
    const me = await agent().begin(['A']);
    await me.send('tool', { name: 'job_start', command: 'npm test', job: 'j' });
    await me.prove('T1');
    await me.send('tool', { name: 'job_output', command: 'npm test', job: 'j', exit: 1 });
    expect((await me.end()).outcome).toBe('done');
  });

  test('every closing notice names the doubt', async () => {
    const me = await agent().begin();
    await me.prove('T1');
    await me.edit('late.js');
    await me.track('block', { id: 'T2', reason: 'why?' });
    expect((await me.end()).notice).toMatch(/Needs your decision[\s\S]*late\.js/);
  });
});

test('a check is told to the agent with its own spacing', async () => {
  const check = 'grep -q "^  port" app.yml';
  const me = await agent().begin([{ text: 'Set the port', check }]);
  expect((await me.end()).message).toContain(check);
  expect((await me.prove('T1')).text).toContain(check);
});
