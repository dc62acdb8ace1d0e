import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { sessionJournal } from '../../src/runtime/session/journals.ts';
import { agentInMemory, GREEN, RED } from '../support/agent.ts';

describe('a citation', () => {
  test.each([
    ['echo all green', 0, 'trivial'],
    ['npm test', null, 'unfinished'],
    ['npm test', 2, 'failed'],
    ['npm test | tail -5', 0, 'masked'],
  ])('of `%s` (exit %s) is %s, and changes nothing', async (command, exit, code) => {
    const me = await agentInMemory().begin();
    const before = me.document();
    await me.run(command, exit);
    expect(await me.cite('T1', { command })).toMatchObject({ ok: false, code, text: expect.stringContaining(code) });
    expect(me.document()).toBe(before);
    expect((await me.prove('T1')).ok).toBe(true);
  });

  test.each([
    ['npm test', GREEN, undefined, undefined],
    ['npm test', GREEN, 'npm test', undefined],
    ['npm test', RED, undefined, 'failed'],
    ['npm test', 'Done.', undefined, 'unfinished'],
    ['npx tsc', '', undefined, 'unfinished'],
    ['node deploy.js', GREEN, undefined, 'unfinished'],
    ['npm test && test -f out.pdf', GREEN, 'npm test && test -f out.pdf', 'unfinished'],
  ])(
    'of `%s`, which ended with a status that the host lost, rests on its output (%#)',
    async (command, output, check, code) => {
      const me = await agentInMemory().begin([{ text: 'Pay', check }]);
      await me.run(command, null, { output, ended: true });
      const reply = await me.cite('T1', { command });
      expect([reply.ok, reply.code]).toEqual([!code, code]);
    },
  );

  test("names a call by the host's id, its number or its command", async () => {
    const me = await agentInMemory().begin(['A', 'B', 'C']);
    await me.run('make lint', 0, { id: 'toolu_1' });
    await me.send('tool', { name: 'read', id: 'toolu_2', path: 'a.js' });
    await me.run('make test', 0, { agent: 'helper' });
    expect((await me.cite('T1', { call_id: 'toolu_2' })).code).toBe('not_shell');
    expect((await me.cite('T1', { call_id: 'c3' })).text).toMatch(
      /unknown_call[\s\S]*c2 `make test` \(exit 0, passed\)/,
    );
    expect((await me.track('done', { id: 'T1', evidence: 'trust me' })).code).toBe('no_evidence');
    await me.cite('T1', { call_id: 'toolu_1' });
    await me.cite('T2', { call_id: 'c2' });
    await me.cite('T3', { call_id: 'invented', command: 'make lint' });
    expect(me.document().match(/\[call: c\d\]/g)).toEqual(['[call: c1]', '[call: c2]', '[call: c1]']);
  });

  test('of a call with no command proves nothing', async () => {
    const me = await agentInMemory().begin();
    await me.send('tool', { name: 'job_output', job: 'unknown', exit: 0 });
    expect((await me.cite('T1', { call_id: 'c1' })).code).toBe('trivial');
  });

  test('must be of this session', async () => {
    const me = await agentInMemory().begin();
    await me.colleague().run('npm test');
    expect((await me.cite('T1', { command: 'npm test' })).code).toBe('unknown_call');
  });

  test("must be the task's own check, which may be written to fail", async () => {
    const me = await agentInMemory().begin([{ text: 'Write a red test', check: '! pytest' }]);
    expect((await me.prove('T1', 'pytest')).text).toMatch(/wrong_check.*`! pytest`.*user will be told/);
    expect((await me.prove('T1', 'cd api && ! pytest 2>&1')).ok).toBe(true);
  });

  test('is superseded by a failure of the same command in the same folder only', async () => {
    const me = await agentInMemory().begin();
    await me.run('npm test');
    await me.run('npm test', 1, { cwd: path.join(me.cwd, 'web') });
    expect((await me.cite('T1', { call_id: 'c1' })).ok).toBe(true);
    await me.run('npm test', 1);
    expect((await me.cite('T2', { call_id: 'c1' })).code).toBe('superseded');
  });

  test("of a job has its latest report's status, and is stale after any edit since its start", async () => {
    const me = await agentInMemory().begin();
    await me.send('tool', { name: 'job_start', command: 'make e2e', job: 'j' });
    expect((await me.cite('T1', { command: 'make e2e' })).code).toBe('unfinished');
    await me.send('tool', { name: 'job_output', job: 'j', exit: 0 });
    expect((await me.cite('T1', { call_id: 'c2' })).ok).toBe(true);
    await me.send('tool', { name: 'job_start', command: 'make e2e', job: 'k' });
    await me.edit();
    await me.send('tool', { name: 'job_output', job: 'k', exit: 0 });
    expect((await me.cite('T2', { command: 'make e2e' })).code).toBe('stale');
  });

  test.each([
    ['npm test 2>&1 | tail -20', 0, GREEN, undefined],
    ['npm test 2>&1 | tail -20', 0, RED, 'failed'],
    ['./test.sh', 0, RED, 'failed'],
    ['npm test 2>&1 | head -1', 0, '> vitest run', 'masked'],
    ['npx tsc | grep cart', 1, '', 'masked'],
    ['npm test && ./deploy.sh', 1, GREEN, 'failed'],
    ['npx jest --passWithNoTests', 0, 'No tests found, exiting with code 0', 'no_tests'],
    ['npm test && sed -i s/a/b/ notes.txt', 0, GREEN, undefined],
  ])('of `%s` (exit %s) is judged by its output (%#)', async (command, exit, output, code) => {
    const me = await agentInMemory().begin();
    await me.run(command, exit, { output });
    expect((await me.cite('T1', { command })).code).toBe(code);
  });

  test.each([
    [GREEN, undefined],
    [RED, 'failed'],
    [undefined, 'masked'],
  ])('of a PowerShell pipe is judged by its output too (%#)', async (output, code) => {
    const me = await agentInMemory().begin();
    await me.run('npm test 2>&1 | Select-Object -Last 20', 0, { shell: 'powershell', output });
    expect((await me.cite('T1', { command: 'npm test | Select-Object -Last 5' })).code).toBe(code);
  });

  test.each([
    [[{ exit: 0, output: GREEN }], undefined],
    [[{ exit: 0, output: RED }], 'failed'],
    [[{ exit: 0 }, { exit: 0, output: GREEN }], undefined],
    [
      [
        { exit: 0, output: GREEN },
        { exit: 0, output: '' },
      ],
      undefined,
    ],
  ])("of a piped job is judged by its reports' output (%#)", async (reports, code) => {
    const me = await agentInMemory().begin();
    await me.send('tool', { name: 'job_start', command: 'npm test 2>&1 | tail', job: 'j' });
    for (const report of reports) await me.send('tool', { name: 'job_output', job: 'j', ...report });
    expect((await me.cite('T1', { command: 'npm test' })).code).toBe(code);
  });

  test('of a silent tool is not taken from the last piece of a job that printed before', async () => {
    const me = await agentInMemory().begin();
    await me.send('tool', {
      name: 'job_start',
      command: 'npx tsc 2>&1 | cat',
      job: 'j',
      output: 'a.ts(1,1): error TS1',
    });
    await me.send('tool', { name: 'job_output', job: 'j', exit: 0, output: '' });
    expect((await me.cite('T1', { call_id: 'c1' })).code).toBe('masked');
  });

  test('is superseded whatever else is on the line, and a run that shows nothing erases no failure', async () => {
    const me = await agentInMemory().begin();
    await me.run('npm test');
    await me.run('npm run lint; npm test 2>&1 | tail', 0, { output: RED });
    await me.run('npm test | head -1', 0, { output: '' });
    expect((await me.cite('T1', { call_id: 'c1' })).code).toBe('superseded');
  });

  test.each([
    ['cd web && npm test', undefined],
    ['cd /elsewhere && npm test', 'wrong_check'],
    ['cd ~ && npm test', 'wrong_check'],
    ['cd .. && npm test', 'wrong_check'],
  ])('of its check as `%s` gives %s', async (command, code) => {
    const me = await agentInMemory({ env: { HOME: '/user' } }).begin([{ text: 'Mend', check: 'npm test' }]);
    expect((await me.prove('T1', command)).code).toBe(code);
  });

  test('of a failing run closes only a task that asks to see it fail', async () => {
    const me = await agentInMemory().begin(['Run the new test and watch it fail', 'Mend the failing test']);
    await me.run('npm test', 1, { output: RED });
    expect((await me.cite('T2', { command: 'npm test' })).code).toBe('failed');
    await me.cite('T1', { command: 'npm test' });
    await me.track('drop', { id: 'T2', reason: 'later' });
    expect((await me.end()).notice).not.toContain('In doubt');
  });

  test('closes all of several tasks, or none', async () => {
    const me = await agentInMemory().begin(['A', 'B', { text: 'C', check: 'make e2e' }]);
    expect((await me.prove(['T1', 'T3'])).text).toMatch(/wrong_check.*None was closed, because of T3/);
    expect(await me.states()).toEqual(['open', 'open', 'open']);
    await me.prove(['T1', 'T2']);
    expect(await me.states()).toEqual(['done', 'done', 'open']);
  });

  test.each([
    ['npm test', 'README.md', undefined],
    ['npm test', 'LICENSE', undefined],
    ['npm test', 'web/.dockerignore', undefined],
    ['npm test', '../tmp/scratch.js', undefined],
    ['npm test', 'requirements.txt', 'stale'],
    ['npm test', 'src/license.js', 'stale'],
    ['npx markdownlint README.md', 'README.md', 'stale'],
  ])('of `%s`, after an edit of %s, gives %s', async (command, file, code) => {
    const me = await agentInMemory().begin();
    await me.run(command);
    await me.edit(file);
    expect((await me.cite('T1', { command })).code).toBe(code);
  });

  test.each([
    ['docs/a.txt', undefined],
    ['docs/api.txt', 'stale'],
    ['src/a.js', 'stale'],
  ])('follows the folders and exceptions of `ignore`: %s', async (file, code) => {
    const me = agentInMemory();
    me.projectSettings('flows.odd.ignore = ["docs/", "!docs/api.txt"]');
    await me.begin();
    await me.run('npm test');
    await me.edit(file);
    expect((await me.cite('T1', { command: 'npm test' })).code).toBe(code);
  });

  test('needs only to exist under evidence = "exists"', async () => {
    const me = agentInMemory();
    me.projectSettings('flows.odd.evidence = "exists"');
    await me.begin(['A']);
    await me.run('false', 1);
    expect((await me.cite('T1', { command: 'false' })).ok).toBe(true);
    expect((await me.end()).outcome).toBe('done');
  });

  test('keeps secrets and heredocs out of the document and the journal', async () => {
    const me = await agentInMemory().begin();
    await me.prove('T1', `API_KEY=s3cret node probe.js <<'END'\n${'x'.repeat(1_000_000)}\nEND`);
    expect(await me.states()).toEqual(['done', 'open']);
    const journal = sessionJournal(me.ports.store, me.session).scan();
    expect(me.document() + JSON.stringify(journal)).not.toMatch(/s3cret|xxx/);
  });
});

test('a check is told to the agent with its own spacing', async () => {
  const check = 'grep -q "^  port" app.yml';
  const me = await agentInMemory().begin([{ text: 'Set the port', check }]);
  expect((await me.end()).message).toContain(check);
  expect((await me.prove('T1')).text).toContain(check);
});

test('neither output, a prompt nor a reply is stored, and no call at all while odd is off', async () => {
  const me = agentInMemory();
  const stored = () => JSON.stringify(sessionJournal(me.ports.store, me.session).scan());
  await me.prompt('mend the plum');
  await me.edit();
  await me.run('npm test | tail', 0, { output: `plum\n${RED}` });
  expect((await me.end({ text: 'All plum tests pass.' })).message).toContain('plum');
  me.projectSettings('flows.odd.enabled = false\nflows.goal.enabled = false');
  await me.prompt();
  await me.run('./plum.sh');
  expect(stored()).not.toContain('plum');
});
