// An append-only file of records, folded into a state. Writers take no lock: each append is one O_APPEND write.
import fs from 'node:fs';
import path from 'node:path';
import { BUILD } from '../common/build.ts';
import { unlessMissing } from '../common/errors.ts';
import type { Journal, JournalKind } from '../ports.ts';
import { cache } from './cache.ts';
import { statePath, withStateFile } from './home.ts';
import { linesFrom, readBytes } from './lines.ts';

const { O_APPEND, O_CREAT, O_RDONLY, O_WRONLY } = fs.constants;

const FORMAT_VERSION = 1;
const RECORDS_PER_SNAPSHOT = 24;
const FOLDS_IN_MEMORY = 32;
const MARK_BYTES = 64;

interface Fold<State> {
  state: State;
  damaged: number;
  /** Records that a later release wrote. */
  later: number;
  offset: number;
  /** The bytes just before `offset`, which tell whether the file is still the one that was folded. */
  mark: string;
  unsaved: number;
}

/** For each kind of journal, the folds that this process has made, by file. */
const foldsByKind = new WeakMap<object, Map<string, Fold<unknown>>>();

export function openJournal<Entry, State>(kind: JournalKind<Entry, State>, key: string): Journal<Entry, State> {
  return journalAt(kind, `${statePath(kind.area, key)}.jsonl`);
}

export function everyJournal<Entry, State>(kind: JournalKind<Entry, State>): Journal<Entry, State>[] {
  const folder = path.dirname(statePath(kind.area, ''));
  const names = unlessMissing(() => fs.readdirSync(folder)) ?? [];
  return names.filter((name) => name.endsWith('.jsonl')).map((name) => journalAt(kind, path.join(folder, name)));
}

function journalAt<Entry, State>(kind: JournalKind<Entry, State>, file: string): Journal<Entry, State> {
  const snapshots = cache<Fold<State>>('snapshot', BUILD);
  const inMemory = (foldsByKind.get(kind) ?? new Map()) as Map<string, Fold<State>>;
  foldsByKind.set(kind, inMemory);
  const empty: Fold<State> = { state: kind.initial, damaged: 0, later: 0, offset: 0, mark: '', unsaved: 0 };
  const read = <Result>(use: (fd: number) => Result) => unlessMissing(() => withStateFile(file, O_RDONLY, use));

  function catchUp(fd: number): Fold<State> {
    const known = inMemory.get(file) ?? snapshots.get(file);
    const start = known && known.mark === markAt(fd, known.offset) ? known : empty;
    const { lines, offset } = linesFrom(fd, start.offset);
    const { entries, damaged, later } = parseRecords(lines, kind.read);
    const fold = {
      state: entries.reduce(kind.reduce, start.state),
      damaged: start.damaged + damaged,
      later: start.later + later,
      offset,
      mark: markAt(fd, offset),
      unsaved: start.unsaved + lines.length,
    };
    if (fold.unsaved >= RECORDS_PER_SNAPSHOT) {
      fold.unsaved = 0;
      snapshots.set(file, fold);
    }
    if (inMemory.size > FOLDS_IN_MEMORY) inMemory.clear();
    inMemory.set(file, fold);
    return fold;
  }

  return {
    file,
    load: () => read(catchUp) ?? empty,
    scan() {
      const [lines, fold] = read((fd) => [linesFrom(fd, 0).lines, catchUp(fd)] as const) ?? [[], empty];
      // The fold has validated every one of these lines. If it took them all, that need not be done again.
      const isSound = fold.damaged + fold.later === 0;
      const { entries, damaged } = parseRecords(lines, isSound ? (stored) => stored as Entry : kind.read);
      // Damage behind a snapshot shows only here. Folding afresh lets `load` report it.
      if (damaged > fold.damaged) {
        inMemory.delete(file);
        snapshots.delete(file);
      }
      return entries;
    },
    append(entries) {
      // With a newline on each side, a record that a crash cut short cannot spoil the next one.
      const text = entries.map((entry) => `\n${JSON.stringify({ v: FORMAT_VERSION, ...entry })}\n`).join('');
      withStateFile(file, O_WRONLY | O_APPEND | O_CREAT, (fd) => fs.writeFileSync(fd, text));
    },
    lastWrite: () => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs,
  };
}

function parseRecords<Entry>(lines: string[], read: JournalKind<Entry, unknown>['read']) {
  const parsed = { entries: [] as Entry[], damaged: 0, later: 0 };
  for (const line of lines) {
    const entry = parseRecord(line, read);
    if (entry === 'damaged') parsed.damaged++;
    else if (entry === 'later') parsed.later++;
    else parsed.entries.push(entry);
  }
  return parsed;
}

function parseRecord<Entry>(line: string, read: JournalKind<Entry, unknown>['read']): ReturnType<typeof read> {
  try {
    const stored = JSON.parse(line);
    if (stored.v === FORMAT_VERSION) return read(stored);
    return stored.v > FORMAT_VERSION ? 'later' : 'damaged';
  } catch {
    return 'damaged';
  }
}

function markAt(fd: number, offset: number): string {
  return readBytes(fd, Math.max(0, offset - MARK_BYTES), offset).toString('base64');
}
