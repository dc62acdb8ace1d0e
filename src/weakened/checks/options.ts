// Whether a checker's new arguments, or a new list of paths, take in less than the old.
import type { Cause } from '../finding.ts';

/** Whether the rest of the change accounts for a path, a glob, a key or an option that came or went. */
export type IsHarmless = (pattern: string, onlyByFiles?: boolean) => boolean;

/** Options that select some of the tests or files, or leave some out. They take a value. */
const SELECTS =
  /^(-[kmtg]|--(testNamePattern|testPathPatterns?|testPathIgnorePatterns|test-name-pattern|test-skip-pattern|grep|fgrep|grep-invert|ignore|ignore-glob|ignore-pattern|extend-ignore|deselect|exclude|exclude-task|skip|filter|tests?|project|package|spec|allow|disable|disable-error-code)|-run|-skip|-Dtest|-DexcludedGroups|-Dgroups|-pl|-A)$/;
/** Options that select by themselves. */
const NARROWS =
  /^(-short|--(lib|bins|doc|lf|last-failed|onlyChanged|only-changed|changed|changedSince|findRelatedTests|test-only|no-cov))$/;
/** Options with which the check runs nothing, or passes whatever it finds. */
const DISARMS =
  /^(--(exit-zero|no-run|noCheck|collect-only|co|listTests|list|dry-run|version|help|updateSnapshot|suppress-tests-failed-exit-code|issues-exit-code=0)|-D(skipTests|skipITs|maven\.test\.skip|maven\.test\.failure\.ignore|testFailureIgnore)(=true)?)$/;
const TOLERATES = /^--(passWithNoTests|pass-with-no-tests|if-present|no-strict|dangerouslyIgnoreUnhandledErrors)$/;
/** Options that a check is weaker without. */
const TIGHTENS =
  /^(-race|-Dwarnings|-Werror|-warnaserror|--(strict|workspace|all|all-targets|all-features|error-on-warnings|check-coverage|doctest-modules|recursive))$/;
/** Options whose number may not fall, and whose number may not rise. */
const FLOOR = /^--((cov-)?fail-under(-lines)?|lines|branches|functions|statements|coverage\.thresholds\.\w+)$/;
const CEILING = /^--max-warnings$/;
/** Other options that take a value, which is then no path to check. */
const VALUED =
  /^-(?:[cnprojWDfe]|-?(?:config\w*|report\w*|cov(?:-\w+)?|coverprofile|timeout|tags|count|format|ext|import|require|loader|env\w*|pool|maxWorkers|workers|junit\w*|output\w*|tb|features|target|manifest-path|logger|verbosity|configuration|framework|shard|root\w*|dir|test-reporter\w*|color|profile))$/;
const VERB =
  /^(run|check|lint|vet|clippy|nextest|ci|verify|watch|discover|exec|build|clean|install|package|true|false|\d.*|\$.*|)$/;

interface Arguments {
  flags: Set<string>;
  /** `--name value`. */
  selections: Set<string>;
  numbers: Map<string, number>;
  paths: string[];
}

function readArguments(program: string, args: string[]): Arguments {
  const found: Arguments = { flags: new Set(), selections: new Set(), numbers: new Map(), paths: [] };
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? '';
    if (!word.startsWith('-')) {
      // What follows an option that we do not know is its value, unless it looks like a path.
      const isValue =
        /^--(?!(coverage|ci|run|verbose|silent|runInBand|release)$)[^=]+$/.test(args[at - 1] ?? '') &&
        !/[/.:]/.test(word);
      const isVerb =
        VERB.test(word) || (word === 'test' && /^(playwright|mvn|gradle|ng|react-scripts|manage)/.test(program));
      if (!isValue && !isVerb) found.paths.push(word);
      continue;
    }
    const [name = '', ...attached] = word.split('=');
    const selects =
      SELECTS.test(name) || (name === '-x' && program.startsWith('gradle')) || (name === '-p' && program === 'cargo');
    const isValued = selects || FLOOR.test(name) || CEILING.test(name) || VALUED.test(name);
    const value =
      attached.length > 0 ? attached.join('=') : isValued && !args[at + 1]?.startsWith('-') ? (args[++at] ?? '') : '';
    if (selects && !(program === 'tsc' || (program === 'unittest' && name === '-t')))
      found.selections.add(`${name} ${value}`);
    else if (FLOOR.test(name) || CEILING.test(name)) found.numbers.set(name, Number(value));
    else found.flags.add(word).add(name + value);
  }
  return found;
}

