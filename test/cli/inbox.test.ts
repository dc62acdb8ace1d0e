import fs from 'node:fs';
import path from 'node:path';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { inboxView, liveInboxView } from '../../src/cli/inbox.ts';
import { commandLineIn } from '../../src/cli/views/command-line.ts';
import { createStyle } from '../../src/cli/views/style.ts';
import { inboxOf } from '../../src/reports/inbox.ts';
import { sessionJournal } from '../../src/runtime/session/journals.ts';
import { stateHome } from '../../src/system/home.ts';
import { blocked, MINUTE, pursuing } from '../goal/support.ts';
import { agent, agentInMemory, RED } from '../support/agent.ts';

const withList = (options) => agentInMemory(options).begin(['Take payment']);
const rowsOf = ({ ports }) => inboxOf(ports, 'en').rows;

/** Steps, for the tables. The memory ports know of no running process, so an agent with a pid is gone. */
const end = (fields) => (me) => me.end(fields);
const say = (text) => (me) => me.prompt(text);
const send = (event, fields) => (me) => me.send(event, fields);
const after = (minutes) => (me) => me.ports.clock.sleep(minutes * MINUTE);
const block = (me) => me.track('block', { id: 'T1', reason: 'which bank?' });
const prove = (me) => me.prove('T1');
const complete = (me) => me.complete();
const ask = send('wait', { kind: 'permission', reason: 'Bash' });
const gone = () => pursuing({ host: { pid: 4242 } });
const underRun = () => pursuing({ env: { ODD_RUN: 'id=1' } });
const retryIn =
  (minutes) =>
  ({ ports: { store, clock }, session }) =>
    sessionJournal(store, session).append([
      {
        type: 'goal_pause',
        at: clock.now(),
        reason: { kind: 'provider', detail: '529' },
        until: clock.now() + minutes * MINUTE,
      },
    ]);

test.each([
  ['a blocked task', withList, [block, end()], 'needs_you', 'which bank?'],
  ['a blocked task, answered', withList, [block, end(), say('the big one')], 'working'],
  ['a blocked task, after a restart', withList, [block, end(), send('session_start')], 'needs_you'],
  ['a blocked task, eight days on', withList, [block, end(), after(8 * 24 * 60)]],
  ['a question in the reply', withList, [end({ text: 'Which bank do you use?' })], 'needs_you', 'asked you'],
  ['a permission with no list', agentInMemory, [say('hello'), ask], 'needs_you', 'permission (Bash)'],
  ['a permission, given', withList, [ask, (me) => me.run()], 'working', 'checking'],
  ['a permission, while a subagent works', withList, [ask, (me) => me.run('ls', 0, { agent: 'a' })], 'needs_you'],
  ['no progress', withList, [end(), end()], 'stopped', 'Take payment'],
  ['no progress, in an aside', withList, [end(), end(), say('what is a cart?'), end()]],
  ['a dropped task', withList, [(me) => me.track('drop', { id: 'T1', reason: 'dull' }), end()], 'stopped', 'dull'],
  [
    'a failed check',
    withList,
    [prove, (me) => me.run('npm test', 1, { output: RED }), end(), end()],
    'stopped',
    'npm test',
  ],
  ['a wait for a job', withList, [end({ waiting: 'job' })], 'working'],
  ['a turn that fell silent', withList, [after(31)]],
  ['a cancelled turn', withList, [send('cancel')]],
  ['a finished list', withList, [prove, end()], 'finished', 'npm test'],
  ['a finished list, a turn later', withList, [prove, end(), say('thanks'), end()]],
  ['a chat', agentInMemory, [say('hello'), end()]],

  ['an active goal', pursuing, [after(29)], 'working', '0/10'],
  ['a silent goal', pursuing, [after(31)], 'stopped', 'silent'],
  ['a goal whose agent is gone', gone, [], 'stopped', 'no longer running'],
  ['a goal whose agent left at a permission', gone, [ask], 'stopped'],
  ['a goal at a permission all night', pursuing, [ask, after(600)], 'needs_you', 'permission (Bash)'],
  ['a blocked goal', blocked, [], 'needs_you', 'Which tax table?'],
  ['a blocked goal, after another message', blocked, [say('hm?')], 'needs_you'],
  ['a limited goal', pursuing, [send('usage', { input: 300_000 }), end()], 'needs_you', 'tokens'],
  ["a provider's error", pursuing, [send('error', { reason: '429 Slow down' })], 'needs_you', '429 Slow down'],
  ["the user's pause", pursuing, [say('goal: pause')]],
  ['a tool that a run was refused', underRun, [send('cancel', { reason: 'refused' })], 'needs_you'],
  ['a run that waits for the provider', underRun, [send('error'), retryIn(90), after(60)], 'working', '30 min'],
  ['a run that never came back', underRun, [send('error'), retryIn(1), after(4)], 'needs_you', '529'],
  ['a complete goal', pursuing, [complete, end()], 'finished', 'unaudited'],
  ['a complete goal, a turn later', pursuing, [complete, end(), say('thanks'), end()]],
])('%s', async (_, start, steps, state, words = '') => {
  const me = await start();
  me.sandbox.write('README.md', 'In memory, a folder exists only while it holds a file.');
  for (const step of steps) await step(me);
  const rows = rowsOf(me).map((row) => [row.state, [row.headline, ...row.details].join('\n')]);
  expect(rows).toEqual(state ? [[state, expect.stringContaining(words)]] : []);
});

