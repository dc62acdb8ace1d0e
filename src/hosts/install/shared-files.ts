import path from 'node:path';
import type { Place } from '../host.ts';
import { naming, readText } from './files.ts';
import { excludePieces } from './git.ts';
import type { Piece } from './piece.ts';

/** For a project's files that a team may commit: adds what keeps those that hold nothing but odd out of git. */
export async function withExclusions(pieces: Piece[], { scope, language }: Place): Promise<Piece[]> {
  if (scope === 'global') return pieces;
  const exclusions = pieces.map(async ({ file, remove }) => {
    const isAllOurs = naming(file, language, () => {
      const text = readText(file);
      return text === undefined || remove(text, new Map()) === undefined;
    });
    const found = await excludePieces(path.dirname(file), [file]);
    return isAllOurs ? found : found.map((piece) => ({ ...piece, add: (text?: string) => text }));
  });
  return [...pieces, ...(await Promise.all(exclusions)).flat()];
}
