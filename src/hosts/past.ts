// Past sessions: what a host's reader provides, and how transcript files become sessions.
import fs from 'node:fs';
import path from 'node:path';
import { unlessMissing } from '../common/errors.ts';
import type { PastEvent } from '../reports/audit.ts';
import { readBytes } from '../system/lines.ts';
import { parsedRow } from './transcript.ts';

export interface PastSessions {
  /** Where the host keeps them. */
  folder: () => string;
  /** The transcripts that may be of these folders, the oldest first. The caller looks at each one's own folder. */
  find: (search: Search) => Iterable<Found>;
  /** Asked of a file's rows in turn, until a host knows one. It must keep nothing of the row but a few names. */
  recognise: (row: unknown, file: string, search: Search) => Transcript | undefined;
}

export interface Search {
  /** The project, and the same folder in each of its worktrees. */
  folders: string[];
  since: number;
}

/** A file, or a transcript that is no file of its own. */
export type Found = string | Transcript;

export interface Transcript {
  id: string;
  /** Where the agent was started. */
  folder: string;
  /** For a subagent's: the session that it worked for. */
  parent?: string;
  /** The files of its subagents, where they are kept beside it. */
  subagents?: string[];
  events: () => Iterable<PastEvent>;
}

const CHUNK_BYTES = 64 * 1024;
/** A longer row is passed over. */
const MAX_ROW_BYTES = 128 * 1024 * 1024;
const NEWLINE = 0x0a;

/**
 * The objects in a JSONL file, or the one in a JSON file. A cut or garbled row is passed over,
 * and so is one whose start matches `unwanted`, which saves parsing it.
 */
export function* rowsIn(file: string, unwanted?: RegExp): Iterable<unknown> {
  let isFirst = true;
  for (const line of linesIn(file)) {
    const text = line.trim();
    const whole = isFirst && text === '{' && documentIn(file);
    if (whole) return yield whole;
    isFirst = false;
    const row = text.startsWith('{"') || text.startsWith('{ ') ? !unwanted?.test(text) && parsedRow(text) : undefined;
    if (row) yield row;
  }
}

/** Undefined if it is missing, no JSON, or too large to hold. */
export function documentIn(file: string): unknown {
  const size = unlessMissing(() => fs.statSync(file).size) ?? Infinity;
  return size > MAX_ROW_BYTES ? undefined : parsedRow(fs.readFileSync(file, 'utf8').trim());
}

/** The file is open only while a chunk is read, since a session may have hundreds of subagents. */
function* linesIn(file: string): Iterable<string> {
  let lineStart = 0;
  for (let offset = 0; ; offset += CHUNK_BYTES) {
    const chunk = bytesOf(file, offset, offset + CHUNK_BYTES);
    const isLast = chunk.length < CHUNK_BYTES;
    for (let end = chunk.indexOf(NEWLINE); end >= 0 || isLast; end = chunk.indexOf(NEWLINE, end + 1)) {
      const lineEnd = offset + (end < 0 ? chunk.length : end);
      if (lineStart >= offset) yield chunk.toString('utf8', lineStart - offset, lineEnd - offset);
      else if (lineEnd - lineStart <= MAX_ROW_BYTES) yield bytesOf(file, lineStart, lineEnd).toString();
      if (end < 0) return;
      lineStart = lineEnd + 1;
    }
  }
}

function bytesOf(file: string, from: number, to: number): Buffer {
  const fd = fs.openSync(file, 'r');
  try {
    return readBytes(fd, from, to);
  } finally {
    fs.closeSync(fd);
  }
}

/** The paths in a folder that may not exist. */
export function entriesOf(folder: string): string[] {
  return (unlessMissing(() => fs.readdirSync(folder)) ?? []).sort().map((name) => path.join(folder, name));
}

/** Those of the files that were written since then, the longest untouched first. */
export function writtenSince(since: number, files: string[]): string[] {
  return files
    .map((file) => ({ file, at: unlessMissing(() => fs.statSync(file).mtimeMs) ?? -Infinity }))
    .filter(({ at }) => at >= since)
    .sort((a, b) => a.at - b.at)
    .map(({ file }) => file);
}

/** A session's events with its subagents' calls among them, by time. Nothing else of a subagent's counts. */
export function* withSubagents(main: Iterable<PastEvent>, subagents: Iterable<PastEvent>[]): Iterable<PastEvent> {
  const waiting: { next: PastEvent; rest: Iterator<PastEvent> }[] = [];
  const advance = (rest: Iterator<PastEvent>) => {
    const { done, value: next } = rest.next();
    if (!done) waiting.splice(waiting.findLastIndex((each) => each.next.at > next.at) + 1, 0, { next, rest });
  };
  function* until(time: number) {
    for (let last = waiting.at(-1); last && last.next.at <= time; last = waiting.at(-1)) {
      waiting.pop();
      yield last.next;
      advance(last.rest);
    }
  }
  for (const events of subagents) advance(callsOf(events));
  /** A subagent that makes a call before the agent is next heard of was still at work when it stopped. */
  let stop: (PastEvent & { event: 'turn_end' }) | undefined;
  function* before(time: number) {
    const isAtWork = (waiting.at(-1)?.next.at ?? time) < time;
    if (stop) yield isAtWork ? { ...stop, waiting: stop.waiting ?? ('subagent' as const) } : stop;
    stop = undefined;
    yield* until(time);
  }
  for (const event of main) {
    if (stop || waiting.length > 0) yield* before(event.at);
    if (event.event === 'turn_end') stop = event;
    else yield event;
  }
  yield* before(Infinity);
}

export function* callsOf(subagent: Iterable<PastEvent>): Generator<PastEvent> {
  for (const event of subagent) if (event.event === 'tool') yield { ...event, agent: 'subagent' };
}

/** Tells whether an id is new. Only the latest are remembered, so that memory does not grow with a transcript. */
export function firstTimes(remembered = 20_000): (id: string) => boolean {
  let [older, newer] = [new Set<string>(), new Set<string>()];
  return (id) => {
    if (newer.has(id) || older.has(id)) return false;
    if (newer.size >= remembered) [older, newer] = [newer, new Set()];
    newer.add(id);
    return true;
  };
}
