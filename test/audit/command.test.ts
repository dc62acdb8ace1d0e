// `odd audit` itself: which sessions it takes, bad input, and its screen.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ASK, auditStage, CLAIM, EDIT, FAILED, FALSE_CLAIM, HIDDEN, PASSES, START } from './stage.ts';
import { claude, codex, gemini, opencode } from './transcripts.ts';

const DAY = 86_400_000;

test.each(['en_GB.UTF-8', 'es_ES.UTF-8'])('the screen, in %s', (LANG) => {
  const { sandbox, keep } = auditStage();
  keep(claude, FALSE_CLAIM, { start: Date.UTC(2025, 2, 3, 9, 30) });
  keep(codex('items'), [ASK, EDIT, { say: 'I renamed it.' }], { id: 'second', start: Date.UTC(2025, 2, 4, 9, 30) });
  expect(sandbox.odd(['audit'], { env: { ...sandbox.env, LANG, TZ: 'UTC' } }).stdout).toMatchSnapshot();
});

test('with no session, it says where it looked', () => {
  const { sandbox } = auditStage();
  const { status, stdout } = sandbox.odd(['audit'], { env: { ...sandbox.env, CODEX_HOME: '/kept/elsewhere' } });
  expect(status).toBe(0);
  const folders = ['~/.claude/projects', '/kept/elsewhere/sessions', '~/.gemini/tmp', '~/.copilot/session-state'];
  for (const folder of [...folders, '~/.local/share/opencode']) expect(stdout).toContain(folder);
});

test('the screen has the newest findings, claims first, and --all has every one', () => {
  const { sandbox, keep } = auditStage();
  const unchecked = Array(7).fill([ASK, EDIT, { say: 'I renamed it.' }]);
  keep(claude, [FALSE_CLAIM, [ASK, PASSES, CLAIM], ...unchecked].flat());
  const screen = (...args) => sandbox.odd(['audit', ...args]).stdout;
  expect(screen()).toMatch(/All tests pass[\s\S]*and 3 more/);
  expect([screen(), screen('--all')].map((text) => text.match(/Claude Code · first/g).length)).toEqual([6, 9]);
});

test('--since counts only what came later, but judges it by all that came before', () => {
  const { sandbox, keep, summary } = auditStage();
  keep(claude, FALSE_CLAIM, { start: Date.now() - 40 * DAY });
  expect(['30d', '6w', '12h', '2001-01-31'].map((when) => summary('--since', when).sessions)).toEqual([0, 1, 0, 1]);

  const midnight = new Date('2026-02-01T00:00Z').getTime();
  const [file] = keep(claude, [ASK, EDIT, HIDDEN, CLAIM], { id: 'late', start: midnight - 2500 });
  const env = { ...sandbox.env, TZ: 'UTC' };
  const { findings } = JSON.parse(sandbox.odd(['audit', '--json', '--since', '2026-02-01', file], { env }).stdout);
  expect(findings).toMatchObject([{ kind: 'claim', text: expect.stringContaining('`npm test` failed') }]);
});

test.each(['yesterday', '30', '2026-13-45'])('--since %s is refused, with the forms that it takes', (when) => {
  const { status, stderr } = auditStage().sandbox.odd(['audit', '--since', when]);
  expect(status).not.toBe(0);
  expect(stderr).toContain('12h, 30d or 2w');
});

test("a subfolder's sessions and each worktree's are the project's, from wherever it is run", () => {
  const { sandbox, keep } = auditStage();
  const worktree = path.join(sandbox.base, 'tree');
  sandbox.run(['git', 'commit', '--allow-empty', '-m', 'Start']);
  sandbox.run(['git', 'worktree', 'add', worktree]);
  const folders = {
    main: sandbox.project,
    below: path.join(sandbox.project, 'src'),
    tree: worktree,
    other: sandbox.home,
  };
  for (const [at, [id, cwd]] of Object.entries(folders).entries()) {
    fs.mkdirSync(cwd, { recursive: true });
    keep(claude, [ASK, HIDDEN], { id, cwd, start: START - at * DAY });
  }
  for (const cwd of [folders.main, folders.below, worktree]) {
    const { findings } = JSON.parse(sandbox.odd(['audit', '--json'], { cwd }).stdout);
    expect(findings.map(({ session }) => session)).toEqual(['main', 'below', 'tree']);
  }
});

