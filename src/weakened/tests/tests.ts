// The tests of a whole change: which became which, and which are gone.
import type { FileChange, Located } from '../finding.ts';
import type { LanguageTable } from '../languages.ts';
import { indexBy, pairBy, pairBySimilarity } from '../pairs.ts';
import { spell, tokenise } from '../tokens.ts';
import { readCalls } from './calls.ts';
import { compareTest } from './compare.ts';
import { readDeclarations } from './declarations.ts';
import { gainsOf } from './gains.ts';
import { goneCodeOf } from './gone.ts';
import { codeOf, newScope, type Suite, type Test } from './suite.ts';
import {
  bodyText,
  changedDefinitions,
  hasChanged,
  neverRuns,
  type ReadVersion,
  type Version,
  versionsOf,
} from './versions.ts';

export interface SuiteChange {
  path: string;
  before?: Suite;
  after?: Suite;
}

/** Undefined if the text does not parse. */
export function readSuite(path: string, source: string, language: LanguageTable): Suite | undefined {
  const tokens = tokenise(source, language.lexicon);
  if (!tokens) return undefined;
  const suite: Suite = {
    path,
    source,
    language,
    tests: [],
    definitions: new Map(),
    budget: 100_000 + 20 * source.length,
  };
  (language.isTest ? readDeclarations : readCalls)(suite, tokens, [newScope('')]);
  return suite;
}

type Pair = [was: Test, now: Test];

/** How alike two bodies are when one test was retitled and edited; and when it was also rewritten. */
const SIMILAR = 0.75;
const RELATED = 0.45;

export function findInTests(suites: SuiteChange[], changes: FileChange[]): Located[] {
  const before = versionsOf(suites.flatMap((each) => each.before ?? []));
  const after = versionsOf(suites.flatMap((each) => each.after ?? []));
  const old = new Set(suites.flatMap((each) => testsOf(each.before)));
  const fresh = new Set(suites.flatMap((each) => testsOf(each.after)));
  const gone = goneCodeOf(changes, [...fresh]);

  // A test that became a table is left for `absorberOf`, as it may not be the only one.
  const hasTable = ({ tables }: Version) => tables.length > 0;
  const pairs = [
    ...SAME_TEST.flatMap((keyOf) => pairBy(old, fresh, keyOf)),
    ...pairBySimilarity(
      old,
      fresh,
      codeOf,
      (was, now, score) =>
        score >= (was.name === now.name ? RELATED / 2 : SIMILAR) && hasTable(before(was)) === hasTable(after(now)),
    ),
  ];
  const definitions = new Map(
    suites.map((each) => [each.after, each.before && each.after && changedDefinitions(each.before, each.after)]),
  );
  const changed = pairs.filter(([was, now]) => hasChanged(was, now, definitions.get(now.suite)));
  const gains = gainsOf([
    ...changed.map(([was, now]) => ({ was: before(was), now: after(now) })),
    ...[...fresh].map((now) => ({ now: after(now) })),
  ]);
  const focus = focused(fresh, pairs, after);

  const absorbers = new Set<Version | undefined>();
  const remaining = new Set(old.size > 0 ? pairs.map(([, now]) => fullCodeOf(now)) : []);
  for (const was of old) {
    const version = before(was);
    const absorber = gains.absorberOf(version);
    const wentWithCode = gone.hasSubjectOf(was.suite.path) || gone.isNamedIn(version.vocabulary);
    if (absorber || wentWithCode || neverRuns(version) || isHelper(was) || remaining.has(fullCodeOf(was)))
      old.delete(was);
    absorbers.add(absorber);
  }
  for (const now of fresh) if (absorbers.has(after(now))) fresh.delete(now);
  const isBeside = (was: Test, now: Test) => was.suite.path === now.suite.path;
  const rewritten = [
    ...pairBySimilarity(old, fresh, codeOf, (was, now, score) => score >= (isBeside(was, now) ? RELATED : SIMILAR)),
    ...pairBySimilarity(old, fresh, titleWordsOf, (was, now, score) => score >= RELATED && isBeside(was, now)),
  ];

  const unseenFiles = new Set(
    suites
      .map((each) => each.after)
      .filter((suite) => suite?.tests[1] && !suite.tests.some(({ collected }) => collected)),
  );
  const found = [...changed, ...rewritten].flatMap(([was, now]): Located[] => {
    const file = now.suite.path;
    if (was.collected && !now.collected) {
      const place = unseenFiles.has(now.suite) ? { line: 1, name: '' } : { line: now.line, name: was.name };
      return [{ file, kind: 'removed', cause: 'uncollected', ...place }];
    }
    return compareTest({ before: before(was), after: after(now), gains, gone }).map((each) => ({ ...each, file }));
  });
  return [...found, ...focus, ...removals([...old], suites)];
}

