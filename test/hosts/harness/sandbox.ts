import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import which from 'which';
import { tearDown } from './teardown.ts';

const REPOSITORY = path.join(import.meta.dirname, '..', '..', '..');
export const BUILT_ODD = path.join(REPOSITORY, 'dist', 'odd.cjs');

const TOOLS = `sh bash env git cat ls sleep grep sed awk head tail tr cut sort wc find mkdir rm mv cp touch chmod
  uname dirname basename readlink mktemp id ps pgrep kill which true false test`.split(/\s+/);

/** A file of the pinned agents. */
export function pinned(file: string) {
  return path.join(REPOSITORY, 'test', 'hosts', 'node_modules', file);
}

export type Sandbox = ReturnType<typeof createSandbox>;

/** A scratch home and git project, with an environment built from nothing. It is gone when the test ends. */
export function createSandbox() {
  const base = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'odd-host-')));
  const [home, project, bin, tmp] = ['home', 'my project', 'bin', 'tmp'].map((name) => path.join(base, name));
  for (const folder of [home, project, bin, tmp]) fs.mkdirSync(folder);
  const env: Record<string, string> = {
    HOME: home,
    PATH: bin,
    TMPDIR: tmp,
    LANG: 'C.UTF-8',
    SHELL: path.join(bin, 'bash'),
  };
  const children = [];

  const sandbox = {
    base,
    home,
    project,
    /** A driver adds its host's variables here. */
    env,
    /** The copy of odd that `odd()` runs, and so the one that `odd init` registers. */
    script: BUILT_ODD,

    /** Puts a program on the PATH. */
    link: (name: string, target: string) => fs.symlinkSync(target, path.join(bin, name)),

    /** Paths are absolute, or from the project. */
    read: (file: string) => fs.readFileSync(path.resolve(project, file), 'utf8'),
    write(file: string, text: string) {
      fs.mkdirSync(path.dirname(path.resolve(project, file)), { recursive: true });
      fs.writeFileSync(path.resolve(project, file), text);
    },

    /** Blocks, so the scripted model cannot answer meanwhile: use `spawn` for whatever needs it. */
    run: ([program, ...args]: string[], options = {}) =>
      spawnSync(program, args, { cwd: project, env, encoding: 'utf8', ...options }),
    odd: (args: string[], options = {}) => sandbox.run([process.execPath, sandbox.script, ...args], options),

    /** In a process group of its own, which is killed when the test ends. */
    spawn([program, ...args]: string[], options = {}) {
      const child = spawn(program, args, { cwd: project, env, detached: true, ...options });
      children.push(child);
      return child;
    },
  };

  sandbox.link('node', process.execPath);
  for (const tool of TOOLS) {
    const found = which.sync(tool, { nothrow: true });
    if (found) sandbox.link(tool, found);
  }
  sandbox.write(path.join(home, '.gitconfig'), '[user]\nname = Test\nemail = test@example.invalid\n');
  sandbox.run(['git', 'init', '--quiet']);

  onTestFinished(() => tearDown(base, children));
  return sandbox;
}
