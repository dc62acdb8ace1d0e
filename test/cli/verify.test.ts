import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createSandbox } from '../hosts/harness/sandbox.ts';

const FINISHED = [
  '- [x] T1 Build — check: `touch ran; test -f built` — evidence: ok (`make test`) [call: c1]',
  '- [x] T2 Deploy — evidence: live (`touch deployed`) [call: c2]',
  '- [x] T3 Tidy — check: `touch ran; test -f built`',
  '- [ ] T4 ~~Fax~~ — dropped: no fax',
  '- [ ]* T5 Polish — check: `touch polished`',
  '- [x] T6 Stop running the pre-push check: `touch prose`',
].join('\n');
const PROVEN = '- [x] T1 Go — evidence: ok (`npm test`) [call: c1]\n';

function project(documents) {
  const sandbox = createSandbox();
  for (const [name, text] of Object.entries(documents)) sandbox.write(`.loomcoding/odd/${name}.md`, text);
  return sandbox;
}

test('lists how each task stands, and fails only on what is left to do', () => {
  const sandbox = project({ site: FINISHED, shop: '- [ ] T1 Sell\n- [!] T2 Bill — blocked: which bank?' });
  expect(sandbox.odd(['verify', 'site'])).toMatchObject({
    status: 0,
    stdout: `site
  ✓ T1 Build [proven: \`make test\`]
  ▲ T2 Deploy [ticked on a command that is no check: \`touch deployed\`]
  ▲ T3 Tidy [ticked by hand]
  – T4 Fax [dropped: no fax]
  ○ T5 Polish [open (optional)]
  ▲ T6 Stop running the pre-push check: \`touch prose\` [ticked by hand]

✓ No task is left.
`,
  });
  expect(sandbox.odd(['verify'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/which bank[\s\S]*2 tasks are/),
  });
});

test('each tick is graded by what it rests on', () => {
  const ticks = [
    ['check: `sh e2e.sh` — evidence: ok (`cd web && sh e2e.sh 2>&1 | tail`) [call: c1]', 'own_check proven'],
    ['check: `npm test` — evidence: ok (`npm run lint`) [call: c1]', 'check proven'],
    ['evidence: ok (`ls`) [call: c1]', 'command ticked'],
    ['evidence: ok [call: toolu_1]', 'command ticked'],
    ['evidence: I ran (`npm test`)', 'hand ticked'],
    ["evidence: ok (`npm test`) [call\\: c1] [on the user's word]", 'hand ticked'],
  ];
  const sandbox = project({ site: ticks.map(([suffix]) => `- [x] Go — ${suffix}\n`).join('') });
  const { tasks } = JSON.parse(sandbox.odd(['verify', '--json']).stdout).features[0];
  expect(tasks.map(({ basis, status }) => `${basis} ${status}`)).toEqual(ticks.map(([, grade]) => grade));
});

test.each([
  ['a proven tick', PROVEN, 0, 0],
  ["a person's tick", '- [x] Go', 0, 0],
  ["an agent's tick on no check", '- [x] Go — evidence: ok (`ls`) [call: c1]', 0, 1],
  ['a dropped task', `${PROVEN}- [SKIP] Fax`, 0, 1],
  ['a warning', `${PROVEN}- [@] Ask`, 0, 1],
  ['a list with no tasks', 'Only words.', 0, 1],
  ['no list', undefined, 0, 1],
  ['a fence that hides nothing', `${PROVEN}\n\`\`\`\nmake`, 0, 1],
  ['a fence that hides a box', `${PROVEN}\n\`\`\`\n- [ ] On`, 1, 1],
  ['a box with no space before it', `${PROVEN}-[ ] On`, 1, 1],
  ['a conflict', `<<<<<<< HEAD\n${PROVEN}=======\n${PROVEN}>>>>>>> main\n`, 1, 1],
  ['a manual task', '- [ ] Manual: print a page', 1, 1],
])('the exit status with %s, plain and strict', (_, site, plain, strict) => {
  const sandbox = project(site ? { site } : {});
  expect([[], ['--strict']].map((flags) => sandbox.odd(['verify', ...flags]).status)).toEqual([plain, strict]);
});

