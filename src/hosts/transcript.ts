// What a host's payloads leave out is often in its files: a JSONL transcript that only grows, or a command's log.

import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { BUILD } from '../common/build.ts';
import { unlessMissing } from '../common/errors.ts';
import { cache } from '../system/cache.ts';
import { linesFrom, readBytes } from '../system/lines.ts';

/** How far back a transcript is read when it is first met. */
const FIRST_LOOK_BYTES = 1024 * 1024;

/** Runners sum up at the end. */
const LOG_BYTES = 1024 * 1024;

/** A number of tokens, which a host may leave out. */
export const count = z._default(z.number(), 0);

/**
 * A fold over a transcript's rows. Its state is cached, so each look reads only what is new.
 * That state is on disk, and so keeps no reply or output, only `near`: an offset from which `rowsAbout` finds the row.
 * One that wants only the rows that mention something can afford to begin at the start.
 */
export function follower<State>(
  name: string,
  initial: State,
  next: (state: State, row: unknown, near: number) => State,
  mentioning = '',
) {
  const progress = cache<{ offset: number; state: State }>(name, BUILD);
  const follow = (file: string, fd: number, size: number) => {
    const known = progress.get(file);
    const start = mentioning ? 0 : Math.max(0, size - FIRST_LOOK_BYTES);
    const from = known && known.offset <= size ? known : { offset: start, state: initial };
    const { lines, offset } = linesFrom(fd, from.offset);
    const state = rowsOf(lines, mentioning).reduce<State>((before, row) => next(before, row, from.offset), from.state);
    if (offset !== from.offset) progress.set(file, { offset, state });
    return state;
  };
  return (file: string | undefined): State =>
    (file ? withHostFile(file, (fd, size) => follow(file, fd, size)) : undefined) ?? initial;
}

/** The rows from an offset on that hold this id. */
export function rowsAbout(id: string, file: string, near: number): unknown[] {
  return withHostFile(file, (fd) => rowsOf(linesFrom(fd, near).lines, JSON.stringify(id))) ?? [];
}

function rowsOf(lines: string[], mentioning: string): unknown[] {
  return lines.filter((line) => line.includes(mentioning)).map(parsedRow);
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

/** The end of a file in which a host keeps a command's output. One that cannot be read is output that was not reported. */
export function loggedOutput(file: string): string | undefined {
  try {
    return withHostFile(file, (fd, size) => readBytes(fd, Math.max(0, size - LOG_BYTES), size).toString());
  } catch {
    return undefined;
  }
}

/** Undefined if there is no such plain file. Opening a named pipe would wait for ever. */
function withHostFile<Result>(file: string, use: (fd: number, size: number) => Result): Result | undefined {
  const stats = unlessMissing(() => fs.statSync(file));
  if (!stats?.isFile()) return undefined;
  const fd = fs.openSync(file, 'r');
  try {
    return use(fd, stats.size);
  } finally {
    fs.closeSync(fd);
  }
}
