import fs from 'node:fs';
import { hostsWords } from '../../../flows/hosts/common.ts';
import type { Language } from '../../common/language.ts';
import { fromUtf8 } from '../../common/text.ts';

/** Our part of one file. Neither function touches the disk, and both may throw `Unusable`. */
export interface FileEdit {
  file: string;
  /** The file with nothing in it, for one that is not ours to delete. Absent if it is all ours. */
  blank?: string;
  /** Undefined is a missing file. */
  add: (text: string | undefined, empties: EmptyEntries) => string | undefined;
  /** Empty if nothing of anyone else's is left. */
  remove: (text: string, empties: EmptyEntries) => string;
  /** Like `remove`, but a server that the user has tuned stays, and is brought up to date. */
  retire?: (text: string, empties: EmptyEntries) => string;
  /** Installing takes it out too. */
  unwanted?: boolean;
  /** A note of our own, which is not worth naming to the user. */
  isBookkeeping?: boolean;
}

/** A setting that we write only where it is missing, so that the user may change it. */
export class Default<Value> {
  constructor(readonly value: Value) {}

  toJSON(): Value {
    return this.value;
  }
}

/**
 * Removal deletes whatever it leaves empty, unless that was already there, and empty, when we installed.
 * This maps each such place to its text as we found it.
 */
export type EmptyEntries = Map<string, string>;
export const WHOLE_FILE = 'file';

export function takeEmptyEntry(empties: EmptyEntries, place: string): string | undefined {
  const text = empties.get(place);
  empties.delete(place);
  return text;
}

export function added(before: string | undefined, edits: FileEdit[], empties: EmptyEntries): string | undefined {
  if (before === undefined) empties.clear();
  if (before === '') empties.set(WHOLE_FILE, '');
  return edits.reduce((text, edit) => edit.add(text, empties), before);
}

export function removed(before: string | undefined, edits: FileEdit[], empties: EmptyEntries): string | undefined {
  const after = edits.reduceRight((text, edit) => text && edit.remove(text, empties), before);
  return before && !after ? takeEmptyEntry(empties, WHOLE_FILE) : after;
}

export type Cause =
  | { kind: 'syntax'; line: number }
  /** A comment or a trailing comma, in a file whose host reads plain JSON only. */
  | { kind: 'loose'; line: number }
  | { kind: 'encoding' }
  /** Git tracks a link on the way to it, which leads out of the repository. */
  | { kind: 'link' }
  /** A setting that is not the list or object that the host documents. */
  | { kind: 'shape'; key: string }
  /** A TOML table in a form that no header can add to. */
  | { kind: 'inline'; key: string }
  /** Someone else's setting or file is where ours would go. */
  | { kind: 'taken'; key?: string };

/** The file cannot be edited safely, and is left alone. */
export class Unusable extends Error {
  constructor(override readonly cause: Cause) {
    super(cause.kind);
  }
}

/** Undefined if there is no such file. A BOM is kept. */
export function readText(file: string): string | undefined {
  if (!fs.existsSync(file)) return undefined;
  const text = fromUtf8(fs.readFileSync(file));
  if (text === undefined) throw new Unusable({ kind: 'encoding' });
  return text;
}

/** Runs `work`, and turns an `Unusable` or a refusal by the system into an error that names the file, the cause and the cure. */
export function naming<T>(file: string, language: Language, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const words = hostsWords[language].unusable;
    if (error instanceof Error && 'syscall' in error) throw new Error(words.system(file, error.message));
    if (!(error instanceof Unusable)) throw error;
    const { cause } = error;
    if (cause.kind === 'syntax' || cause.kind === 'loose') throw new Error(words[cause.kind](file, cause.line));
    if (cause.kind === 'encoding' || cause.kind === 'link') throw new Error(words[cause.kind](file));
    if (cause.kind === 'shape' || cause.kind === 'inline') throw new Error(words[cause.kind](file, cause.key));
    throw new Error(cause.key ? words.keyTaken(file, cause.key) : words.fileTaken(file));
  }
}

export function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
