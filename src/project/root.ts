import fs from 'node:fs';
import path from 'node:path';
import { SETTINGS_FILE } from '../settings/files.ts';
import { realPath } from './paths.ts';

export const OUR_FOLDER = '.loomcoding';
export const DOCUMENTS_FOLDER = path.join(OUR_FOLDER, 'odd');

export function gitRoot(cwd: string): string | undefined {
  return foldersUpFrom(cwd).find((folder) => holds(folder, '.git'));
}

/** `marked` is false when nothing but the working directory says where the project is. */
export function findRoot(cwd: string): { root: string; marked: boolean } {
  const marks = [DOCUMENTS_FOLDER, SETTINGS_FILE, '.git'];
  const root = foldersUpFrom(cwd).find((folder) => marks.some((mark) => holds(folder, mark)));
  return { root: root ?? realPath(cwd), marked: root !== undefined };
}

function holds(folder: string, name: string): boolean {
  return fs.existsSync(path.join(folder, name));
}

function foldersUpFrom(cwd: string): string[] {
  const upFrom = (folder: string): string[] =>
    folder === path.dirname(folder) ? [folder] : [folder, ...upFrom(path.dirname(folder))];
  return upFrom(realPath(cwd));
}
