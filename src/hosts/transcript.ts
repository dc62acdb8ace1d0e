// What a host's payloads leave out is often in its transcript: a JSONL file that only grows.

import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { BUILD } from '../common/build.ts';
import { unlessMissing } from '../common/errors.ts';
import { cache } from '../system/cache.ts';
import { linesFrom } from '../system/lines.ts';

/** How far back a transcript is read when it is first met. */
const FIRST_LOOK_BYTES = 1024 * 1024;

/** A number of tokens, which a host may leave out. */
export const count = z._default(z.number(), 0);

/**
 * A fold over a transcript's rows. Its state is cached, so each look reads only what is new.
 * One that wants only the rows that mention something can afford to begin at the start.
 */
export function follower<State>(
  name: string,
  initial: State,
  next: (state: State, row: unknown) => State,
  mentioning = '',
) {
  const progress = cache<{ offset: number; state: State }>(name, BUILD);
  return (file: string | null | undefined): State => {
    const fd = file ? unlessMissing(() => fs.openSync(file, 'r')) : undefined;
    if (!file || fd === undefined) return initial;
    try {
      const { size } = fs.fstatSync(fd);
      const known = progress.get(file);
      const start = mentioning ? 0 : Math.max(0, size - FIRST_LOOK_BYTES);
      const from = known && known.offset <= size ? known : { offset: start, state: initial };
      const { lines, offset } = linesFrom(fd, from.offset);
      const wanted = lines.filter((line) => line.includes(mentioning));
      const state = wanted.reduce((before, line) => next(before, parsedRow(line)), from.state);
      if (offset !== from.offset) progress.set(file, { offset, state });
      return state;
    } finally {
      fs.closeSync(fd);
    }
  };
}

/** A row that a crash cut short is no row. */
export function parsedRow(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** The transcripts in a folder that may not exist yet. */
export function transcriptsIn(folder: string): string[] {
  const names = unlessMissing(() => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) ?? [];
  return names.filter((name) => name.endsWith('.jsonl')).map((name) => path.join(folder, name));
}
