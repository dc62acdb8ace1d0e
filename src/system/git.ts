// The one way to ask git.
import path from 'node:path';
import type { Git, GitChange } from '../ports.ts';
import { type ProgramResult, runProgramSync } from './programs.ts';

const TIME_LIMIT_MS = 5000;

/** It runs no program that a repository's settings name as a file monitor, and takes no lock that the user may need. */
export function askGit(cwd: string, args: string[], options: { input?: string; timeout?: number } = {}): ProgramResult {
  const argv = ['git', '-c', 'core.fsmonitor=false', '--no-optional-locks', ...args];
  return runProgramSync(argv, { cwd, timeout: TIME_LIMIT_MS, ...options });
}

const STATUS = ['status', '--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames', '-uno'];
/** In each kind of entry that `status` prints, how many fields come before the path. */
const FIELDS_BEFORE_PATH: Record<string, number> = { 1: 8, u: 10 };

function status(repository: string): ReturnType<Git['status']> {
  const answer = askGit(repository, [...STATUS, '--ignore-submodules=untracked']);
  if (!answer.ok) return undefined;
  const entries = answer.stdout.split('\0').map((entry) => entry.split(' '));
  const files: GitChange[] = [];
  for (const fields of entries) {
    const [kind = '', state = '', submodule = ''] = fields;
    if (!FIELDS_BEFORE_PATH[kind]) continue;
    const file = path.join(repository, fields.slice(FIELDS_BEFORE_PATH[kind]).join(' '));
    if (submodule.startsWith('N')) files.push({ file, added: state.includes('A') });
    if (!/^S.M/.test(submodule)) continue;
    const inner = status(file);
    if (!inner) return undefined;
    files.push(...inner.files);
  }
  const head = entries.find(([, name]) => name === 'branch.oid')?.[2];
  return { head: head && head !== '(initial)' ? head : null, files };
}

function changesBetween(repository: string, from: string | null, to: string | null): GitChange[] | undefined {
  if (!from || !to) {
    const listed = askGit(repository, ['ls-tree', '-r', '-z', '--name-only', from ?? to ?? '']);
    if (!listed.ok) return undefined;
    const names = listed.stdout.split('\0').filter(Boolean);
    return names.map((name) => ({ file: path.join(repository, name), added: !from }));
  }
  const answer = askGit(repository, ['diff-tree', '-r', '-z', '--name-status', '--ignore-submodules', from, to]);
  if (!answer.ok) return undefined;
  const pairs = [...answer.stdout.matchAll(/([^\0]+)\0([^\0]+)\0/g)];
  return pairs.map(([, state, name = '']) => ({ file: path.join(repository, name), added: state === 'A' }));
}

function textsAt(repository: string, commit: string, files: string[]): (string | undefined)[] | undefined {
  const input = files.map((file) => `${commit}:${path.relative(repository, file).replaceAll(path.sep, '/')}\n`);
  // A name with a line break would be taken for two.
  const safe = input.map((line) => (line.indexOf('\n') < line.length - 1 ? ':\n' : line));
  const answer = askGit(repository, ['cat-file', '--batch'], { input: safe.join('') });
  if (!answer.ok) return undefined;
  const { bytes } = answer;
  let at = 0;
  return files.map(() => {
    const start = bytes.indexOf('\n', at) + 1;
    const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(bytes.toString('utf8', at, start)) ?? [];
    at = size ? start + Number(size) + 1 : start;
    return type === 'blob' ? bytes.toString('utf8', start, at - 1) : undefined;
  });
}

// A file's own folder is asked, so that a submodule answers for its files.
export const git: Git = {
  status,
  changesBetween,
  textsAt,
  isIgnored: (file) => askGit(path.dirname(file), ['check-ignore', '-q', '--', `./${path.basename(file)}`]).ok,
  isTracked(file) {
    const answer = askGit(path.dirname(file), ['--literal-pathspecs', 'ls-files', '--', path.basename(file)]);
    return answer.ok ? answer.stdout !== '' : undefined;
  },
};
