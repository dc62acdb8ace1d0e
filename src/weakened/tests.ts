// The tests of a whole change: which became which, and which are gone.
import { type Body, type FindHelper, readBody } from './body.ts';
import { cellsOf, compareTest, type Elsewhere, isSwitchedOff, type Version, valuesOf, without } from './compare.ts';
import type { FileChange, Located } from './finding.ts';
import { goneCodeOf } from './gone.ts';
import { PLATFORM } from './languages.ts';
import { indexBy, pairBy, pairBySimilarity } from './pairs.ts';
import type { Suite, Test } from './suite.ts';
import { spell, written } from './tokens.ts';

export interface SuiteChange {
  path: string;
  before?: Suite;
  after?: Suite;
}

/** How alike two bodies are when one test was retitled and edited; and when it was also rewritten. */
const SIMILAR = 0.75;
const RELATED = 0.45;
const MAX_CANDIDATES = 50;

export function findInTests(suites: SuiteChange[], changes: FileChange[]): Located[] {
  const [before, after] = (['before', 'after'] as const).map((side) =>
    versionsOf(suites.flatMap((each) => each[side] ?? [])),
  ) as [Reader, Reader];
  const old = new Set(suites.flatMap((each) => testsOf(each.before)));
  const fresh = new Set(suites.flatMap((each) => testsOf(each.after)));
  const pairs = [
    ...pairBy(old, fresh, (test) => `${test.suite.path} ${titleOf(test)} ${sourceOf(test)}`),
    ...pairBy(old, fresh, (test) => `${test.suite.path} ${titleOf(test)}`),
    ...pairBy(old, fresh, (test) => `${test.name} ${codeOf(test).join(' ')}`),
    ...pairBy(old, fresh, (test) => codeOf(test).join(' ')),
    ...pairBy(old, fresh, (test) => `${test.suite.path} ${test.name}`),
    ...pairBySimilarity(
      old,
      fresh,
      codeOf,
      (was, now, score) =>
        score >= (was.name === now.name ? RELATED / 2 : SIMILAR) && isTabled(before(was)) === isTabled(after(now)),
    ),
  ];
  const stale = new Map(suites.map((each) => [each.path, changedDefinitions(each)]));
  const changed = pairs.filter(([was, now]) => hasChanged(was, now, stale.get(now.suite.path)));

  const gone = goneCodeOf(changes, namesInUse(suites));
  const gains = gainsOf([
    ...changed.map(([was, now]) => ({ was: before(was), now: after(now) })),
    ...[...fresh].map((now) => ({ now: after(now) })),
  ]);
  const wentWithCode = (test: Test) => gone.hasSubjectOf(test.suite.path) || gone.isNamedIn(before(test).vocabulary);
  const absorbing = new Set<Version>();
  for (const was of old) {
    const into = gains.absorberOf(before(was));
    if (into) absorbing.add(into);
    if (into || wentWithCode(was) || isSwitchedOff(before(was).body) || (!was.collected && was.around.length === 0))
      old.delete(was);
  }
  const unused = new Set([...fresh].filter((now) => !absorbing.has(after(now))));
  changed.push(
    ...pairBySimilarity(
      old,
      unused,
      codeOf,
      (was, now, score) => score >= (was.suite.path === now.suite.path ? RELATED : SIMILAR),
    ),
  );

  const found = changed.flatMap(([was, now]): Located[] => {
    const file = now.suite.path;
    if (was.collected && !now.collected)
      return [{ file, kind: 'removed', cause: 'uncollected', line: now.line, name: was.name }];
    const elsewhere: Elsewhere = { ...gains.apartFrom(after(now)), namesGoneCode: gone.isNamedIn };
    return compareTest(before(was), after(now), elsewhere).map((each) => ({ ...each, file }));
  });
  const remaining = new Set(old.size > 0 ? pairs.map(([, now]) => codeOf(now).join(' ')) : []);
  const removed = [...old].filter((test) => test.around.length > 0 && !remaining.has(codeOf(test).join(' ')));
  return [...found, ...focused(unused, pairs, after), ...suites.flatMap(unbuilt), ...removals(removed, suites)];
}

