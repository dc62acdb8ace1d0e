// Where a project is.
import path from 'node:path';
import type { Workspace } from '../ports.ts';
import { SETTINGS_FILE } from '../settings/schema.ts';
import { pathWithin } from './paths.ts';

export const OUR_FOLDER = '.loomcoding';
export const DOCUMENTS_FOLDER = path.join(OUR_FOLDER, 'odd');
const MAX_POINTER_BYTES = 4096;

/** The top folder of the work tree, if this folder is in one. */
export function gitRoot(workspace: Workspace, cwd: string): string | undefined {
  return nearestHolding(workspace, cwd, ['.git']);
}

/** `marked` is false when nothing but the working directory says where the project is. */
export function findRoot(workspace: Workspace, cwd: string): { root: string; marked: boolean } {
  const root = nearestHolding(workspace, cwd, [DOCUMENTS_FOLDER, SETTINGS_FILE, '.git']);
  return { root: root ?? workspace.realPath(cwd), marked: root !== undefined };
}

/** Whether two work trees are of one repository. */
export function isSameRepository(workspace: Workspace, one: string, other: string): boolean {
  const sharedFolder = (top: string) => {
    const pointer = workspace.read(path.join(top, '.git'), MAX_POINTER_BYTES);
    // A linked worktree has a file there, which names `<shared folder>/worktrees/<name>`.
    const named =
      pointer.kind === 'text' ? /^gitdir: (.*?)([\\/]worktrees[\\/][^\\/]+)?\r?\n?$/.exec(pointer.text)?.[1] : '.git';
    return workspace.realPath(path.resolve(top, named ?? '.git'));
  };
  return sharedFolder(one) === sharedFolder(other);
}

/** Whether a link that came with a clone leads out of it, where a person's other files are. */
export async function leavesRepository(workspace: Workspace, file: string): Promise<boolean> {
  for (const link of workspace.linksOn(file)) {
    const repository = gitRoot(workspace, path.dirname(link));
    if (!repository || pathWithin(repository, workspace.realPath(file)) !== undefined) continue;
    if ((await workspace.git()).isTracked(link) !== false) return true;
  }
  return false;
}

function nearestHolding(workspace: Workspace, cwd: string, names: string[]): string | undefined {
  for (let folder = workspace.realPath(cwd); ; folder = path.dirname(folder)) {
    if (names.some((name) => workspace.exists(path.join(folder, name)))) return folder;
    if (folder === path.dirname(folder)) return undefined;
  }
}
