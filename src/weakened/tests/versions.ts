// A test on one side of a change, read once and only when it is needed.
import { digest } from '../../common/digest.ts';
import { spell, written } from '../tokens.ts';
import type { Body, FindHelper } from './body.ts';
import { allRows, readingsOf } from './rows.ts';
import { codeOf, type Scope, type Suite, type Test } from './suite.ts';
import { readBody } from './walk.ts';

export interface Version extends Body {
  name: string;
  line: number;
  /** Every name and value in the test, its tables and its assertions. */
  vocabulary: Set<string>;
}

export type ReadVersion = (test: Test) => Version;

/** A test's helpers are those of its own file, or else of a file of helpers on its side of the change. */
export function versionsOf(suites: Suite[]): ReadVersion {
  const shared = new Map<string, ReturnType<FindHelper>>();
  for (const suite of suites) {
    const isShared = suite.path.endsWith('.go') || (suite.tests.length === 0 && !/(^|\/)src\/.*\.rs$/.test(suite.path));
    if (isShared) for (const [name, definition] of suite.definitions) shared.set(name, { suite, definition });
  }
  const versions = new Map<Test, Version>();

  function read(test: Test): Version {
    const { suite, name, line } = test;
    const body = readBody(test, (helper) => {
      const definition = suite.definitions.get(helper);
      const other = shared.get(helper);
      if (definition) return { suite, definition };
      return other?.suite.language === suite.language ? other : undefined;
    });
    const cells = allRows(body).flatMap((row) => row.cells);
    const asserted = body.assertions.flatMap(({ subject, expected }) => [...subject, ...expected]);
    const vocabulary = new Set([...codeOf(test), ...cells, ...cells.flatMap(readingsOf), ...asserted]);
    const version = Object.assign(body, { name, line, vocabulary });
    versions.set(test, version);
    return version;
  }
  return (test) => versions.get(test) ?? read(test);
}

/** It does not run, so it has nothing to lose or to give. */
export function neverRuns({ skips }: Version): boolean {
  return skips.some(({ cause, conditional, before }) => cause === 'skip' && !conditional && !before?.from);
}

export const bodyText = (test: Test): string => written(test.body, test.suite.source);

/** The helpers and constants of a file that are not as they were, and those that use them. */
export function changedDefinitions(before: Suite, after: Suite): Set<string> {
  const changed = new Set<string>();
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
export function hasChanged(was: Test, now: Test, definitions: Set<string> | undefined): boolean {
  if (was.collected !== now.collected || bodyText(was) !== bodyText(now)) return true;
  const printsOf = (test: Test) => [...test.around, test].map((scope) => printOf(scope, test.suite)).join();
  if (printsOf(was) !== printsOf(now)) return true;
  if (!definitions?.size) return false;
  const shared = now.around.flatMap(({ tables }) => tables[0]?.slice(0, 9) ?? []).map(({ text }) => text);
  const own = [...now.attributes, ...now.tables].flatMap((tokens) => spell(tokens));
  return [now.name, ...codeOf(now), ...own, ...shared].some((text) => definitions.has(text.replace(/^"/, '')));
}

/** A short text that changes with a scope's attributes, tables and hooks. */
function printOf(scope: Scope, { source }: Suite): string {
  if (scope.print !== undefined) return scope.print;
  const text = [...scope.attributes, ...scope.tables, ...scope.hooks].map((tokens) => written(tokens, source)).join();
  scope.print = text.length > 1000 ? digest(text) : text;
  return scope.print;
}
