// The built odd, on Windows' own Node. These use Node's test runner, so that nothing more is installed under Wine.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { machine, read, replaceIn, write } from './machine.mjs';

const PIPED = 'npm test 2>&1 | Select-Object -Last 20';
const asGitBash = (file) => file.replaceAll('\\', '/').replace(/^(\w):/, (_, drive) => `/${drive.toLowerCase()}`);
const accepted = ({ ok, text }) => assert.ok(ok, text);

test('the demo refuses a tick behind a pipe, and accepts it after the fix', async (t) => {
  const { status, stdout, stderr } = await machine(t).odd(['demo']);
  assert.equal(status, 0, stderr);
  assert.match(stdout, /fail 1 .*Refused \(failed\).*fail 0 .*Needs your decision.*- \[x\] T1/s);
});

test('a whole session', async (t) => {
  const { project, list, env, send, track, json, powershell } = machine(t);
  const basket = path.join(project, 'basket.js');
  const edit = (from, to, named) => {
    replaceIn(basket, from, to);
    return send('tool', { name: 'edit', path: named });
  };
  // The status is given as 0, so that only the output can show a failure.
  const check = async (command) =>
    send('tool', { name: 'bash', shell: 'pwsh', command, exit: 0, output: (await powershell(command)).stdout });
  const tick = () => track({ op: 'done', id: 'T1', evidence: { text: 'sums', command: 'npm test' } });

  await send('prompt', { text: 'Build the checkout' });
  const tasks = [{ text: 'Sums', check: 'npm test' }, { text: 'Totals', check: 'npm test' }, 'Payments'];
  accepted(await track({ op: 'create', objective: 'Checkout', tasks }));
  await check(PIPED);
  assert.equal((await tick()).code, 'failed');
  await edit('item.price', 'item.price * item.quantity', basket.toUpperCase());
  await check(`cd '${project.toLowerCase()}'; ${PIPED}`);
  accepted(await tick());

  replaceIn(list, '[ ] T2', '[x] T2');
  await send('tool', { name: 'edit', path: list.toLowerCase(), cwd: project.toLowerCase() });
  assert.match(read(list), /\[x\] T2 .*evidence/);
  await edit(/$/, '\n', asGitBash(basket));
  replaceIn(list, '[ ] T3', '[x] T3');
  const command = String.raw`Set-Content .LOOMCODING\odd\Checkout.md $text`;
  const undone = await send('tool', { name: 'bash', shell: 'pwsh', command, exit: 0 });
  assert.match(undone.context, /basket\.js/);
  assert.match(read(list), /\[ \] T3/);

  assert.equal((await send('turn_end')).outcome, 'open_tasks');
  accepted(await track({ op: 'block', id: 'T3', reason: 'which bank?' }));
  assert.equal((await send('turn_end')).outcome, 'needs_decision');
  const { features } = await json(['status', '--json']);
  assert.deepEqual(features[0].counts, { open: 0, done: 2, blocked: 1, dropped: 0 });
  const [waiting] = (await json(['inbox', '--json'])).sessions;
  assert.deepEqual([waiting.state, waiting.project], ['needs_you', project]);
  assert.ok(fs.existsSync(path.join(env.LOCALAPPDATA, 'odd', 'state', 'sessions')));
});

test('a prompt names a list with backslashes, in any letter case', async (t) => {
  const { project, send } = machine(t);
  write(path.join(project, 'loomcoding.toml'), '[flows.odd]\r\nfiles = ["specs/*/tasks.md"]\r\n');
  for (const name of ['Pay', 'Ship']) write(path.join(project, 'specs', name, 'tasks.md'), `- [ ] T1 ${name} it\r\n`);
  await send('prompt', { text: String.raw`Implement .\SPECS\pay\Tasks.md` });
  const { message } = await send('turn_end');
  assert.match(message, /Pay it/);
  assert.doesNotMatch(message, /Ship it/);
});

test('concurrent writes of one list all survive', async (t) => {
  const { list, track } = machine(t);
  accepted(await track({ op: 'create', objective: 'Checkout', tasks: ['First'] }));
  const texts = Array.from({ length: 6 }, (_, at) => `Added ${at}`);
  const replies = await Promise.all(texts.map((text) => track({ op: 'add', tasks: [text] })));
  replies.forEach(accepted);
  assert.deepEqual(
    read(list)
      .match(/(?<=\] T\d )Added \d/g)
      .sort(),
    texts,
  );
  assert.deepEqual(fs.readdirSync(path.dirname(list)), ['checkout.md']);
});

