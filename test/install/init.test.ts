// `odd init`, through the built executable.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { HOSTS } from '../../src/hosts/list.ts';
import { createSandbox } from '../hosts/harness/sandbox.ts';
import { contents, copyOdd, editJson, repositoryIn } from './machine.ts';

const LOCAL = '.claude/settings.local.json';
const USER = '../home/.claude/settings.json';
const ALL = HOSTS.map(({ name }) => name);

const cases = HOSTS.flatMap(({ name }) => [[[name]], [[name, '--global']]]);

test.each(cases)('%j, from a subfolder: unseen by git, idempotent, and undone by --remove', (args) => {
  const sandbox = createSandbox();
  const cwd = path.join(sandbox.project, 'sub folder');
  fs.mkdirSync(cwd);
  const before = contents(sandbox);
  expect(sandbox.odd(['init', ...args], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('created'),
  });
  const installed = contents(sandbox);
  expect(sandbox.run(['git', 'status', '--short']).stdout).toBe('');
  expect(sandbox.odd(['init', ...args]).stdout).toContain('nothing changed');
  expect(contents(sandbox)).toEqual(installed);
  expect(sandbox.odd(['init', ...args, '--remove'], { cwd }).stdout).toContain('odd is removed');
  expect(contents(sandbox)).toEqual(before);
});

test.each([
  ['claude', '.claude/settings.json'],
  ['codex', '.codex/hooks.json'],
  ['gemini', '.gemini/settings.json'],
])('%s: what the user added to our hook and its group stays, and ours is still known', (host, name) => {
  const sandbox = createSandbox();
  const file = path.join(sandbox.home, name);
  const mine = { type: 'command', command: 'echo mine' };
  sandbox.odd(['init', host, '--global']);
  const settings = JSON.parse(sandbox.read(file));
  Object.assign(settings.hooks.SessionStart[0].hooks[0], { timeout: 5, statusMessage: 'Mine' });
  settings.hooks.SessionStart[0].hooks.unshift(mine);
  sandbox.write(file, JSON.stringify(settings, null, 2));
  expect(sandbox.odd(['init', host, '--global']).stdout).toContain('nothing changed');
  sandbox.odd(['init', host, '--global', '--remove']);
  expect(JSON.parse(sandbox.read(file))).toEqual({ hooks: { SessionStart: [{ hooks: [mine] }] } });
});

test.each(HOSTS)('$name: a removal names the other scope, if odd is still there', ({ name }) => {
  const sandbox = createSandbox();
  sandbox.odd(['init', name, '--global']);
  expect(sandbox.odd(['init', name, '--remove']).stdout).toContain(`odd init ${name} --global --remove`);
  expect(sandbox.odd(['init', name, '--global', '--remove']).stdout).not.toContain('still set up');
});

test('it says when it changes a file that git tracks', () => {
  const sandbox = createSandbox();
  sandbox.write(LOCAL, '{"model":"mine"}');
  sandbox.run(['git', 'add', '--force', '.']);
  expect(sandbox.odd(['init', 'claude']).stdout).toContain(`Git tracks ${LOCAL}`);
});

test('our files are kept out of git, though they were there before the repository', () => {
  const sandbox = createSandbox();
  fs.rmSync(path.join(sandbox.project, '.git'), { recursive: true });
  sandbox.odd(['init', 'claude']);
  sandbox.run(['git', 'init']);
  sandbox.odd(['init', 'claude']);
  expect(sandbox.run(['git', 'status', '--short']).stdout).toBe('');
});

test('a file in the place of a folder is named, and nothing is written', () => {
  const sandbox = createSandbox();
  sandbox.write('.claude/commands', 'a note');
  const before = contents(sandbox);
  const { status, stderr } = sandbox.odd(['init', 'claude']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('flow.md cannot be read or written (ENOTDIR')]);
  expect(contents(sandbox)).toEqual(before);
});

test('it finishes though its reader has left', () => {
  const sandbox = createSandbox();
  const line = 'set -o pipefail; node "$0" init claude gemini | true';
  expect(sandbox.run(['bash', '-c', line, sandbox.script])).toMatchObject({ status: 0, stderr: '' });
  expect(sandbox.read('../home/.gemini/settings.json')).toContain('hook gemini');
});

test('with no host named it takes those on the PATH, and needs no git', () => {
  const sandbox = createSandbox();
  fs.rmSync(path.join(sandbox.project, '.git'), { recursive: true });
  expect(sandbox.odd(['init'])).toMatchObject({ status: 1, stderr: expect.stringContaining('no coding agent') });
  sandbox.link('claude', path.join(sandbox.env.PATH, 'true'));
  const { stdout } = sandbox.odd(['init']);
  expect(stdout.match(/^.*(?=: odd is set up)/gm)).toEqual(['Claude Code']);
});