/** A file of helpers has no tests, so there each helper is compared as if it were one. */
function testsOf(suite: Suite | undefined): Test[] {
  if (!suite || suite.tests.length > 0 || suite.path.endsWith('.rs')) return suite?.tests ?? [];
  return [...suite.definitions]
    .filter(([name, { parameters }]) => parameters && /^(assert|expect|check|verify)/i.test(name))
    .map(([name, { line, body }]) => ({
      name,
      line,
      body,
      suite,
      attributes: [],
      tables: [],
      hooks: [],
      around: [],
      collected: false,
    }));
}

const titleOf = (test: Test) =>
  [...test.around, test]
    .map(({ name }) => name)
    .filter(Boolean)
    .join(' › ');
const sourceOf = (test: Test) => written(test.body, test.suite.source);
const isTabled = ({ body }: Version) => body.tables.length > 0;

const codes = new WeakMap<Test, string[]>();
function codeOf(test: Test): string[] {
  const code = codes.get(test) ?? spell(test.body);
  codes.set(test, code);
  return code;
}

type Reader = (test: Test) => Version;

/** Reads each test once, with the helpers of its own file, or else of any other on its side of the change. */
function versionsOf(suites: Suite[]): Reader {
  const shared = new Map<string, ReturnType<FindHelper>>();
  for (const suite of suites) {
    const isShared = suite.path.endsWith('.go') || (suite.tests.length === 0 && !/(^|\/)src\/.*\.rs$/.test(suite.path));
    if (isShared) for (const [name, definition] of suite.definitions) shared.set(name, { suite, definition });
  }
  const versions = new Map<Test, Version>();
  return (test) => {
    const known = versions.get(test);
    if (known) return known;
    const { suite, name, line } = test;
    const body = readBody(test, (helper) => {
      const definition = suite.definitions.get(helper);
      const other = shared.get(helper);
      return definition ? { suite, definition } : other?.suite.language === suite.language ? other : undefined;
    });
    const version = { name, line, body, vocabulary: vocabularyOf(test, body) };
    versions.set(test, version);
    return version;
  };
}

function vocabularyOf(test: Test, { tables, assertions }: Body): Set<string> {
  const cells = tables.flatMap((table) => table ?? []).flatMap((row) => row.cells);
  const asserted = assertions.flatMap(({ subject, expected }) => [...subject, ...expected]);
  return new Set([...codeOf(test), ...cells, ...cells.flatMap(cellsOf), ...asserted]);
}

/** The helpers and constants that are not as they were, and those that use them. */
function changedDefinitions({ before, after }: SuiteChange): Set<string> {
  const changed = new Set<string>();
  if (!before || !after) return changed;
  for (const [name, { body }] of before.definitions) {
    if (written(body, before.source) !== written(after.definitions.get(name)?.body ?? [], after.source))
      changed.add(name);
  }
  for (const [name, { body }] of changed.size > 0 ? after.definitions : []) {
    if (spell(body).some((text) => changed.has(text))) changed.add(name);
  }
  return changed;
}

