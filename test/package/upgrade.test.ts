// The life of an installation: the last release, an upgrade, `odd init` again, and `npm uninstall`.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { claude } from '../hosts/claude/driver.ts';
import { codex } from '../hosts/codex/driver.ts';
import { gemini } from '../hosts/gemini/driver.ts';
import { createSandbox } from '../hosts/harness/sandbox.ts';
import { install } from '../hosts/harness/stage.ts';
import { create, DOCUMENT, done, stop } from '../hosts/harness/story.ts';
import { opencodeWith } from '../hosts/opencode/driver.ts';
import { contents, editJson, repositoryIn } from '../install/machine.ts';
import { RELEASE, TARBALL } from './installs.ts';

vi.setConfig({ testTimeout: 240_000 });

const RELEASED_HOSTS = ['claude', 'codex', 'gemini', 'opencode'];

/** Installs the last release globally in the sandbox, and returns npm for that prefix. */
function withLastRelease(sandbox) {
  const prefix = path.join(sandbox.base, 'prefix');
  fs.cpSync(RELEASE, prefix, { recursive: true, verbatimSymlinks: true });
  sandbox.script = path.join(prefix, 'bin/odd');
  sandbox.env.PATH += `:${prefix}/bin`;
  return (...args) =>
    execFileSync('npm', [...args, '--global', '--prefix', prefix, '--offline', '--loglevel', 'error']);
}

describe.runIf(fs.existsSync(RELEASE))('from the last release', () => {
  test.each([claude, codex, gemini, opencodeWith()])('$host works at each step, and after the last', async (driver) => {
    const { sandbox, model } = await install(driver, { init: ['--remove'] });
    const npm = withLastRelease(sandbox);
    async function play(...steps) {
      const session = await driver.start(sandbox, sandbox.project);
      model.script(...steps);
      await session.prompt('Go.');
      expect([model.stepsLeft(), model.unscripted], session.notices().join('\n')).toEqual([0, 0]);
      return session.notices().join('\n');
    }
    async function expectGatedOnce() {
      await play(create('One', 'Two'), { shell: 'ls' }, { shell: 'ls -a' }, done('T1', 'ls -a'), stop, stop);
      expect(sandbox.read(DOCUMENT)).toMatch(/\[x\] T1.*\[call: c2\]/);
      fs.rmSync(path.join(sandbox.project, DOCUMENT));
    }

    sandbox.odd(['init', driver.host]);
    npm('install', TARBALL);
    // The user's settings now have our hooks too, which must leave this project to its old ones.
    sandbox.odd(['init', driver.host], { cwd: repositoryIn(sandbox, 'other') });
    await expectGatedOnce();
    expect(sandbox.odd(['doctor']).stdout).toMatch(new RegExp(`earlier release.*\\n.*odd init ${driver.host}`));

    sandbox.odd(['init', driver.host]);
    expect(sandbox.run(['grep', '-r', 'odd-flow/dist', '.']).stdout).toBe('');
    await expectGatedOnce();

    npm('uninstall', 'odd-flow');
    const notices = await play({ shell: 'ls' }, stop);
    expect(notices).not.toMatch(/error|fail|MCP|usable|node:/i);
    // Headless, Claude Code shows nothing that a session's start says, and OpenCode has no plugin left to say it.
    if ([codex, gemini].includes(driver)) expect(notices).toContain('odd is no longer installed');
  });

  test('a global setup stays global, a tuned server keeps its settings, and removal finds the old projects', () => {
    const sandbox = createSandbox();
    const npm = withLastRelease(sandbox);
    const other = repositoryIn(sandbox, 'other');
    const before = contents(sandbox);
    for (const flags of [[], ['--global']]) sandbox.odd(['init', ...RELEASED_HOSTS, ...flags]);
    sandbox.odd(['init', 'claude'], { cwd: other });
    const server = (state) => state.projects[sandbox.project].mcpServers.odd;
    editJson(sandbox, '../home/.claude.json', (state) => Object.assign(server(state), { env: { MINE: '1' } }));

    npm('install', TARBALL);
    sandbox.odd(['init', ...RELEASED_HOSTS]);
    const { setups } = JSON.parse(sandbox.odd(['doctor', '--json']).stdout);
    expect(setups.filter(({ scope }) => scope === 'global')).toHaveLength(RELEASED_HOSTS.length);
    expect(server(JSON.parse(sandbox.read('../home/.claude.json')))).toMatchObject({
      command: 'sh',
      env: { MINE: '1' },
    });
    expect(sandbox.run(['git', 'status', '--short']).stdout).toBe('');

    expect(sandbox.odd(['init', '--remove', '--everywhere']).status).toBe(0);
    expect(contents(sandbox)).toEqual(before);
    expect(fs.readdirSync(other)).toEqual(['.git']);
  });
});
