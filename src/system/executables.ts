// Finding a program on Windows. Left to itself, Windows looks in the working folder first, where a clone could have
// put a `git.cmd`; and it gives a `.cmd` file's arguments to cmd, which ends them at a line break.
import fs from 'node:fs';
import path from 'node:path';
import { statsOf } from './files.ts';

const EXTENSIONS = ['.com', '.exe', '.bat', '.cmd'];
/** The line with which a shim of npm's or pnpm's starts its program. */
const SHIM_TARGET = /"%(?:dp0%|~dp0)\\([^"%]+)" +%\*/;

/** By the PATH alone, unless the name has a folder. */
export function findOnWindows(program: string, cwd = '.'): string | undefined {
  const isBare = program === path.basename(program);
  const onPath = (process.env.PATH ?? '').replaceAll('"', '').split(path.delimiter).filter(path.isAbsolute);
  const endings = EXTENSIONS.includes(path.extname(program).toLowerCase()) ? [''] : EXTENSIONS;
  return (isBare ? onPath : [cwd])
    .flatMap((folder) => endings.map((ending) => path.resolve(folder, program + ending)))
    .find((file) => statsOf(file, fs.lstatSync)?.isDirectory() === false);
}

/** What a shim would start, where that is a program or a script of Node's. Any other file stands for itself. */
export function behindShim(file: string): string[] {
  const text = /\.cmd$/i.test(file) ? fs.readFileSync(file, 'utf8') : '';
  const named = SHIM_TARGET.exec(text)?.[1];
  if (!named) return [file];
  const target = path.resolve(path.dirname(file), named);
  if (/\.exe$/i.test(target)) return [target];
  const node = text.includes('\\node.exe') && (findOnWindows('./node', path.dirname(file)) ?? findOnWindows('node'));
  return node ? [node, target] : [file];
}

/** A script for PowerShell 7, or else for the one that comes with Windows. Without the bypass, `npm` would not run. */
export function inPowerShell(script: string, names = ['pwsh', 'powershell']): string[] {
  const program = names.map((name) => findOnWindows(name)).find(Boolean) ?? 'powershell';
  return [program, '-NoProfile', '-NonInteractive', '-ExecutionPolicy', 'Bypass', '-Command', script];
}

/** The `bash` of the PATH is usually WSL's, which is another machine. */
export function findGitBash(): string | undefined {
  const git = findOnWindows('git');
  return git && ['../bin/bash', '../../bin/bash'].map((bash) => findOnWindows(bash, path.dirname(git))).find(Boolean);
}
