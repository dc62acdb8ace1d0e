import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { inspect } from '../../src/hosts/opencode/inspect.ts';
import { BUILT_ODD } from '../hosts/harness/sandbox.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

const THEIRS = '{\r\n\t// Mine\r\n\t"plugin": ["theirs",],\r\n}';

function commit(sandbox, ...files) {
  for (const file of files) sandbox.write(file, THEIRS);
  sandbox.run(['git', 'add', '.']);
  sandbox.run(['git', 'commit', '--quiet', '--message', 'Settings']);
}

test.each([['tui.json'], ['tui.jsonc'], ['tui.json', 'tui.jsonc']])('a shared %s is left alone', (...names) => {
  const sandbox = ownSandbox();
  commit(sandbox, ...names.map((name) => `.opencode/${name}`));
  const { stdout } = sandbox.odd(['init', 'opencode']);
  expect(stdout.includes('Git tracks both')).toBe(names.length === 2);
  expect(sandbox.run(['git', 'status', '--short', '-uall']).stdout).toBe('');
});

test("the user's own list of plugins gets its bytes back", () => {
  const sandbox = ownSandbox();
  const files = ['tui.jsonc', 'tui.json'].map((name) => path.join(sandbox.home, '.config/opencode', name));
  for (const file of files) sandbox.write(file, THEIRS);
  sandbox.odd(['init', 'opencode', '--global']);
  expect(sandbox.read(files[0])).toMatch(/Mine.*theirs.*odd-tui\.js/s);
  sandbox.odd(['init', 'opencode', '--global', '--remove']);
  expect(files.map(sandbox.read)).toEqual([THEIRS, THEIRS]);
});

test('inspection finds our plugins, what silences them, other loops, and an odd that has gone', async () => {
  const sandbox = ownSandbox();
  expect(await inspect(sandbox.project)).toMatchObject({ scopes: [], faults: [], probe: undefined });
  const copy = path.join(sandbox.base, `it's "odd"`);
  fs.cpSync(path.dirname(BUILT_ODD), copy, { recursive: true });
  sandbox.script = path.join(copy, 'odd.cjs');
  sandbox.odd(['init', 'opencode']);
  const { probe, ...healthy } = await inspect(sandbox.project);
  const paths = ['server', 'tui'].map((side) => path.join(copy, 'opencode', `${side}.mjs`));
  expect(healthy).toEqual({ scopes: ['project'], paths, faults: [], rivals: [] });
  expect(paths.every(fs.existsSync)).toBe(true);
  expect(sandbox.run(probe.argv)).toMatchObject({ status: 0, stdout: expect.stringContaining('no goal') });

  fs.rmSync(copy, { recursive: true });
  fs.rmSync(path.join(sandbox.project, '.opencode/tui.jsonc'));
  sandbox.write('opencode.json', '{"plugin":[["opencode-goal-plugin@2",{}]]}');
  vi.stubEnv('OPENCODE_PURE', '1');
  const broken = await inspect(sandbox.project);
  expect(broken).toMatchObject({ paths, rivals: ['opencode-goal-plugin'] });
  expect(broken.faults.map(({ cure }) => cure)).toEqual(['Run `odd init opencode`.', 'Unset OPENCODE_PURE.']);
});
