import { describe, expect, test } from 'vitest';
import { createSandbox } from '../hosts/harness/sandbox.ts';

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