test('of finished work, the reservations come first', async () => {
  const me = await withList();
  await me.run('npm test', 1, { output: RED });
  await me.run('npm test', 0, { output: '      Tests  20 passed (20)' });
  await me.cite('T1', { command: 'npm test' });
  await me.end();
  const [{ state, details }] = rowsOf(me);
  expect([state, details.join('\n')]).toEqual(['finished', expect.stringMatching(/^[^\n]*weakened.*Take payment/s)]);
});

describe('the screen', () => {
  async function night(language) {
    const { ports, sandbox } = agentInMemory();
    sandbox.write('loomcoding.toml', `[flows]\nlanguage = "${language}"\n`);
    const start = (session, host) => agent({ sandbox, ports, session, host });
    const done = await start('d', { name: 'opencode' }).begin(['Take payment']);
    await prove(done);
    await done.end();
    await start('w', { name: 'gemini' }).prompt('goal: Port the parser');
    await start('g', { name: 'codex', pid: 4242 }).prompt('goal: Upgrade to React 19');
    const asks = start('0b6f3c1e-8a54-4d0c-9a57-3f1f1c2d7e90', { name: 'claude' });
    await asks.prompt('goal: Publish 日本語 \u001b[2J and a great deal more than fits on one line');
    await asks.call('update_goal', {
      status: 'blocked',
      reason: 'Which registry should I use, the public one or ours?',
    });
    await asks.end();
    return inboxOf(ports, language);
  }

  test.each(['en', 'es'])('at 60 columns, in %s', async (language) => {
    const lines = inboxView(await night(language), language, createStyle({ width: 60, colour: false }));
    expect(lines.join('\n')).toMatchSnapshot();
    expect(lines.filter((line) => stringWidth(line) > 60)).toEqual([expect.stringContaining('claude --resume')]);
  });

  test.each([1, 6, 9, 50])('live, it fills %i rows exactly', async (rows) => {
    const lines = liveInboxView(rows, await night('en'), 'en', createStyle({ width: 40, colour: false }));
    expect(lines.reduce((total, line) => total + Math.max(1, Math.ceil(stringWidth(line) / 40)), 0)).toBe(rows);
  });
});

describe('on disk', () => {
  const listed = ({ sandbox }) => JSON.parse(sandbox.odd(['inbox', '--json'], { cwd: sandbox.home }).stdout).sessions;

  test('the pasted line gives the agent its id, in the folder where it was started', async () => {
    const [folder, session] = ["it's $HOME; `x`", 'a b$(touch no)'];
    const me = agent({ session, host: { name: 'claude', pid: process.pid } });
    me.sandbox.write(`${folder}/file`, '');
    me.cwd = path.join(me.cwd, folder);
    await me.begin();
    fs.writeFileSync(path.join(me.sandbox.env.PATH, 'claude'), '#!/bin/sh\nprintf "%s\\n" "$PWD" "$@"\n', {
      mode: 0o755,
    });
    const [row] = listed(me);
    expect(row).toMatchObject({ id: session, host: 'claude', project: me.sandbox.project, state: 'working' });
    expect(me.sandbox.run(['sh', '-c', row.resume], { cwd: me.sandbox.home }).stdout).toBe(
      `${me.cwd}\n--resume\n${session}\n`,
    );

    await me.send('wait');
    expect(listed(me)[0].state).toBe('needs_you');
  });

  test('a damaged journal and a deleted project cost their own rows', async () => {
    const me = await agent().begin();
    const [torn, linked, homeless] = ['torn', 'linked', 'homeless'].map(me.colleague);
    homeless.cwd = path.join(me.sandbox.base, 'other');
    fs.mkdirSync(path.join(homeless.cwd, '.git'), { recursive: true });
    for (const each of [torn, linked, homeless]) await each.prompt('goal: Open the shop');
    expect(rowsOf(me)).toHaveLength(4);

    const fileOf = ({ session }) => sessionJournal(me.ports.store, session).file;
    fs.writeFileSync(fileOf(torn), '\u0000{"v":1,\n');
    fs.rmSync(fileOf(linked));
    fs.symlinkSync(fileOf(me), fileOf(linked));
    fs.rmSync(homeless.cwd, { recursive: true });
    expect(inboxOf(me.ports, 'en')).toMatchObject({ rows: [{ id: 'first' }], unreadable: 1 });
  });

  test('a session that the last release stored is listed', () => {
    const { ports } = agent();
    fs.cpSync(new URL('../../fixtures/state/v1', import.meta.url), stateHome(), { recursive: true });
    const then = { ...ports.clock, now: () => Date.UTC(2026, 0, 2) };
    const { rows } = inboxOf({ ...ports, clock: then, workspace: { ...ports.workspace, exists: () => true } }, 'en');
    expect(rows).toMatchObject([{ id: 'fixture', host: 'claude', folder: '/projects/shop', state: 'finished' }]);
  });
});

test('in PowerShell the agent starts only if the folder is there', () => {
  expect(commandLineIn("C:\\it's [1]", ['codex', 'resume', 'id'], 'win32')).toBe(
    "cd -LiteralPath 'C:\\it''s [1]'; if ($?) { codex resume id }",
  );
});
