import path from 'node:path';
import { gitRoot } from '../../project/root.ts';
import { disk } from '../../system/disk.ts';
import { runProgram } from '../../system/programs.ts';
import type { FileEdit } from './file-edit.ts';
import { findProgram } from './place.ts';
import { blockEdit } from './text.ts';

/** The repository around `folder`. `common` is the git folder that its worktrees share, and `own` this worktree's. */
export async function repositoryAt(folder: string): Promise<{ top: string; own: string; common: string } | undefined> {
  const top = gitRoot(disk.workspace, folder);
  if (!top || !findProgram('git')) return undefined;
  const answer = await runProgram(['git', 'rev-parse', '--git-dir', '--git-common-dir'], { cwd: top });
  const [own = '', common = ''] = answer.split('\n');
  return { top, own: path.resolve(top, own), common: path.resolve(top, common) };
}

/** The checkout that a linked worktree belongs to. Undefined outside a repository, and in a bare one's worktree. */
export async function mainCheckout(folder: string): Promise<string | undefined> {
  const common = (await repositoryAt(folder))?.common;
  return common && path.basename(common) === '.git' ? path.dirname(common) : undefined;
}

/** Keeps files under `folder` out of commits, without touching `.gitignore`. Nothing, outside a repository. */
export async function excludeEdits(folder: string, files: string[]): Promise<FileEdit[]> {
  const repository = await repositoryAt(folder);
  if (!repository) return [];
  const { top, own, common } = repository;
  // Worktrees share the exclude file, so each has a block of its own.
  const worktree = own === common ? '' : ` (${path.basename(own)})`;
  return files.map((file) => {
    const name = path.relative(top, file).split(path.sep).join('/');
    const pattern = `/${name.replace(/[\\*?[]/g, '\\$&')}`;
    return blockEdit(path.join(common, 'info', 'exclude'), name + worktree, [pattern]);
  });
}

/** Whether what we write to a file under `folder` would reach teammates. */
export async function isTracked(folder: string, file: string): Promise<boolean> {
  const repository = await repositoryAt(folder);
  if (!repository) return false;
  return (await runProgram(['git', '--literal-pathspecs', 'ls-files', '--', file], { cwd: repository.top })) !== '';
}
