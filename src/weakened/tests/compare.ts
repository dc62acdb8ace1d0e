// One test before and after: what it no longer holds the code to.
import type { Weakening } from '../finding.ts';
import { unmatched } from '../pairs.ts';
import type { Skip } from './body.ts';
import type { Gains } from './gains.ts';
import type { GoneCode } from './gone.ts';
import { weakerAssertions } from './looser.ts';
import { allRows, dataOfRow, type Row, valuesAmong } from './rows.ts';
import { neverRuns, type Version } from './versions.ts';

/** A test's two versions, and what the rest of the change may account for. */
export interface Comparison {
  before: Version;
  after: Version;
  gains: Gains;
  gone: GoneCode;
}

/** Rows beyond this many are not searched for a rewritten one, which keeps the time linear. */
const MAX_SEARCHED = 60;

export function compareTest(comparison: Comparison): Weakening[] {
  const { before, after } = comparison;
  if (neverRuns(before)) return [];
  const skip = before.partial ? undefined : (gainedFailure(before, after) ?? gainedSkip(before, after));
  if (skip)
    return [{ kind: 'skipped', cause: skip.cause, line: skip.line, name: skip.owner ?? after.name, now: skip.text }];
  if (before.partial || after.partial) return [];
  return [...lostRows(comparison), ...weakerAssertions(comparison)];
}

/** A test that must now throw, and still has its assertions, passes when one of them fails. */
function gainedFailure(before: Version, { mustThrow, assertions }: Version): Skip | undefined {
  if (!mustThrow || before.assertions.some(({ form }) => form === 'throws')) return undefined;
  const isRewritten = assertions.length === 1 && before.assertions.length > 0;
  return isRewritten
    ? undefined
    : { cause: 'expected_failure', line: mustThrow.line, text: mustThrow.text, conditional: false };
}

function gainedSkip(before: Version, after: Version): Skip | undefined {
  if (after.skips.length === 0) return undefined;
  const subjects = new Set(before.assertions.map(({ subject }) => subject.join()));
  const oldSoFar = [0];
  for (const { subject } of after.assertions)
    oldSoFar.push((oldSoFar.at(-1) ?? 0) + Number(subjects.has(subject.join())));
  const oldRows = allRows(before)
    .slice(0, MAX_SEARCHED)
    .map(({ cells }) => valuesAmong(cells));

  /** Whether it stands before something that the test already had. */
  function matters({ before: range, row, cause }: Skip): boolean {
    if (row) return oldRows.some((values) => values.length > 0 && values.every((value) => row.includes(value)));
    if (!range) return true;
    const { from, to = from } = range;
    const isWholeTest = cause !== 'early_return' && from === 0 && to === after.assertions.length;
    return isWholeTest || (oldSoFar[to] ?? 0) > (oldSoFar[from] ?? 0);
  }

  // A skip whose reason or spelling changed is the same skip.
  const sortOf = ({ cause, conditional }: Skip) => `${cause === 'early_return' ? 'skip' : cause} ${conditional}`;
  const textOf = ({ text }: Skip) => text;
  const added = unmatched(
    unmatched(after.skips, before.skips, textOf),
    unmatched(before.skips, after.skips, textOf),
    sortOf,
  );
  const always = new Set(
    before.skips.filter(({ conditional, before: range }) => !conditional && !range).map(({ cause }) => cause),
  );
  return added.find((skip) => matters(skip) && !always.has(skip.cause));
}

function lostRows({ before, after, gains, gone }: Comparison): Weakening[] {
  const tell = (texts: { was?: string; now?: string }): Weakening => ({
    kind: 'removed',
    cause: 'row',
    line: after.line,
    name: after.name,
    ...texts,
  });
  const unseen = ({ tables }: Version) => tables.filter(({ rows }) => !rows).length;
  if (unseen(after) > unseen(before)) return [];
  const [was, now] = [allRows(before), allRows(after)];
  const identityOf = ({ cells }: Row) => cells.join(' ');
  const kept = new Set(now.map(identityOf));
  const missing = was.filter((row) => !kept.has(identityOf(row)));
  const added = unmatched(now, was, identityOf);

  const filter = after.tables.find((table) => table.filter)?.filter;
  if (filter && was.length > 0 && added.length === 0 && !before.tables.some((table) => table.filter))
    return [tell({ now: filter })];
  // A row that gave its place to another has only changed.
  if (missing.length <= added.length) return [];

  const isUnrolled = after.tables.length < before.tables.length;
  const asserted = new Set(
    unmatched(after.assertions, before.assertions, ({ identity }) => identity).flatMap(({ subject, expected }) => [
      ...subject,
      ...expected,
    ]),
  );
  const homes = [
    isUnrolled ? after.vocabulary : asserted,
    ...added.slice(0, MAX_SEARCHED).map(({ cells }) => new Set(cells)),
  ];
  const lost = missing.filter((row) => {
    const data = dataOfRow(row);
    const isKept = data.length === 0 ? isUnrolled : homes.some((home) => data.every((value) => home.has(value)));
    return !isKept && !gains.holderOfValues(data, after) && !gone.isNamedIn(row.cells);
  });
  return lost.slice(0, missing.length - added.length).map(({ text }) => tell({ was: text }));
}
