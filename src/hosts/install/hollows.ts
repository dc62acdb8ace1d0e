import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod/mini';
import { digest } from '../../digest.ts';
import { stateHome } from '../../journal/home.ts';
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
    fs.mkdirSync(path.dirname(note), { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(note, JSON.stringify([...hollows]), { mode: 0o600 });
  }
}