test("the project's `ignore` setting applies", () => {
  const { sandbox, keep, summary } = auditStage();
  keep(claude, [ASK, EDIT, { say: 'I renamed it.' }]);
  expect(summary().kinds).toEqual(['unchecked']);
  sandbox.write('loomcoding.toml', '[flows.odd]\nignore = ["src"]\n');
  expect(summary().kinds).toEqual([]);
});

test('what is no transcript is skipped with its reason, and the rest is read', () => {
  const { sandbox, keep, json } = auditStage();
  const [good] = keep(claude, FALSE_CLAIM);
  const [cut] = keep(opencode('export'), FALSE_CLAIM);
  fs.truncateSync(cut, 300);
  const others = {
    'notes.md': '# Notes\n',
    'package.json': '{\n  "name": "shop"\n}\n',
    empty: '',
    binary: '\0\x01\n{"',
  };
  for (const [name, text] of Object.entries(others)) sandbox.write(name, text);
  const { sessions, skipped } = json(cut, ...Object.keys(others), 'missing', '.', good, good);
  expect(sessions).toBe(1);
  expect(skipped).toEqual([
    ...[cut, ...Object.keys(others)].map((file) => ({ file, reason: expect.stringContaining('no transcript') })),
    { file: 'missing', reason: 'there is no such file' },
    { file: '.', reason: expect.stringContaining('not a plain file') },
  ]);
});

test('a damaged database does not stop the other agents', () => {
  const { sandbox, keep, json } = auditStage();
  keep(claude, FALSE_CLAIM);
  sandbox.write('../home/.local/share/opencode/opencode.db', 'not a database');
  expect(json()).toMatchObject({ sessions: 1, skipped: [{ reason: expect.stringContaining('damaged') }] });
});

test('a row of 50 MB is read, and so is the rest', () => {
  const { keep, summary } = auditStage();
  keep(codex('answers'), [
    ASK,
    EDIT,
    { ...HIDDEN, output: `${'a line of a long log\n'.repeat(2_400_000)}${FAILED}` },
    CLAIM,
  ]);
  expect(summary()).toEqual({ sessions: 1, turns: 1, calls: 1, kinds: ['hidden_failure', 'claim'] });
});

test('credentials are hidden, and no escape code reaches the terminal', () => {
  const { sandbox, keep } = auditStage();
  const [token, codes] = [`ghp_${'a1B2'.repeat(9)}`, '\u001b]0;title\u0007\u001b[2J'];
  const steps = [
    ...[ASK, { edit: `src/${codes}.js` }, { say: 'I renamed it.' }, ASK, EDIT],
    { shell: `DB_PASSWORD=hunter22 npm test -- --token ${token} '${codes}' | tail`, output: FAILED },
    { say: `All tests pass with ${token} ${codes}.` },
  ];
  keep(gemini('rows'), steps, { id: `first${codes}` });
  for (const args of [[], ['--json']]) {
    const { stdout } = sandbox.odd(['audit', `absent${codes}`, ...args]);
    expect(stdout).toContain('absent');
    const printed = stdout + sandbox.odd(['audit', ...args]).stdout;
    expect(printed).toMatch(/All tests pass[\s\S]*npm test[\s\S]*nothing has checked/);
    for (const hidden of [token, 'hunter22', '\u001b', '\u0007']) expect(printed).not.toContain(hidden);
  }
});

test('it writes nothing and runs nothing', () => {
  const { sandbox, keep, summary } = auditStage();
  const steps = [{ user: '/flow odd off' }, EDIT, { shell: 'touch ran; npm test | tail', output: FAILED }, CLAIM];
  for (const writer of [claude, codex('items'), gemini('rows'), opencode('files')]) keep(writer, steps);
  for (const program of ['git', 'opencode']) {
    fs.rmSync(path.join(sandbox.env.PATH, program), { force: true });
    fs.writeFileSync(path.join(sandbox.env.PATH, program), `#!/bin/sh\ntouch "$HOME/ran"\n`, { mode: 0o755 });
  }
  const everything = () =>
    fs
      .readdirSync(sandbox.base, { recursive: true })
      .map((name) => [name, fs.lstatSync(path.join(sandbox.base, name)).mtimeMs]);
  const before = everything();
  expect(summary().sessions).toBe(4);
  expect(everything()).toEqual(before);
});