const testTitle = (test: Test) =>
  [...test.around, test]
    .map(({ name }) => name)
    .filter(Boolean)
    .join('\n');
const titleWordsOf = ({ name }: Test) =>
  name
    .split(/[^\p{L}\d]+|(?<=[a-z])(?=[A-Z])/u)
    .map((word) => word.toLowerCase())
    .filter((word) => word !== 'test');
const fullCodeOf = (test: Test) =>
  [...test.tables, ...test.attributes].reduce((code, tokens) => spell(tokens, code), [...codeOf(test)]).join(' ');

/** What makes two tests the same one, the surest first. */
const SAME_TEST: ((test: Test) => string)[] = [
  (test) => `${test.suite.path} ${testTitle(test)} ${bodyText(test)}`,
  (test) => `${test.suite.path} ${testTitle(test)}`,
  (test) => `${test.name} ${codeOf(test).join(' ')}`,
  fullCodeOf,
  (test) => codeOf(test).join(' '),
  (test) => `${test.suite.path} ${test.name}`,
];

/** A file of helpers has no tests, so there each helper that asserts is compared as if it were one. */
function testsOf(suite: Suite | undefined): Test[] {
  if (!suite || suite.tests.length > 0 || suite.path.endsWith('.rs')) return suite?.tests ?? [];
  const bare = { suite, attributes: [], tables: [], hooks: [], around: [], collected: false };
  return [...suite.definitions]
    .filter(([name, { parameters }]) => parameters && /^(assert|expect|check|verify)/i.test(name))
    .map(([name, { line, body }]) => ({ ...bare, name, line, body }));
}

const isHelper = ({ around }: Test) => around.length === 0;

/** An `only` on a new test silences the old ones beside it. */
function focused(fresh: Set<Test>, pairs: Pair[], read: ReadVersion): Located[] {
  const hadTests = new Set(pairs.map(([, now]) => now.suite));
  return [...fresh].flatMap((test): Located[] => {
    const only = hadTests.has(test.suite) && read(test).skips.find(({ cause }) => cause === 'only');
    return only
      ? [{ file: test.suite.path, kind: 'skipped', cause: 'only', line: only.line, name: test.name, now: only.text }]
      : [];
  });
}

function removals(removed: Test[], suites: SuiteChange[]): Located[] {
  const byFile = indexBy(removed, ({ suite }) => [suite.path]);
  return suites.flatMap(({ path: file, before, after }): Located[] => {
    const tests = byFile.get(file);
    if (!tests) return [];
    if (!after && tests.length > 1 && tests.length === before?.tests.length) {
      const name = tests
        .slice(0, 9)
        .map((test) => test.name)
        .join(', ');
      return [{ file, kind: 'removed', cause: 'file_deleted', line: 1, name }];
    }
    // A test that lost its annotation or its prefix is still there, as a plain function.
    const functions = new Map(
      [...(after?.definitions.values() ?? [])].map(({ body, line }) => [spell(body).join(' '), line]),
    );
    const lastLine = after?.source.trimEnd().split('\n').length ?? Number.POSITIVE_INFINITY;
    return tests.map((test) => {
      const line = functions.get(codeOf(test).join(' '));
      return {
        file,
        kind: 'removed',
        cause: line ? 'uncollected' : 'deleted',
        line: line ?? Math.min(test.line, lastLine),
        name: test.name,
      };
    });
  });
}
