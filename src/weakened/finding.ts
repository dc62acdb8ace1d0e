/** A file before and after a change; `undefined` where it is absent. The path is from the root, with forward slashes. */
export interface FileChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

/** How a test or a check gave way, by the kind that it is reported under. */
interface Causes {
  removed: 'deleted' | 'file_deleted' | 'uncollected' | 'row';
  skipped: 'skip' | 'only' | 'expected_failure' | 'early_return';
  assertion: 'lost' | 'looser' | 'tautology' | 'swallowed' | 'conditional';
  check: 'cannot_fail' | 'dropped' | 'switched_off' | 'narrowed' | 'relaxed';
}

export type Cause<Kind extends keyof Causes = keyof Causes> = Causes[Kind];

/** Its texts are single short lines, with credentials hidden. */
export interface Finding {
  /** The same for as long as the finding stands, wherever its line moves. */
  key: string;
  file: string;
  /** In the file as it is now; for what is gone, where it was. */
  line: number;
  kind: keyof Causes;
  cause: Cause;
  /** The test, script, step or setting. */
  name: string;
  was?: string;
  now?: string;
}

/** A finding as a comparison first gives it, with the repository's text as it is. With no name, it is the file's. */
export type Weakening = Omit<Finding, 'key' | 'file'>;
export type Located = Omit<Finding, 'key'>;

export interface SkippedFile {
  file: string;
  reason: 'binary' | 'generated' | 'too_large' | 'unparsable';
}
