import path from 'node:path';
import { pathWithin } from '../../project/paths.ts';
import { gitRoot } from '../../project/root.ts';
import { disk } from '../../system/disk.ts';
import { runProgram } from '../../system/programs.ts';
import type { Place } from '../host.ts';
import type { FileEdit } from './file-edit.ts';
import { findProgram } from './place.ts';
import { fileText } from './setups.ts';
import { blockEdit } from './text.ts';

/** The repository around `folder`. `common` is the git folder that its worktrees share, and `own` this worktree's. */
export async function repositoryAt(folder: string): Promise<{ top: string; own: string; common: string } | undefined> {
  const top = gitRoot(disk.workspace, folder);
  if (!top || !findProgram('git')) return undefined;
  const answer = await runProgram(['git', 'rev-parse', '--git-dir', '--git-common-dir'], { cwd: top });
  const [own = '', common = ''] = answer.split('\n');
  return { top, own: path.resolve(top, own), common: path.resolve(top, common) };
}

/** Keeps the project's files among these out of commits, without touching `.gitignore`. Nothing, outside a repository. */
export function excludeEdits(edits: FileEdit[], { checkout, project, gitFolder }: Place): FileEdit[] {
  return [...new Set(edits.map(({ file }) => file))].flatMap((file) => {
    const top = [checkout, project].find((folder) => pathWithin(folder, file) !== undefined);
    if (!gitFolder || !top) return [];
    const name = pathWithin(top, file) ?? '';
    // Worktrees share the exclude file, so each has a block of its own.
    const worktree =
      top === path.dirname(gitFolder) ? undefined : /worktrees.(.*)/.exec(fileText(path.join(top, '.git')) ?? '');
    const label = worktree ? `${name} (${worktree[1]})` : name;
    return [blockEdit(path.join(gitFolder, 'info', 'exclude'), label, [`/${name.replace(/[\\*?[]/g, '\\$&')}`])];
  });
}
