import fs from 'node:fs';
import path from 'node:path';
import type { Language } from '../../language.ts';
import { saveFile } from '../../project/save.ts';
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
      const after = mode === 'install' ? added(before, own, hollows) : removed(before, own, hollows);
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
