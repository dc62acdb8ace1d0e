// An append-only file of records, folded into a state. Writers take no lock: each append is one O_APPEND write.
import fs from 'node:fs';
import { BUILD } from '../common/build.ts';
import { unlessMissing } from '../common/errors.ts';
import { cache } from './cache.ts';
import { type Area, statePath, withStateFile } from './home.ts';
import { linesFrom, readBytes } from './lines.ts';

const { O_APPEND, O_CREAT, O_RDONLY, O_WRONLY } = fs.constants;

const FORMAT_VERSION = 1;
const RECORDS_PER_SNAPSHOT = 24;
const FOLDS_IN_MEMORY = 32;
const MARK_BYTES = 64;

export interface JournalKind<Entry, State> {
  area: Area;
  schema: { safeParse(stored: unknown): { data?: Entry } };
  initial: State;
  /** Pure: no clock, no I/O, and the given state is left as it was. */
  reduce: (state: State, entry: Entry) => State;
}

export interface Journal<Entry, State> {
  readonly file: string;
  /** The state after every record so far. Its cost does not grow with the journal. */
  load(): { state: State; damaged: number };
  append(entries: Entry[]): void;
  /** Every record, oldest first. */
  scan(): Entry[];
}

interface Fold<State> {
  state: State;
  damaged: number;
  offset: number;
  /** The bytes just before `offset`, which tell whether the file is still the one that was folded. */
  mark: string;
  unsaved: number;
}

/** Returns the function that opens a journal of this kind by its key. */
export function journals<Entry, State>(kind: JournalKind<Entry, State>): (key: string) => Journal<Entry, State> {
  const snapshots = cache<Fold<State>>('snapshot', BUILD);
  const inMemory = new Map<string, Fold<State>>();
  const empty: Fold<State> = { state: kind.initial, damaged: 0, offset: 0, mark: '', unsaved: 0 };

  function parse(lines: string[], validate = true): { entries: Entry[]; damaged: number } {
    const entries = lines.flatMap((line) => {
      try {
        const stored = JSON.parse(line);
        if (stored.v !== FORMAT_VERSION) return [];
        const entry = validate ? kind.schema.safeParse(stored).data : (stored as Entry);
        return entry === undefined ? [] : [entry];
      } catch {
        return [];
      }
    });
    return { entries, damaged: lines.length - entries.length };
  }

  function catchUp(file: string, fd: number): Fold<State> {
    const known = inMemory.get(file) ?? snapshots.get(file);
    const start = known && known.mark === markAt(fd, known.offset) ? known : empty;
    const { lines, offset } = linesFrom(fd, start.offset);
    const { entries, damaged } = parse(lines);
    const fold = {
      state: entries.reduce(kind.reduce, start.state),
      damaged: start.damaged + damaged,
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

  return (key) => {
    const file = `${statePath(kind.area, key)}.jsonl`;
    const read = <Result>(use: (fd: number) => Result) => unlessMissing(() => withStateFile(file, O_RDONLY, use));
    return {
      file,
      load: () => read((fd) => catchUp(file, fd)) ?? empty,
      scan() {
        const [lines, fold] = read((fd) => [linesFrom(fd, 0).lines, catchUp(file, fd)] as const) ?? [[], empty];
        // The fold has validated every one of these lines. If none was at fault, that need not be done again.
        const { entries, damaged } = parse(lines, fold.damaged > 0);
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
    };
  };
}

function markAt(fd: number, offset: number): string {
  return readBytes(fd, Math.max(0, offset - MARK_BYTES), offset).toString('base64');
}
