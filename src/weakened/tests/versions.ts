// A test on one side of a change, read once and only when it is needed.
import { spell, written } from '../tokens.ts';
import type { Body, FindHelper } from './body.ts';
import { allRows, cellsOfLine } from './rows.ts';
import { codeOf, type Suite, type Test } from './suite.ts';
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
    const vocabulary = new Set([...codeOf(test), ...cells, ...cells.flatMap(cellsOfLine), ...asserted]);
    const version = { ...body, name, line, vocabulary };
    versions.set(test, version);
    return version;
  }
  return (test) => versions.get(test) ?? read(test);
}

/** It does not run, so it has nothing to lose or to give. */
export function isSwitchedOff({ skips }: Version): boolean {
  return skips.some(({ cause, conditional, before }) => cause === 'skip' && !conditional && !before?.from);
}

export const sourceOf = (test: Test): string => written(test.body, test.suite.source);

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
  if (was.collected !== now.collected || sourceOf(was) !== sourceOf(now)) return true;
  const settingsOf = (test: Test) =>
    [...test.around, test].flatMap(({ attributes, tables, hooks }) => [...attributes, ...tables, ...hooks]);
  const [old, current] = [settingsOf(was), settingsOf(now)];
  if (old.length !== current.length) return true;
  if (old.some((tokens, at) => written(tokens, was.suite.source) !== written(current[at] ?? [], now.suite.source)))
    return true;
  if (!definitions?.size) return false;
  const named = [...now.attributes, ...now.tables, ...now.around.flatMap(({ tables }) => tables)].flatMap((tokens) =>
    spell(tokens),
  );
  return [now.name, ...codeOf(now), ...named].some((text) => definitions.has(text.replace(/^"/, '')));
}
