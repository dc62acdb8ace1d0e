// The result of each check on a shell line, from the line's exit status and its output.
import type { Check, CheckKind } from '../shell/checks.ts';
import { classify } from '../shell/classify.ts';
import type { TestCounts } from './counts.ts';
import { countsFailure, showsFailure, showsNoTests, showsPass, testCountsOf } from './judge.ts';
import { type Reading, sightOf } from './reading.ts';
import { signsIn } from './signs.ts';
import { passedSilently } from './silence.ts';
import { abridged, plainText } from './text.ts';

type Result = 'passed' | 'failed' | 'no_tests' | 'unknown';

export interface CheckResult {
  result: Result;
  tests?: TestCounts;
  /** For a script that passed: the other kinds of check that its launcher showed it running. */
  alsoRan?: CheckKind[];
}

export interface FinishedLine {
  checks: Check[];
  /** Undefined if it is not known. */
  exit?: number | undefined;
  /** Undefined if none was reported, and empty if the line was silent. */
  output?: string | undefined;
  /** The host has lost the output's end. */
  cut?: boolean | undefined;
  /** It is known to have ended, although `exit` is not known. */
  ended?: boolean | undefined;
}

/** The statuses of a line that `timeout` or a signal ended midway. */
const KILLED = [124, 130, 137, 143];
const BROKEN_PIPE = 141;

/** A result for each check, in their order. Nothing of the output comes back but counts. */
export function readRun({ checks, exit, output, cut = false, ended }: FinishedLine): CheckResult[] {
  const plain = plainText(abridged(output ?? ''));
  const { text, echoed } = withoutEchoes(plain.text, checks);
  const shown = checks.filter((check) => check.output.filter !== 'discarded');
  const signs = signsIn(text, shown);
  const endIsLost = cut || output === undefined || KILLED.includes(exit ?? 0);
  const readings = checks.map(
    (check): Reading => ({
      ...plain,
      text,
      check,
      checks: shown,
      signs: shown.includes(check) ? signs : [],
      sight: sightOf(check, output ?? '', endIsLost),
    }),
  );
  const someFailed = readings.some(showsFailure);
  return readings.map((reading) => {
    const { check } = reading;
    if (check.negated) return { result: negatedResult(exit) };
    const status = ended && exit === undefined ? undefined : checkStatus(reading, exit, someFailed);
    const result = resultOf(reading, status ?? echoedStatus(check, echoed), exit);
    const tests = testCountsOf(reading);
    const alsoRan = result === 'passed' ? otherKindsRun(reading) : [];
    return { result, ...(tests && { tests }), ...(alsoRan.length > 0 && { alsoRan }) };
  });
}

type Status = 'passed' | 'failed' | 'unknown';

/** What the line's exit status says of the check. Where it says nothing, the output decides. */
function checkStatus(reading: Reading, exit: number | undefined, someFailed: boolean): Status | undefined {
  const { check } = reading;
  const { filter } = check.output;
  if (exit === undefined) return 'unknown';
  if (check.exit === 'hidden') return undefined;
  if (exit === 0) return 'passed';
  // Under `pipefail`, a `head` that has had enough ends the check.
  if (exit === BROKEN_PIPE && filter !== 'none') return 'unknown';
  if (check.exit === 'own') return 'failed';
  // Of `lint && test`, the output may tell which it was.
  if (someFailed) return undefined;
  // It may have been a `grep` that found nothing, or a command after a clean summary.
  return (filter === 'lossy' && exit === 1) || showsPass(reading) ? 'unknown' : 'failed';
}

/** `! npm test` passes when the tests fail, so what they print is beside the point. */
function negatedResult(exit: number | undefined): Result {
  if (exit === undefined) return 'unknown';
  return exit === 0 ? 'passed' : 'failed';
}

function resultOf(reading: Reading, status: Status | undefined, exit: number | undefined): Result {
  if (status === 'failed' || (status === 'passed' ? countsFailure(reading) : showsFailure(reading))) return 'failed';
  if (status === 'unknown') return 'unknown';
  if (showsNoTests(reading)) return 'no_tests';
  return status === 'passed' || showsPass(reading) || wasSilent(reading, exit) ? 'passed' : 'unknown';
}

/** A check that never started, or was killed, is silent too. */
function wasSilent(reading: Reading, exit: number | undefined): boolean {
  return exit === 0 && reading.check.started !== 'unknown' && passedSilently(reading);
}

/** A script's command, as npm and pnpm show it under their banner, or as bun, Yarn and mise do. */
const SCRIPT_COMMAND = /^(?:> \S+@.*\n>|\$) (.*)/gm;
const MOST_SCRIPTS = 12;
const EVERY_KIND = 4;

/** Of several checks on a line, we cannot tell which one ran a script. */
function otherKindsRun({ check, checks, text }: Reading): CheckKind[] {
  if (checks.length !== 1 || check.output.mixed || !/^(?:npm|pnpm|yarn|bun|mise)$/.test(check.program)) return [];
  const kinds = [...text.matchAll(SCRIPT_COMMAND)]
    .slice(0, MOST_SCRIPTS)
    .flatMap(([, command = '']) => classify(command).checks)
    .flatMap(({ kinds, exit }) => (exit === 'hidden' || kinds.length === EVERY_KIND ? [] : kinds));
  return [...new Set(kinds)].filter((kind) => !check.kinds.includes(kind));
}

type Echo = Check['echoes'][number];

/** In an echo's text, `$?` stands for any number but 0. */
function isEchoed(line: string, { text }: Echo): boolean {
  const anyStatus = (words: string) => words.replace(/\b[1-9]\d*\b/g, '$?');
  return line === text || (text.includes('$?') && anyStatus(line) === anyStatus(text));
}

/** Sets apart what the line's own `echo` printed, as in `tsc; echo "exit: $?"`. */
function withoutEchoes(text: string, checks: Check[]): { text: string; echoed: string[] } {
  const echoes = checks.flatMap((check) => check.echoes);
  if (echoes.length === 0) return { text, echoed: [] };
  const lines = text.split('\n');
  const isOurs = (line: string) => echoes.some((echo) => isEchoed(line, echo));
  return { text: lines.filter((line) => !isOurs(line)).join('\n'), echoed: lines.filter(isOurs) };
}

/** The status that the line printed. The check itself may have printed the same words, so they must all agree. */
function echoedStatus({ echoes }: Check, echoed: string[]): Status | undefined {
  const says = (means: Echo['means']) =>
    echoes.some((echo) => echo.means === means && echoed.some((line) => isEchoed(line, echo)));
  if (says('passed') === says('failed')) return undefined;
  return says('passed') ? 'passed' : 'failed';
}