describe('--run', () => {
  test('runs each check of the done tasks once, from the root, and nothing else', () => {
    const sandbox = project({ site: FINISHED });
    const verify = () => sandbox.odd(['verify', '--run', '--json'], { cwd: `${sandbox.project}/.loomcoding` });
    const failing = verify();
    expect(failing.status).toBe(1);
    expect(JSON.parse(failing.stdout)).toMatchObject({ ok: false, checks: [{ exit: 1 }] });
    sandbox.write('built', '');
    expect(verify().status).toBe(0);
    expect(sandbox.run(['ls']).stdout).toBe('built\nran\n');
  });

  function resultsOf(checks, flags = []) {
    const sandbox = project({ site: checks.map((check) => `- [x] Go — check: \`${check}\`\n`).join('') });
    sandbox.write('fail.sh', 'exit 1\n');
    sandbox.write('chatty.sh', 'while :; do echo more; done\n');
    sandbox.write('red.test.js', "require('node:test')('adds', () => { throw new Error('no'); });\n");
    sandbox.write('test.sh', 'node --test red.test.js\nexit 0\n');
    sandbox.write('hang.sh', 'sleep 600 & echo $! > pid\n[ "$1" = leave ] || wait\n');
    const { checks: runs } = JSON.parse(sandbox.odd(['verify', '--run', '--json', ...flags]).stdout);
    return { sandbox, results: runs.map(({ result }) => result) };
  }

  test('reads the result, and a broken pipe is no failure', () => {
    const checks = {
      'sh fail.sh | tail -5': 'failed',
      'sh chatty.sh | head -1': 'passed',
      'set -e; sh chatty.sh | head -1 && sh fail.sh': 'failed',
      'sh fail.sh | sh chatty.sh | head -1': 'failed',
      '! sh fail.sh | cat': 'passed',
      'sh test.sh': 'failed',
      '! node --test red.test.js': 'passed',
      'node --test --watch': 'never_ends',
    };
    expect(resultsOf(Object.keys(checks)).results).toEqual(Object.values(checks));
  });

  test.each([
    ['sh hang.sh', ['--timeout', '0.02'], 'timed_out'],
    ['sh hang.sh leave', [], 'passed'],
  ])('%s does not hang it, and leaves nothing running', async (check, flags, result) => {
    const { sandbox, results } = resultsOf([check], flags);
    expect(results).toEqual([result]);
    const state = () => sandbox.run(['ps', '-o', 'stat=', '-p', sandbox.read('pid').trim()]).stdout;
    await expect.poll(state).toMatch(/^(Z.*\n)?$/);
  });
});

test('an unreadable list fails, and an unknown feature is misuse', () => {
  const sandbox = project({ site: Buffer.from([0xff, 0xfe]) });
  expect(sandbox.odd(['verify'])).toMatchObject({ status: 1, stdout: expect.stringContaining('UTF-8') });
  expect(sandbox.odd(['verify', 'blog'])).toMatchObject({ status: 2, stderr: expect.stringContaining('has: site') });
});

test.each([
  ['file = ["specs/*/tasks.md"]', 'flows.odd.files?'],
  ['files = ["spec/*/tasks.md"]', '"spec/*/tasks.md" in flows.odd.files matches no file'],
])('a slip in the settings does not pass in silence: %s', (line, warning) => {
  const sandbox = project({});
  sandbox.write('specs/a/tasks.md', '- [ ] One\n');
  sandbox.write('loomcoding.toml', `[flows.odd]\n${line}\n`);
  const { stdout, stderr } = sandbox.odd(['verify']);
  expect(stderr).toContain(warning);
  expect(stdout).toMatch(/^▲ No task list/);
});

test('a list saved as .md.txt earns a warning', () => {
  const sandbox = project({ site: PROVEN });
  sandbox.write('.loomcoding/odd/login.md.txt', '- [ ] One\n');
  expect(sandbox.odd(['verify'])).toMatchObject({ status: 0, stderr: expect.stringContaining('login.md.txt') });
  expect(sandbox.odd(['verify', '--strict']).status).toBe(1);
});

test.each([[[]], [['--json']], [['--markdown']], [['--github']]])('escape codes reach no screen: %j', (flags) => {
  const sandbox = project({ 'a\u001b[2J\u009b': '- [!] Go \u001b[2J — blocked: \u009b2J\n- [\u001b] Ask' });
  fs.writeFileSync(`${sandbox.project}/.loomcoding/odd/\u001b.md.txt`, '- [ ] One');
  const { stdout, stderr } = sandbox.odd(['verify', ...flags]);
  expect(stdout + stderr).toContain('Go');
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
});
