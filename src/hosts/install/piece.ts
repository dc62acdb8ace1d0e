/** Our part of one file. Both functions are pure, take undefined for a missing file, and may throw `Unusable`. */
export interface Piece {
  file: string;
  add: (text: string | undefined, hollows: Hollows) => string | undefined;
  /** Undefined deletes the file. */
  remove: (text: string, hollows: Hollows) => string | undefined;
}

/**
 * Removal deletes whatever it leaves empty, unless that was already there, and empty, when we installed.
 * This maps each such place to its text as we found it.
 */
export type Hollows = Map<string, string>;

export type Cause =
  | { kind: 'syntax'; line: number }
  | { kind: 'encoding' }
  /** A setting that is not the list or object that the host documents. */
  | { kind: 'shape'; key: string }
  /** Someone else's setting or file is where ours would go. */
  | { kind: 'taken'; key?: string };

/** The file cannot be edited safely, and is left alone. */
export class Unusable extends Error {
  constructor(override readonly cause: Cause) {
    super(cause.kind);
  }
}
