import fs from 'node:fs';
import { unlessMissing } from '../../common/errors.ts';
import type { Piece } from './piece.ts';
import { filePiece } from './text.ts';

/** A comment in both YAML and TOML. */
export const MARK = '# Written by odd init';

/** Makes a slash command known to a host's interactive screen. One of the user's own by that name does as well. */
export function commandFile(file: string, lines: string[]): Piece[] {
  const ours = (text: string) => text.includes(MARK);
  if (unlessMissing(() => fs.statSync(file))?.isFile() && !ours(fs.readFileSync(file, 'utf8'))) return [];
  return [filePiece(file, `${lines.join('\n')}\n`, ours)];
}
