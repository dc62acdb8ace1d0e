// What an output shows of one check, its exit status aside.
import { sumOfCounts, type TestCounts } from './counts.ts';
import type { Reading } from './reading.ts';
import type { Sign } from './signs.ts';
import { echoesSilentTools } from './silence.ts';
import { SCRIPT_BANNER } from './text.ts';

/** The signs that say this of the check, launchers' too. */
function saying(says: Sign['says'], { signs, check }: Reading): Sign[] {
  return signs.filter((sign) => sign.says === says && sign.about.includes(check));
}

const isLauncher = ({ runner }: Sign) => runner.kinds.length === 0;
const isBad = ({ says }: Sign) => says === 'failure' || says === 'errors';
/** Its summary may be one of several, of which the others are out of sight. */
const isPartial = ({ runner }: Sign, { prefixed }: Reading) => runner.perPackage || prefixed;

/** A failure by the check's own runner: the one thing that outweighs exit 0. */
export function countsFailure(reading: Reading): boolean {
  // What another command printed, such as an old log, gives way to a later clean summary.
  const from = reading.check.output.mixed ? (saying('summary', reading).at(-1)?.start ?? 0) : 0;
  return saying('failure', reading).some((sign) => !isLauncher(sign) && sign.start >= from);
}

export function showsFailure(reading: Reading): boolean {
  const { signs, check, sight } = reading;
  const lastSummary = saying('summary', reading).at(-1)?.start ?? -1;
  const isUnanswered = (sign: Sign) => sign.start > lastSummary;
  // Tests log errors and go on. Compilers and linters do not.
  const isFatal = (sign: Sign) => !isLauncher(sign) && (!sign.runner.kinds.includes('tests') || isUnanswered(sign));
  const isNamed = saying('failure', reading).some(({ about }) => about.length === 1);
  if (
    (isNamed && reading.checks.length > 1 && !check.output.mixed) ||
    countsFailure(reading) ||
    saying('errors', reading).some(isFatal)
  )
    return true;

  // The other signs name no check, so if another one has failed, they are taken to be about that.
  const bad = signs.filter(isBad);
  if (bad.some(({ about }) => about.length > 0 && !about.includes(check))) return false;
  // A stray error may be another command's, or logged by a run whose summary is out of sight.
  const strayErrorsCount = lastSummary < 0 && sight.end && !check.output.mixed && (sight.start || !sight.launcherTells);
  return bad.some((sign) =>
    isLauncher(sign) ? sign.says === 'failure' || strayErrorsCount : sign.about.length === 0 && isUnanswered(sign),
  );
}

/** The signs of no tests, if nothing in sight says that some ran. */
function emptyRuns(reading: Reading): Sign[] {
  const { kinds } = reading.check;
  // A launcher's success says nothing of tests, but is enough for a check that does more than test.
  const hasWorked = saying('summary', reading).some((sign) => !isLauncher(sign) || kinds.length > 1);
  if (!kinds.includes('tests') || hasWorked || saying('ranElsewhere', reading).length > 0) return [];
  return saying('noTests', reading);
}

export function showsNoTests(reading: Reading): boolean {
  const empty = emptyRuns(reading);
  if (empty.length === 0 || !reading.sight.end) return false;
  return reading.sight.start || !empty.some((sign) => isPartial(sign, reading));
}

/** For an output that shows no failure. */
export function showsPass(reading: Reading): boolean {
  const summaries = saying('summary', reading);
  const last = summaries.at(-1);
  // Two checks of one kind need a summary each.
  if (!last || summaries.length < last.about.length || emptyRuns(reading).length > 0) return false;
  const launcherIsContent = reading.sight.launcherTells && saying('failure', reading).length === 0;
  return launcherIsContent || (tellsAll(last, reading) && !troubleFollows(last, reading));
}

/** A missed threshold is told right after the report, which may be before the summary or after it. */
const COVERAGE_REPORT = /^(?:-+\||TOTAL |Required test coverage |Coverage \w+ written |Lines +: )/m;

/** Whether a failure, had there been one, would be in sight beside this summary. */
function tellsAll(summary: Sign, reading: Reading): boolean {
  const { check, text, sight } = reading;
  const { opening, failsLater, failsWith, strict } = summary.runner;
  if (strict?.warned.test(text.slice(summary.start)) && `${check.text}\n${text}`.includes(strict.flag)) return false;
  if (/--(?:check-)?cov/.test(check.text) && !(sight.end && (sight.start || COVERAGE_REPORT.test(text)))) return false;
  // A script of every kind has many steps, and so many summaries.
  if ((isPartial(summary, reading) || check.kinds.length > 1) && !sight.end) return false;
  if (failsWith && sight.keeps(failsWith) && !saying('errors', reading).some((sign) => !isLauncher(sign))) return true;
  if (failsLater && !sight.end) return false;
  return !opening || sight.start || new RegExp(opening, 'm').test(text.slice(0, summary.start));
}

/** A word of failure that is no part of a path or of a count of none. Jest's last line quotes the names of tests. */
const TROUBLE =
  /^(?!Ran all test suites).*(?<![\w/.-]|\b0 |\bno )(?:errors?|fail(?:ed|ures?|ing)?|fatal|with code 1)(?![\w/-]|\.\w|:? +0\b)/im;

/** Whether the run went on after its last summary, to a step that may have failed. */
function troubleFollows(summary: Sign, { text, signs, checks }: Reading): boolean {
  const later = signs.filter(({ start }) => start >= summary.end);
  // What follows is another check's output.
  if (checks.length > 1 && later.some((sign) => !isLauncher(sign))) return false;
  if (later.some(isBad)) return true;
  const rest = text.slice(summary.end).replace(/^.*/, '');
  const next = checks.length > 1 ? -1 : rest.search(SCRIPT_BANNER);
  return next < 0 ? TROUBLE.test(rest) : !echoesSilentTools(rest.slice(next));
}

/** The counts of the whole run. Those of a part would read as tests that have gone. */
export function testCountsOf(reading: Reading): TestCounts | undefined {
  const { signs, check, sight } = reading;
  const all = signs.filter(({ tests, about }) => tests && about.includes(check));
  const last = all.at(-1);
  if (!last || (isPartial(last, reading) && !(sight.start && sight.end))) return undefined;
  // A summary of the whole run, such as nextest's, already holds those of the packages before it.
  const counted = all.filter(({ runner }) => last.runner.perPackage || !runner.perPackage);
  if (last.about.length === 1) return sumOfCounts(counted.flatMap(({ tests }) => tests ?? []));
  return last.about.length === counted.length ? counted[last.about.indexOf(check)]?.tests : undefined;
}