test.each([
  ['claude', LOCAL, '{\n  "model": }', 'does not parse (line 2)'],
  ['claude', LOCAL, '{\n  // Mine\n}', 'has a comment or a trailing comma (line 2)'],
  ['claude', '../home/.claude/settings.json', '{"a": 1,}', 'has a comment or a trailing comma (line 1)'],
  ['codex', '../home/.codex/config.toml', 'a = 1\n[b', 'does not parse (line 2)'],
  ['gemini', '../home/.gemini/settings.json', '{"hooks": []}', 'wrong kind of value'],
  ['gemini', '../home/.local/share/odd/setups.json', '{}', 'wrong kind of value'],
])('%s: %s with %j is named with the cause, and nothing is written', (host, file, text, cause) => {
  const sandbox = createSandbox();
  sandbox.write(file, text);
  const before = contents(sandbox);
  const { status, stderr } = sandbox.odd(['init', host]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr).toContain(path.basename(file));
  expect(contents(sandbox)).toEqual(before);
});

test('it ends by offering odd audit', () => {
  expect(createSandbox().odd(['init', 'codex']).stdout).toMatch(/`odd audit`\.\n$/);
});

test("it prints the setting that adds other tools' lists", () => {
  const sandbox = createSandbox();
  for (const file of ['specs/001-a/tasks.md', '.kiro/specs/b/tasks.md']) sandbox.write(file, '- [ ] One\n');
  expect(sandbox.odd(['init', 'claude']).stdout).toContain('files = ["specs/*/tasks.md", ".kiro/specs/*/tasks.md"]');
});

test("a hook of the user's that runs ours does for ours, and is not removed", () => {
  const sandbox = createSandbox();
  const file = '../home/.codex/hooks.json';
  sandbox.odd(['init', 'codex']);
  const { hooks } = editJson(sandbox, file, ({ hooks: { Stop } }) => {
    Stop[0].hooks[0].command = `make lint >&2; ${Stop[0].hooks[0].command}`;
  });
  expect(sandbox.odd(['init', 'codex']).stdout).toContain('nothing changed');
  sandbox.odd(['init', 'codex', '--remove']);
  expect(JSON.parse(sandbox.read(file))).toEqual({ hooks: { Stop: hooks.Stop } });
});

describe('Claude Code', () => {
  test('a status line that refreshes is set, but only where the user has none', () => {
    const sandbox = createSandbox();
    sandbox.odd(['init', 'claude']);
    const { command, refreshInterval } = JSON.parse(sandbox.read(LOCAL)).statusLine;
    expect(refreshInterval).toBe(5);
    const input = JSON.stringify({ session_id: 's', cwd: sandbox.project });
    expect(sandbox.run(['sh', '-c', command], { input }).stdout).toContain('ODD');

    editJson(sandbox, USER, (settings) =>
      Object.assign(settings, { statusLine: { type: 'command', command: 'mine' } }),
    );
    expect(sandbox.odd(['init', 'claude']).stdout).toContain('a status line of your own');
    expect(fs.existsSync(path.join(sandbox.project, LOCAL))).toBe(false);
  });

  test.each(['mine.sh OURS', 'OURS | cut -c-40', 'echo "$(OURS)"', '/bin/mine /odd/dist/odd.cjs statusline'])(
    'the status line `%s` is the user’s',
    (line) => {
      const sandbox = createSandbox();
      sandbox.odd(['init', 'claude']);
      const mine = editJson(sandbox, LOCAL, ({ statusLine }) => {
        statusLine.command = line.replace('OURS', () => statusLine.command);
      });
      for (const flags of [[], ['--remove']]) sandbox.odd(['init', 'claude', ...flags]);
      expect(JSON.parse(sandbox.read(LOCAL))).toEqual(mine);
    },
  );

  test("the user's own /cancel command is neither replaced, hidden from git nor removed", () => {
    const sandbox = createSandbox();
    sandbox.write('.claude/commands/cancel.md', 'mine');
    expect(sandbox.odd(['init', 'claude']).status).toBe(0);
    expect(sandbox.run(['git', 'status', '--short', '-uall']).stdout).toBe('?? .claude/commands/cancel.md\n');
    sandbox.odd(['init', 'claude', '--remove']);
    expect(sandbox.read('.claude/commands/cancel.md')).toBe('mine');
  });

  test.each([[[]], [['--shared']]])("%j puts no mcp_tool hook where Copilot CLI would reject the user's", (flags) => {
    const sandbox = createSandbox();
    sandbox.odd(['init', 'claude', ...flags]);
    const inProject = Object.entries(contents(sandbox)).filter(([name]) => name.startsWith('my project/.claude/'));
    expect(inProject).not.toEqual([]);
    expect(JSON.stringify(inProject)).not.toContain('mcp_tool');
  });
});

