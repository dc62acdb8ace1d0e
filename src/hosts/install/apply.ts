import fs from 'node:fs';
import path from 'node:path';
import type { Language } from '../../common/language.ts';
import { realPath } from '../../project/paths.ts';
import { saveFile } from '../../system/save.ts';
import { naming, readText } from './files.ts';
import { loadHollows, saveHollows } from './hollows.ts';
import { added, type Piece, removed } from './piece.ts';

interface Change {
  file: string;
  verb: 'created' | 'changed' | 'deleted';
}

/** Every edit is worked out before the first is written, so one unusable file leaves them all as they were. */
export function applyPieces(pieces: Piece[], mode: 'install' | 'remove', language: Language): Change[] {
  const edits = [...new Set(pieces.map(({ file }) => file))].map((file) => {
    const own = pieces.filter((piece) => piece.file === file);
    const hollows = loadHollows(file);
    return naming(file, language, () => {
      const before = readText(file);
      const edited = (mode === 'install' ? added : removed)(before, own, hollows);
      // Deleting a link would leave our entries in the file that it leads to.
      const after = edited ?? (before && fs.lstatSync(file).isSymbolicLink() ? own[0]?.blank : undefined);
      if (after !== before) ensureWritable(file);
      return { file, before, after, hollows };
    });
  });
  return edits
    .filter(({ before, after }) => before !== after)
    .map(({ file, before, after, hollows }) => {
      saveHollows(file, hollows);
      if (after === undefined) {
        fs.rmSync(file);
        pruneFolder(path.dirname(file));
        return { file, verb: 'deleted' };
      }
      makeFolder(path.dirname(file));
      // A host may go on to keep credentials in a file that we created.
      saveFile(file, after, { newMode: 0o600 });
      return { file, verb: before === undefined ? 'created' : 'changed' };
    });
}

export function isInPlace({ file, remove }: Piece): boolean {
  const text = readText(file) ?? '';
  return remove(text, new Map()) !== text;
}

function ensureWritable(file: string): void {
  const target = realPath(file);
  if (fs.existsSync(target)) fs.accessSync(target, fs.constants.W_OK);
  let folder = path.dirname(target);
  while (!fs.existsSync(folder)) folder = path.dirname(folder);
  // The separator makes it fail on a file that stands where a folder should.
  fs.accessSync(folder + path.sep, fs.constants.W_OK);
}

function makeFolder(folder: string): void {
  if (!fs.existsSync(folder)) {
    makeFolder(path.dirname(folder));
    fs.mkdirSync(folder, { recursive: true });
  } else if (fs.readdirSync(folder).length === 0) {
    saveHollows(folder, new Map([['folder', '']]));
  }
}

function pruneFolder(folder: string): void {
  if (fs.lstatSync(folder).isSymbolicLink() || fs.readdirSync(folder).length > 0) return;
  if (loadHollows(folder).size > 0) {
    saveHollows(folder, new Map());
  } else {
    fs.rmdirSync(folder);
    pruneFolder(path.dirname(folder));
  }
}
