// Where a project is.
import path from 'node:path';
import type { Workspace } from '../ports.ts';
import { SETTINGS_FILE } from '../settings/schema.ts';

export const OUR_FOLDER = '.loomcoding';
export const DOCUMENTS_FOLDER = path.join(OUR_FOLDER, 'odd');

/** The top folder of the work tree, if this folder is in one. */
export function gitRoot(workspace: Workspace, cwd: string): string | undefined {
  return nearestHolding(workspace, cwd, ['.git']);
}

/** `marked` is false when nothing but the working directory says where the project is. */
export function findRoot(workspace: Workspace, cwd: string): { root: string; marked: boolean } {
  const root = nearestHolding(workspace, cwd, [DOCUMENTS_FOLDER, SETTINGS_FILE, '.git']);
  return { root: root ?? workspace.realPath(cwd), marked: root !== undefined };
}

function nearestHolding(workspace: Workspace, cwd: string, names: string[]): string | undefined {
  for (let folder = workspace.realPath(cwd); ; folder = path.dirname(folder)) {
    if (names.some((name) => workspace.exists(path.join(folder, name)))) return folder;
    if (folder === path.dirname(folder)) return undefined;
  }
}