test('a list that an editor holds open is written once it lets go, with what it saved', async (t) => {
  const { list, track } = machine(t);
  accepted(await track({ op: 'create', objective: 'Checkout', tasks: ['First'] }));
  const before = read(list);
  const editor = fs.openSync(list, 'r+');
  const refused = await track({ op: 'add', tasks: ['Never'] });
  assert.match(JSON.stringify(refused), /open in another program/);
  assert.equal(read(list), before);

  const reply = track({ op: 'add', tasks: ['Second'] });
  const draft = path.join(path.dirname(list), '.checkout.md.odd-draft');
  for (let waited = 0; !fs.existsSync(draft) && waited < 60_000; waited += 10) await sleep(10);
  await sleep(300);
  fs.writeFileSync(editor, `${before}\nMy note\n`);
  fs.closeSync(editor);
  accepted(await reply);
  assert.match(read(list), /T2 Second.*My note/s);
});

test("a goal asks its auditor and notifies, through `.cmd` files that are not the project's", async (t) => {
  const { project, bin, env, send } = machine(t);
  const [told, awkward] = [path.join(bin, 'told.json'), JSON.stringify('a "b" & c\n%PATH%')];
  const programs = {
    // As npm writes its shims.
    'judge.cmd': '@IF EXIST "%dp0%\\node.exe" (SET "_prog=%dp0%\\node.exe")\r\n"%_prog%"  "%dp0%\\judge.js" %*\r\n',
    'judge.js': `console.log(JSON.stringify({ verdict: 'continue', note: process.argv[2] === ${awkward} ? 'intact' : 'cut' }))`,
    'tell.cmd': '@node "%~dp0tell.js"\r\n',
    'tell.js': "const fs = require('fs'); fs.writeFileSync(__dirname + '/told.json', fs.readFileSync(0))",
  };
  for (const [name, text] of Object.entries(programs)) write(path.join(bin, name), text);
  for (const name of ['judge', 'tell', 'git']) write(path.join(project, `${name}.cmd`), '@echo ran> ran.txt\r\n');
  write(path.join(project, '.git', 'HEAD'), '');
  const settings = `[flows]\nnotify_command = ["tell"]\n[flows.goal]\nauditor_command = ["judge", ${awkward}]\n`;
  write(path.join(env.APPDATA, 'odd', 'config.toml'), settings);

  await send('prompt', { text: 'goal: make the tests pass' });
  await send('tool', { name: 'edit', path: 'basket.js' });
  const { outcome, message } = await send('turn_end', { text: 'Begun.' });
  assert.equal(outcome, 'goal');
  assert.match(message, /intact/);
  accepted(await send('call', { tool: 'update_goal', input: { status: 'blocked', reason: '¿$(qué) & "banco"?' } }));
  assert.equal((await send('turn_end')).outcome, 'goal_blocked');
  assert.ok(JSON.parse(read(told)).message.includes('¿$(qué) & "banco"?'));
  assert.ok(!fs.existsSync(path.join(project, 'ran.txt')));
});

test('verify --run runs checks again, and reads a piped one by its result', async (t) => {
  const { list, odd } = machine(t);
  const checks = {
    'node --check basket.js': 0,
    'node --test 2>&1 | Select-Object -Last 20': 1,
    'node --check basket.js; no-such-program': 1,
  };
  for (const [check, expected] of Object.entries(checks)) {
    write(list, `- [x] T1 Sums — check: \`${check}\`\r\n`);
    const { status, stdout, stderr } = await odd(['verify', '--run']);
    assert.equal(status, expected, `${check}\n${stdout}${stderr}`);
  }
});

test('the hook line of `odd init` runs in cmd and in PowerShell, and removal leaves nothing', async (t) => {
  const { home, project, bin, env, odd, run, json, powershell } = machine(t);
  // The doctor tries the hook only of an agent that is installed.
  write(path.join(bin, 'codex.cmd'), '@exit /b 1\r\n');
  const { status, stdout, stderr } = await odd(['init', 'codex']);
  assert.equal(status, 0, stdout + stderr);
  const hooks = path.join(home, '.codex', 'hooks.json');
  const [{ command }] = JSON.parse(read(hooks)).hooks.UserPromptSubmit[0].hooks;
  const cwd = project.toLowerCase();
  const input = JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: 'one', cwd, prompt: 'flow' });
  assert.match((await run([command], { shell: true, input, cwd })).stdout, /goal/);
  assert.match((await powershell(command, { input, cwd })).stdout, /goal/);
  assert.equal((await run([command], { shell: true, input, cwd: home })).stdout, '');

  const report = JSON.stringify(await json(['doctor', '--json']));
  assert.match(report, /sample event was answered/);
  assert.doesNotMatch(report, /chmod/);
  assert.equal((await odd(['init', '--remove', '--everywhere'])).status, 0);
  assert.deepEqual([hooks, path.join(env.LOCALAPPDATA, 'odd', 'data', 'starter.cjs')].filter(fs.existsSync), []);
});
