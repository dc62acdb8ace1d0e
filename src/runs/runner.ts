import type { CheckKind } from '../shell/checks.ts';

/**
 * How one tool's output reads. Rows are matched on the output, not the command, since `npm test` hides its runner.
 *
 * Each pattern starts with `^` and meets the text that `plainText` gives: lines that are trimmed, never blank, and
 * free of colour and of launchers' prefixes. It may span a few lines, never any number of them.
 */
export interface Runner {
  name: string;
  /** The kinds of check that it can be, the likeliest first. A launcher has none: it speaks for whatever it started. */
  kinds: CheckKind[];
  /** Its closing summary. Where that counts tests, the pattern's only capturing group holds the counts. */
  summary?: RegExp[];
  /** Lines that say that the run has failed, whatever else it printed. */
  failure?: RegExp[];
  /** Errors on the way, which mean failure unless they were only logged: a clean summary follows them. */
  errors?: RegExp[];
  noTests?: RegExp[];
  /** Signs that tests ran elsewhere, though no summary in sight counts them. */
  ranElsewhere?: RegExp[];
  /**
   * For a summary that does not tell all. Once lines before it are lost, it proves a pass only if this one is left:
   * a failure would show between the two.
   */
  opening?: RegExp;
  /** A failure would show after the summary, which so proves a pass only with the output's end. */
  failsLater?: true;
  /** Words that each failure prints. After a `grep` for one of them, the summary does tell all. */
  failsWith?: string;
  /** It writes a summary for each package or binary, and none for the whole run. */
  perPackage?: true;
  /** With this flag warnings are a failure, and the output does not say so. */
  strict?: { flag: string; warned: RegExp };
}