/** Most tests of a changed file are as they were, and need no reading. */
function hasChanged(was: Test, now: Test, definitions: Set<string> | undefined): boolean {
  if (was.collected !== now.collected || sourceOf(was) !== sourceOf(now)) return true;
  const settings = (test: Test) =>
    [...test.around, test].flatMap(({ attributes, tables, hooks }) => [...attributes, ...tables, ...hooks]);
  const [old, current] = [settings(was), settings(now)];
  if (
    old.length !== current.length ||
    old.some((tokens, at) => written(tokens, was.suite.source) !== written(current[at] ?? [], now.suite.source))
  )
    return true;
  if (!definitions?.size) return false;
  return [now.name, ...codeOf(now), ...current.flatMap((tokens) => spell(tokens))].some((text) =>
    definitions.has(text.replace(/^"/, '')),
  );
}

function namesInUse(suites: SuiteChange[]): (name: string) => boolean {
  let names: Set<string> | undefined;
  return (name) => {
    names ??= new Set(suites.flatMap(({ after }) => after?.tests ?? []).flatMap(codeOf));
    return !name.startsWith('"') && names.has(name);
  };
}

/** What the new and the changed tests have that they had not, where assertions, rows and whole tests may have moved. */
function gainsOf(versions: { was?: Version; now: Version }[]) {
  const gains = versions
    .filter(({ now }) => !isSwitchedOff(now.body))
    .map(({ was, now }) => ({
      now,
      assertions: without(now.body.assertions, was?.body.assertions ?? [], ({ identity }) => identity).filter(
        ({ fault }) => !fault || fault === 'conditional',
      ),
      words: [...now.vocabulary].filter((text) => !was?.vocabulary.has(text)),
    }));
  const byAssertion = indexBy(gains, ({ assertions }) => assertions.map(({ identity }) => identity));
  const byWord = indexBy(gains, ({ words }) => words);
  const holding = (values: string[]) =>
    values
      .slice(0, 9)
      .flatMap((value) => byWord.get(value)?.slice(0, MAX_CANDIDATES) ?? [])
      .map(({ now }) => now)
      .filter(({ vocabulary }) => values.every((value) => vocabulary.has(value)));

  /** The test that now has this assertion, as it was or as a row of its table. */
  function holderOf(
    { identity, subject, expected }: Body['assertions'][number],
    except?: Version,
  ): Version | undefined {
    const same = byAssertion.get(identity)?.find(({ now }) => now !== except)?.now;
    if (same) return same;
    const names = subject.filter((text) => /^[A-Za-z_]/.test(text));
    return holding(valuesOf([...subject, ...expected])).find(
      (now) =>
        now !== except &&
        isTabled(now) &&
        now.body.assertions.length > 0 &&
        names.some((name) => now.vocabulary.has(name)),
    );
  }

  return {
    apartFrom: (except: Version): Omit<Elsewhere, 'namesGoneCode'> => ({
      hasAssertion: (assertion) => holderOf(assertion, except) !== undefined,
      hasValues: (values) => holding(values).some((now) => now !== except),
    }),
    /** The test that this one was merged or folded into, or one of those that it was split into. */
    absorberOf({ body }: Version): Version | undefined {
      const rows = body.tables.flatMap((table) => table ?? []).map(({ cells }) => valuesOf(cells));
      const holders =
        rows.length > 0
          ? rows.map((values) => holding(values.length > 2 ? values.slice(1) : values)[0])
          : body.assertions
              .filter(({ incidental, expected }) => !incidental && expected.join() !== 'nil')
              .map((each) => holderOf(each));
      // A table that is still one table is compared with it.
      const isOneTable =
        rows.length > 0 &&
        new Set(holders).size === 1 &&
        holders[0] &&
        isTabled(holders[0]) &&
        holders[0].body.tables.flat().length === rows.length;
      return holders.every(Boolean) && !isOneTable ? holders[0] : undefined;
    },
  };
}

/** An `only` on a new test silences the old ones beside it. */
function focused(fresh: Set<Test>, pairs: [Test, Test][], read: Reader): Located[] {
  const hadTests = new Set(pairs.map(([, now]) => now.suite));
  return [...fresh].flatMap((test) => {
    const only = hadTests.has(test.suite) && read(test).body.skips.find(({ cause }) => cause === 'only');
    return only
      ? [
          {
            file: test.suite.path,
            kind: 'skipped',
            cause: 'only',
            line: only.line,
            name: test.name,
            now: only.text,
          } as const,
        ]
      : [];
  });
}

/** A build tag keeps all of a file's tests out of an ordinary run. */
function unbuilt({ path, before, after }: SuiteChange): Located[] {
  const pattern = after?.language.fileMarker;
  const marker = pattern?.exec(after?.source ?? '');
  if (
    !marker ||
    !before?.tests[0] ||
    pattern?.test(before.source) ||
    PLATFORM.test(marker[0]) ||
    /^\S+ !\w+\s*$/.test(marker[0])
  )
    return [];
  const line = marker.input.slice(0, marker.index).split('\n').length;
  return [{ file: path, kind: 'skipped', cause: 'skip', line, name: before.tests[0].name, now: marker[0] }];
}

function removals(removed: Test[], suites: SuiteChange[]): Located[] {
  const byFile = indexBy(removed, ({ suite }) => [suite.path]);
  return suites.flatMap(({ path: file, before, after }): Located[] => {
    const tests = byFile.get(file) ?? [];
    if (tests.length === 0) return [];
    if (!after && tests.length > 1 && tests.length === before?.tests.length) {
      return [
        {
          file,
          kind: 'removed',
          cause: 'file_deleted',
          line: 1,
          name: tests
            .slice(0, 9)
            .map(({ name }) => name)
            .join(', '),
        },
      ];
    }
    // A test that lost its annotation or its prefix is still there, as a plain function.
    const functions = new Map(
      [...(after?.definitions ?? [])].map(([, { body, line }]) => [spell(body).join(' '), line]),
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