test.each(['R&D', `it's "$odd"; (1|2)`])('odd and the home folder may lie under %j', (name) => {
  const sandbox = createSandbox();
  sandbox.script = copyOdd(path.join(sandbox.base, name));
  sandbox.env.XDG_DATA_HOME = path.join(sandbox.home, name);
  const before = contents(sandbox);
  sandbox.odd(['init', ...ALL]);
  sandbox.link('claude', path.join(sandbox.env.PATH, 'false'));
  expect(sandbox.odd(['doctor']).stdout).toContain('A sample event was answered');
  expect(sandbox.odd(['init', ...ALL]).stdout).not.toContain('odd is set up');
  sandbox.odd(['init', '--remove']);
  expect(contents(sandbox)).toEqual(before);
});

test("a project's round trip in the home folder leaves the global setup", () => {
  const sandbox = createSandbox();
  const cwd = sandbox.home;
  sandbox.odd(['init', ...ALL, '--global'], { cwd });
  const global = contents(sandbox);
  for (const flags of [[], ['--remove']]) expect(sandbox.odd(['init', ...ALL, ...flags], { cwd }).status).toBe(0);
  expect(contents(sandbox)).toEqual(global);
  expect(sandbox.odd(['init', 'claude', '--shared'], { cwd }).stderr).toContain('your home folder');
});

test("the user's settings keep our entries until the last setup goes", () => {
  const sandbox = createSandbox();
  const other = repositoryIn(sandbox, 'other');
  const before = contents(sandbox);
  sandbox.odd(['init', ...ALL], { cwd: other });
  const withOther = contents(sandbox);
  for (const flags of [[], ['--remove']]) sandbox.odd(['init', ...ALL, ...flags]);
  expect(contents(sandbox)).toEqual(withOther);

  fs.renameSync(other, `${other} moved`);
  sandbox.odd(['init', '--remove'], { cwd: `${other} moved` });
  expect(contents(sandbox)).toEqual(before);
});

test('--remove --everywhere undoes each setup that the doctor lists, but for what a team has committed', () => {
  const sandbox = createSandbox();
  const [deleted, team] = ['deleted', 'team'].map((name) => repositoryIn(sandbox, name));
  sandbox.write('../home/.claude/settings.json', '{\r\n\t"hooks": {}\r\n}');
  const before = contents(sandbox);
  for (const flags of [[], ['--global'], ['--shared']]) sandbox.odd(['init', ...ALL, ...flags]);
  sandbox.odd(['init', 'codex'], { cwd: deleted });
  fs.rmSync(deleted, { recursive: true });
  sandbox.odd(['init', 'codex', '--shared'], { cwd: team });
  sandbox.run(['git', 'add', '.'], { cwd: team });
  const listed = () => JSON.parse(sandbox.odd(['doctor', '--json']).stdout).setups;
  expect(listed()).toHaveLength(3 * ALL.length + 2);
  expect(sandbox.odd(['doctor']).stdout).toContain(`${deleted} (moved or deleted): Codex CLI`);

  const removal = sandbox.odd(['init', '--remove', '--everywhere'], { cwd: sandbox.env.TMPDIR });
  expect(removal).toMatchObject({ status: 0, stdout: expect.stringContaining(`committed its setup in ${team}`) });
  expect(listed()).toEqual([{ host: 'codex', scope: 'shared', folder: team }]);
  sandbox.odd(['init', '--shared', '--remove'], { cwd: team });
  expect(contents(sandbox)).toEqual(before);
  expect(sandbox.odd(['init', '--everywhere']).status).toBe(2);
});

test('--shared writes only into the project, names no path of this machine, and tells of a file that git ignores', () => {
  const sandbox = createSandbox();
  sandbox.write('.gitignore', '.mcp.json\n');
  const before = contents(sandbox);
  expect(sandbox.odd(['init', ...ALL, '--shared']).stdout).toContain('Git ignores .mcp.json');
  const written = Object.entries(contents(sandbox)).filter(
    ([name, text]) => text !== before[name] && text !== 'folder',
  );
  const ofTeam = written.filter(([name]) => !name.endsWith('setups.json'));
  expect(ofTeam.filter(([name]) => !/^my project\/(?!\.git\/)/.test(name))).toEqual([]);
  for (const local of [sandbox.base, process.execPath, path.dirname(path.dirname(sandbox.script)), 'node_modules/']) {
    expect(JSON.stringify(ofTeam)).not.toContain(local);
  }
});

test('outside git, a setup covers the subfolders and is removed from any of them', () => {
  const sandbox = createSandbox();
  fs.rmSync(path.join(sandbox.project, '.git'), { recursive: true });
  sandbox.write('deep/file', '');
  const before = contents(sandbox);
  sandbox.odd(['init', 'claude']);
  sandbox.odd(['init', 'claude', '--remove'], { cwd: path.join(sandbox.project, 'deep') });
  expect(contents(sandbox)).toEqual(before);
});
