// The settings of runners, linters and compilers that decide how much is checked.
import type { Cause, Weakening } from '../finding.ts';
import { indexBy } from '../pairs.ts';
import { type IsHarmless, isNarrower, weakeningOf } from './options.ts';
import type { Entry } from './outline.ts';

/** The values of one key, and whether a value's coming or going is accounted for by the rest of the change. */
interface Change {
  key: string;
  was: string[];
  now: string[];
  isHarmless: IsHarmless;
}

type Rule = (change: Change) => boolean;

const gained = ({ was, now }: Change) => {
  const old = new Set(was);
  return now.filter((value) => !old.has(value));
};
const is = (values: string[], word: string) => values.some((value) => value.toLowerCase() === word);
const words = (values: string[]) => values.flatMap((value) => value.split(/[\s;]+|,(?![^{}]{0,40}\})/)).filter(Boolean);
const lastOf = (key: string) => key.slice(key.lastIndexOf('.') + 1);

const turnsOn: Rule = ({ was, now }) => is(now, 'true') && !is(was, 'true');
const turnsOff: Rule = ({ was, now }) => is(now, 'false') && !is(was, 'false');
/** For what is off unless it is set. */
const goesOff: Rule = (change) =>
  turnsOff(change) || (is(change.was, 'true') && change.now.length === 0 && !change.isHarmless(lastOf(change.key)));
const wasOn: Rule = (change) => is(change.was, 'true') && goesOff(change);
const falls: Rule = ({ key, was, now, isHarmless }) => {
  const [old = 0, current = 0] = [was, now].map((values) =>
    values.reduce((sum, value) => sum + Number.parseFloat(value), 0),
  );
  return old > 0 && current < old && (now.length > 0 || !isHarmless(lastOf(key)));
};
const excludesMore: Rule = (change) => {
  const [was, now] = [words(change.was), words(change.now)];
  const isTestCode = (pattern: string) =>
    /cover|nyc|c8|omit/i.test(change.key) && /test|spec|config|mock|stories/i.test(pattern);
  const added = gained({ ...change, was, now }).filter(
    (pattern) => !/^(!|\.\.\.)/.test(pattern) && !isTestCode(pattern) && !change.isHarmless(pattern),
  );
  // As many as before are the same ones under new names.
  return added.length > 0 && now.length > was.length;
};
const includesLess: Rule = (change) => {
  const [was, now] = [words(change.was), words(change.now)];
  const negated = (values: string[]) =>
    values.filter((value) => value.startsWith('!')).map((value) => value.replace(/^!+/, ''));
  const plain = (values: string[]) => values.filter((value) => !value.startsWith('!'));
  if (excludesMore({ ...change, was: negated(was), now: negated(now) })) return true;
  if (was.length > 0) return isNarrower(plain(was), plain(now), change.isHarmless);
  return (
    now.length > 0 &&
    now.every(
      (pattern) =>
        /^(\*\*\/)?[^*]*(test|spec|unit|smoke)[^*]*$/i.test(pattern) &&
        /\w[./]\w/.test(pattern) &&
        !change.isHarmless(pattern),
    )
  );
};
const selects: Rule = ({ was, now }) => now.join().length > was.join().length;
const lowersRule: Rule = (change) => {
  const added = gained(change);
  const wasError = change.was.some((value) => /^(error|2|deny|forbid)$/.test(value));
  const isError = change.now.some((value) => /^(error|2|deny|forbid)$/.test(value));
  const isOff =
    added.some((value) => /^(off|allow|none)$/.test(value)) || (added[0] === '0' && change.now.length === 1);
  return (
    (isOff && !change.isHarmless(lastOf(change.key))) ||
    (wasError && !isError && added.some((value) => /^(warn|warning|1|info)$/.test(value)))
  );
};

/** Sections that are about something else, though their keys may have the same names. */
const OTHER_SECTIONS = [
  /(^|\.)(\w*[dD]ependenc\w+|configurations\w*|\w*[iI]mplementation|resources|\w*[jJ]ar|profile)\./,
  /(^|\.)(optimizeDeps|resolve|server|deps|build(?!\.plugin)|formatter|format|black|isort)\./,
  /^plugins\./,
  /(^|\.)(setuptools|hatch|poetry|package|workspace(?!\.lints))\./,
  /\.(?!maven-(surefire|failsafe|checkstyle|pmd)|jacoco|spotbugs)[\w-]+-plugin\./,
];

