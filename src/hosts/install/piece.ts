/** Our part of one file. Neither function touches the disk, and both may throw `Unusable`. */
export interface Piece {
  file: string;
  /** The file with nothing in it, for one that is not ours to delete. Absent if it is all ours. */
  blank?: string;
  /** Undefined is a missing file. */
  add: (text: string | undefined, hollows: Hollows) => string | undefined;
  /** Empty if nothing of anyone else's is left. */
  remove: (text: string, hollows: Hollows) => string;
}

/**
 * Removal deletes whatever it leaves empty, unless that was already there, and empty, when we installed.
 * This maps each such place to its text as we found it.
 */
export type Hollows = Map<string, string>;
export const WHOLE_FILE = 'file';

export function takeHollow(hollows: Hollows, place: string): string | undefined {
  const text = hollows.get(place);
  hollows.delete(place);
  return text;
}

export function added(before: string | undefined, pieces: Piece[], hollows: Hollows): string | undefined {
  if (before === undefined) hollows.clear();
  if (before === '') hollows.set(WHOLE_FILE, '');
  return pieces.reduce((text, piece) => piece.add(text, hollows), before);
}

export function removed(before: string | undefined, pieces: Piece[], hollows: Hollows): string | undefined {
  const after = pieces.reduceRight((text, piece) => text && piece.remove(text, hollows), before);
  return before && !after ? takeHollow(hollows, WHOLE_FILE) : after;
}

export type Cause =
  | { kind: 'syntax'; line: number }
  | { kind: 'encoding' }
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
