// The built executable: odd init, odd hook and the command line's conventions.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { HOSTS } from '../../src/hosts/list.ts';
import { createSandbox } from '../hosts/harness/sandbox.ts';

/** Every file and folder of the user's, with its content. */
function contents({ base }) {
  const names = fs
    .readdirSync(base, { recursive: true })
    .filter((name) => /^(home|my project)\/(?!\.local)/.test(name));
  const read = (file) => (fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : 'folder');
  return Object.fromEntries(names.map((name) => [name, read(path.join(base, name))]));
}

describe('odd init', () => {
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
  ])('%s: a hook that the user added to our group stays, and ours is still known', (host, name) => {
    const sandbox = createSandbox();
    const file = path.join(sandbox.home, name);
    const mine = { type: 'command', command: 'echo mine' };
    sandbox.odd(['init', host, '--global']);
    const settings = JSON.parse(sandbox.read(file));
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
    sandbox.write('.gemini/settings.json', '{"theme":"dark"}');
    expect(sandbox.odd(['init', 'gemini']).stdout).not.toContain('Git tracks');
    sandbox.run(['git', 'add', '.']);
    expect(sandbox.odd(['init', 'gemini']).stdout).toContain('Git tracks .gemini/settings.json');
  });

  test('a file that holds only odd is kept out of git, though it was there before the repository', () => {
    const sandbox = createSandbox();
    fs.rmSync(path.join(sandbox.project, '.git'), { recursive: true });
    sandbox.odd(['init', 'codex']);
    sandbox.run(['git', 'init']);
    sandbox.odd(['init', 'codex']);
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
    expect(sandbox.read('.gemini/settings.json')).toContain('odd.cjs');
  });

  test('with no host named it takes those on the PATH, and needs no git', () => {
    const sandbox = createSandbox();
    fs.rmSync(path.join(sandbox.project, '.git'), { recursive: true });
    expect(sandbox.odd(['init'])).toMatchObject({ status: 1, stderr: expect.stringContaining('no coding agent') });
    sandbox.link('claude', path.join(sandbox.env.PATH, 'true'));
    const { stdout } = sandbox.odd(['init']);
    expect(stdout.match(/^.*(?=: odd is set up)/gm)).toEqual(['Claude Code']);
  });

  test('a settings file that does not parse is named, and nothing is written', () => {
    const sandbox = createSandbox();
    sandbox.write('.claude/settings.local.json', '{\n  "model": }');
    const before = contents(sandbox);
    const { status, stderr } = sandbox.odd(['init', 'claude']);
    expect([status, stderr]).toEqual([1, expect.stringContaining('settings.local.json does not parse (line 2)')]);
    expect(contents(sandbox)).toEqual(before);
  });

  test("it prints the setting that adds other tools' lists", () => {
    const sandbox = createSandbox();
    for (const file of ['specs/001-a/tasks.md', '.kiro/specs/b/tasks.md']) sandbox.write(file, '- [ ] One\n');
    expect(sandbox.odd(['init', 'claude']).stdout).toContain('files = ["specs/*/tasks.md", ".kiro/specs/*/tasks.md"]');
  });
});

describe('odd hook', () => {
  test.each(['', '{"event":', 'null'])('%j closes the turn with a notice, and exits 0', (input) => {
    const sandbox = createSandbox();
    const [generic, host] = ['generic', 'claude'].map((name) => sandbox.odd(['hook', name], { input }));
    expect([generic.status, host.status]).toEqual([0, 0]);
    expect(JSON.parse(generic.stdout)).toEqual({ action: 'close', outcome: 'error', notice: expect.any(String) });
    expect(JSON.parse(host.stdout)).toEqual({ systemMessage: expect.stringContaining('odd doctor') });
  });
});

describe('the command line', () => {
  test.each([[['init', 'emacs']], [['init', '--force']], [['hook']], [['nonsense']]])(
    '%j exits 2 with the usage',
    (args) => {
      expect(createSandbox().odd(args)).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('Usage: odd'),
      });
    },
  );

  test.each([
    ['statu', "error: no existe el comando 'statu'\n(¿Querías decir alguno de stats, status?)"],
    ['why --jsn', "error: no existe la opción '--jsn'\n(¿Querías decir --json?)"],
    ['why --session', "error: la opción '--session <id>' necesita un valor"],
    ['why now', "error: sobran argumentos para 'why'. No admite ninguno, y recibió 1."],
    ['status --all --session s', "error: la opción '--all' no se puede usar con '--session <id>'"],
    ['hook', "error: falta el argumento 'host'"],
    ['init emacs', "error: el valor 'emacs' no sirve para el argumento 'host'. Los valores posibles son claude"],
    ['run --host emacs', "error: la opción '--host <host>' recibió 'emacs', que no sirve."],
  ])('`odd %s` is refused in Spanish', (line, message) => {
    const { odd, env } = createSandbox();
    expect(odd(line.split(' '), { env: { ...env, LANG: 'es_ES.UTF-8' } }).stderr).toContain(message);
  });

  test('every command has help with an example, in both languages', () => {
    const { odd, env } = createSandbox();
    const commands = odd(['--help'])
      .stdout.split('Commands:')[1]
      .split('Examples:')[0]
      .match(/(?<=^ {2})\w+/gm);
    expect(commands).toContain('init');
    for (const command of commands) {
      expect(odd([command, '--help']).stdout, command).toMatch(/Examples:\n.*odd /);
      expect(odd([command, '--help'], { env: { ...env, LANG: 'es_ES.UTF-8' } }).stdout, command).toMatch(
        /^Uso:.*Ejemplos:/s,
      );
    }
  });
});