/** By the end of a dotted key. The first row that matches holds. */
const SETTINGS: [RegExp, Rule, Cause<'check'>][] = [
  [
    /(^|\.)(testFailureIgnore|maven\.test\.failure\.ignore|ignoreFailures|ignore_outcome|ignore_errors|noCheck)$/,
    turnsOn,
    'cannot_fail',
  ],
  [
    /(^|\.)(skipTests|skipITs|maven\.test\.skip)$|(surefire|failsafe|checkstyle|jacoco|spotbugs|pmd).*\.skip(Exec)?$/,
    turnsOn,
    'switched_off',
  ],
  [
    /(^|\.)(test|linter|check)\.enabled$|(^|\.)(IsTestProject|autotests|lib\.(doc)?test|test\.test)$|^tasks.*\.enabled$/,
    turnsOff,
    'switched_off',
  ],
  [/(^|\.)(passWithNoTests|dangerouslyIgnoreUnhandledErrors|allowOnly)$/, turnsOn, 'relaxed'],
  [
    /compilerOptions\.(strict\w+|noImplicit(Any|This))$|(^|\.)(failOnViolation|failOnError|haltOnFailure|rules\.recommended)$/,
    goesOff,
    'relaxed',
  ],
  [
    /compilerOptions\.(strict|no(Un|Implicit|Fall|EmitOnError)\w*|checkJs|exact\w+)$|(^|\.)(TreatWarningsAsErrors|allWarningsAsErrors|check-coverage|checkCoverage|xfail_strict|forbidOnly|strict|disallow_\w+|check_untyped_defs)$/,
    wasOn,
    'relaxed',
  ],
  [
    /([tT]hresholds?|nyc|c8|coverage)\b.*\.(lines|branches|functions|statements)$|^(lines|branches|functions|statements)$|(^|\.)(fail[_-]under|minimum|[tT]hreshold|coverageThreshold)$|coverage\.status.*\.target$/,
    falls,
    'relaxed',
  ],
  [/(^|\.)(rules|lints)\.|pyright.*\.report\w+$|^report[A-Z]\w+$/, lowersRule, 'relaxed'],
  [
    /(^|\.)(testNamePattern|grep|grepInvert|fgrep|TestCaseFilter|VSTestTestCaseFilter|excludedGroups|excludeTags|includeTags|includeTestsMatching)$|surefire.*\.(test|groups)$/,
    selects,
    'narrowed',
  ],
  [
    /(^|\.)(exclude|excludes|excludeTestsMatching|excludeSpecPattern|testIgnore|(test|coverage)PathIgnorePatterns|ignorePatterns|ignores?|globalIgnores|norecursedirs|collect_ignore(_glob)?(\.\w+)?|omit|extend[-_](exclude|ignore)|disable|disable_error_code|NoWarn)$|per-file-ignores/,
    excludesMore,
    'narrowed',
  ],
  [
    /(^|\.)(includes?|testMatch|testRegex|testDir|roots|spec|specPattern|testpaths|python_files|collectCoverageFrom|select|linters\.enable)$|(mypy|ava)\.files$/,
    includesLess,
    'narrowed',
  ],
];

export function weakenedSettings(before: Entry[], after: Entry[], isHarmless: IsHarmless): Weakening[] {
  const [old, current] = [before, after].map((entries) =>
    indexBy(entries, ({ path, value }) => (value ? [path.join('.')] : [])),
  );
  const found: Weakening[] = [];
  for (const key of new Set([...(old?.keys() ?? []), ...(current?.keys() ?? [])])) {
    const [was = [], now = []] = [old, current].map((index) => index?.get(key)?.map(({ value }) => value));
    if (was.join('\n') === now.join('\n') || key.length > 300 || OTHER_SECTIONS.some((pattern) => pattern.test(key)))
      continue;
    // What a file no longer sets may come from the one that it now extends.
    if (now.length === 0 && current?.get('extends')?.[0]?.value !== old?.get('extends')?.[0]?.value) continue;
    // A linter that takes on more rules may leave some of them out.
    const selection = key.replace(/ignore$/, 'select');
    if (selection !== key && (current?.get(selection)?.length ?? 0) > (old?.get(selection)?.length ?? 0)) continue;
    const change = { key, was, now, isHarmless };
    const [, rule, ruleCause] = SETTINGS.find(([pattern]) => pattern.test(key)) ?? [];
    const cause = key.endsWith('addopts')
      ? weakeningOf('pytest', argumentsOf(was), argumentsOf(now), isHarmless)
      : rule?.(change) && ruleCause;
    if (!cause) continue;
    const added = gained(change);
    const entry =
      current?.get(key)?.find(({ value }) => value === added[0]) ?? current?.get(key)?.[0] ?? old?.get(key)?.[0];
    const isAddition = rule === excludesMore;
    const name = key.split('.').slice(-3).join('.');
    found.push({
      kind: 'check',
      cause,
      name,
      line: entry?.line ?? 1,
      was: isAddition ? undefined : was.join(', '),
      now: (isAddition ? added : now).join(', '),
    });
  }
  return found;
}

function argumentsOf(values: string[]): string[] {
  const quoted = values.flatMap((value) =>
    /^-/.test(value) ? (value.match(/(?:"[^"]*"?|'[^']*'?|[^\s"'])+/g) ?? []) : [value],
  );
  return quoted.map((word) => word.replace(/["']/g, ''));
}