/** A goal of Maven or a task of Gradle that runs the tests on its way. */
const runsTests = (word: string) => /^[^-]*([tT]est|check|build|verify|package|install|deploy|Report)$/.test(word);
/** `$(go list ./... | grep -v store)`. */
const filtersList = (word: string) => word.includes('grep -v');

/** How the same program checks less with the new arguments, if it does. */
export function weakeningOf(
  program: string,
  was: string[],
  now: string[],
  isHarmless: IsHarmless,
): Cause<'check'> | undefined {
  const [before, after] = [readArguments(program, was), readArguments(program, now)];
  const gained = [...after.flags].filter((flag) => !before.flags.has(flag));
  if (gained.some((flag) => DISARMS.test(flag) || (flag === '-u' && /^(jest|vitest)$/.test(program))))
    return 'cannot_fail';

  if (/^(mvn|gradle)/.test(program) && was.some(runsTests) && !now.some(runsTests)) return 'dropped';
  if (now.some(filtersList) && !was.some(filtersList)) return 'narrowed';

  const selections = [...after.selections].filter(
    (each) => !before.selections.has(each) && !isHarmless(each.slice(each.indexOf(' ') + 1)),
  );
  const picks = (each: string) => /^(--project|--package|-p|--filter|--tests?) /.test(each);
  // A second project beside the first is more, not less.
  const isWider =
    [...before.selections].some(picks) && [...before.selections].every((each) => after.selections.has(each));
  const isLonger = [...after.selections].join().length > [...before.selections].join().length;
  if (selections.some((each) => !(isWider && picks(each))) && isLonger) return 'narrowed';
  if (gained.some((flag) => NARROWS.test(flag))) return 'narrowed';
  const picksPart =
    before.paths.length === 0 && after.paths.length > 0 && after.paths.every((path) => isPart(program, path));
  if (picksPart || isNarrower(before.paths, after.paths, isHarmless)) return 'narrowed';

  if (gained.some((flag) => TOLERATES.test(flag))) return 'relaxed';
  const isRenamed = gained.some((flag) => TIGHTENS.test(flag));
  if (
    !isRenamed &&
    [...before.flags].some((flag) => TIGHTENS.test(flag) && !after.flags.has(flag) && !isHarmless(flag))
  )
    return 'relaxed';
  for (const [name, number] of before.numbers) {
    const next = after.numbers.get(name);
    if (next === undefined) {
      if (!isHarmless(name)) return 'relaxed';
    } else if (CEILING.test(name) ? next > number || next < 0 : next < number) return 'relaxed';
  }
  return undefined;
}

/** Whether a path or a name, given to a test runner that had none, picks out a part of its tests. */
function isPart(program: string, path: string): boolean {
  const isRunner = /^(jest|vitest|mocha|ava|pytest|unittest|cargo|playwright|node|bun|deno|npm|pnpm|yarn)$/.test(
    program,
  );
  return isRunner && !/^(\.\/)?((src|lib|tests?|specs?|__tests__|\.)\/?)?(\*.*)?$/.test(path);
}

/** Whether the new paths or globs all lie within the old, and leave something out that matters. */
export function isNarrower(was: string[], now: string[], isHarmless: IsHarmless): boolean {
  const [old, current] = [was.slice(0, 100), now.slice(0, 100)];
  const isWithin = current.length > 0 && current.every((pattern) => old.some((outer) => covers(outer, pattern)));
  return isWithin && old.some((pattern) => !current.some((outer) => covers(outer, pattern)) && !isHarmless(pattern));
}

/** Whether a folder or a glob takes in all of another, going by how each starts and ends. */
export function covers(outer: string, inner: string): boolean {
  const [wide = '', narrow = ''] = [outer, inner].map((pattern) =>
    pattern
      .replace(/^(<rootDir>|\.)(\/|$)/, '')
      .replace(/\.\.\.$/, '**')
      .replace(/\/$/, ''),
  );
  if (wide === narrow || wide === '') return true;
  const star = wide.indexOf('*');
  if (star === -1)
    return narrow.startsWith(`${wide}/`) || narrow.startsWith(`${wide}::`) || narrow.startsWith(`${wide}.`);
  const [start, ending] = [wide.slice(0, star), wide.slice(wide.lastIndexOf('*') + 1)];
  const goesDeeper = narrow.includes('**') && !wide.includes('**');
  const isFolder = !/[*.]/.test(narrow) && /^\.\w+$/.test(ending);
  const endsAlike = isFolder || narrow.endsWith(ending) || (/[{[(]/.test(ending) && !/[{[(]/.test(narrow));
  return `${narrow}/`.startsWith(start) && endsAlike && !goesDeeper;
}
