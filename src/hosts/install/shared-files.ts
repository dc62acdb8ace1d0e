import path from 'node:path';
import { hostsWords } from '../../../flows/hosts/common.ts';
import type { Place, Setup } from '../host.ts';
import { naming, readText } from './files.ts';
import { excludePieces, isTracked } from './git.ts';
import { type Piece, removed } from './piece.ts';
import { shownPath } from './place.ts';

/** For a project's files that a team may commit: keeps those that hold nothing but odd out of git, and tells of the rest. */
export async function amongSharedFiles(setup: Setup, place: Place): Promise<Setup> {
  if (place.scope === 'global') return setup;
  const [pieces, steps] = [[...setup.pieces], [...setup.steps]];
  for (const piece of setup.pieces) {
    const { file } = piece;
    const isKeptOut = isAllOurs(piece, place);
    const exclusions = await excludePieces(path.dirname(file), [file]);
    pieces.push(...exclusions.map((each) => (isKeptOut ? each : { ...each, add: (text?: string) => text })));
    const isSettings = piece.blank !== undefined;
    if (isSettings && (await isTracked(path.dirname(file), file)))
      steps.push(hostsWords[place.language].shared(shownPath(file, place)));
  }
  return { pieces, steps };
}

function isAllOurs(piece: Piece, { language }: Place): boolean {
  return naming(piece.file, language, () => removed(readText(piece.file), [piece], new Map()) === undefined);
}
