// What the new and the changed tests have that they had not: where assertions, rows and whole tests may have moved.
import { indexBy, unmatched } from '../pairs.ts';
import { type Assertion, isFirm, isSound } from './body.ts';
import { allRows, dataOfRow, valuesAmong } from './rows.ts';
import { neverRuns, type Version } from './versions.ts';

export interface Gains {
  /** Another test that now has this assertion, as it was or as a row of its table. */
  holderOf(assertion: Assertion, except?: Version): Version | undefined;
  /** Another test that now has all of these values. */
  holderOfValues(values: string[], except?: Version): Version | undefined;
  /** The test that this one was merged or folded into, or one of those that it was split into. */
  absorberOf(test: Version): Version | undefined;
}

const MAX_CANDIDATES = 30;

export function gainsOf(versions: { was?: Version; now: Version }[]): Gains {
  const running = versions.filter(({ now }) => !neverRuns(now));
  const byAssertion = indexBy(running, ({ was, now }) => {
    const sound = now.assertions.filter(isSound);
    return unmatched(sound, was?.assertions ?? [], ({ identity }) => identity).map(({ identity }) => identity);
  });
  const byWord = indexBy(running, ({ was, now }) => [...now.vocabulary].filter((text) => !was?.vocabulary.has(text)));

  function holders(values: string[], except?: Version): Version[] {
    const candidates = values.slice(0, 9).flatMap((value) => byWord.get(value)?.slice(0, MAX_CANDIDATES) ?? []);
    return candidates
      .map(({ now }) => now)
      .filter((now) => now !== except && values.every((value) => now.vocabulary.has(value)));
  }

  function holderOf(was: Assertion, except?: Version): Version | undefined {
    const { identity, subject, expected } = was;
    const isAsStrict = (now: Assertion) => !now.incidental && (isFirm(now) || !isFirm(was)) && isSound(now);
    const same = byAssertion
      .get(identity)
      ?.slice(0, MAX_CANDIDATES)
      .find(({ now }) => now !== except);
    if (same) return same.now;
    const names = subject.filter((text) => /^[A-Za-z_]/.test(text));
    return holders(valuesAmong([...subject, ...expected]), except).find(
      ({ tables, assertions, vocabulary }) =>
        tables.length > 0 &&
        assertions.slice(0, MAX_CANDIDATES).some(isAsStrict) &&
        names.some((name) => vocabulary.has(name)),
    );
  }

  function absorberOf(test: Version): Version | undefined {
    const rows = allRows(test);
    const own = test.assertions.filter(({ incidental, expected }) => !incidental && expected.join() !== 'nil');
    const found = rows.length > 0 ? rows.map((row) => holders(dataOfRow(row))[0]) : own.map((each) => holderOf(each));
    const [first] = found;
    // A table that is still one table is compared with it.
    const isSameTable = first && rows.length > 0 && allRows(first).length === rows.length;
    return found.every(Boolean) && !isSameTable ? first : undefined;
  }

  return { holderOf, holderOfValues: (values, except) => holders(values, except)[0], absorberOf };
}
