import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import { makePrivateFolder, stateHome } from '../../system/home.ts';
import { saveFile } from '../../system/save.ts';
import { readText } from './files.ts';
import type { Hollows } from './piece.ts';

const stored = z.array(z.tuple([z.string(), z.string()]));

function noteFor(target: string): string {
  return path.join(stateHome(), 'installs', `${digest(target)}.json`);
}

export function loadHollows(target: string): Hollows {
  return new Map(stored.parse(JSON.parse(readText(noteFor(target)) ?? '[]')));
}

/** Most installations find nothing empty, and so store nothing. */
export function saveHollows(target: string, hollows: Hollows): void {
  const note = noteFor(target);
  if (hollows.size === 0) {
    fs.rmSync(note, { force: true });
  } else {
    makePrivateFolder(path.dirname(note));
    saveFile(note, JSON.stringify([...hollows]), { newMode: 0o600 });
  }
}
