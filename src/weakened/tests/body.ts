// What a test does: its assertions, the ways in which it may not reach them, and the rows of its tables.
import type { Cause } from '../finding.ts';
import { PLATFORM } from '../languages.ts';
import { spell, type Token, written } from '../tokens.ts';
import { type Expectation, expectationsOfCondition, STRICTNESS, thrown } from './expectations.ts';
import { type Bindings, isConstant, spellResolved, type Use } from './locals.ts';
import { allRows, rowOf, type Table } from './rows.ts';
import type { Definition, Suite, Test } from './suite.ts';

export interface Body {
  assertions: Assertion[];
  skips: Skip[];
  tables: Table[];
  /** The attribute that expects the whole test to throw, as a failed assertion does. */
  mustThrow?: Assertion;
  /** There was more to it than we read, so what seems to be missing may not be. */
  partial?: boolean;
  /** Statements that call what we cannot see into, and that may assert. */
  unseenCalls: { name: string; texts: string[] }[];
}

export interface Assertion extends Omit<Expectation, 'subject' | 'expected'> {
  /** Spelled out, with local names replaced by their values. */
  subject: string[];
  expected: string[];
  /** The same for two assertions that say the same. */
  identity: string;
  line: number;
  text: string;
  /** Why it may be unable to fail. */
  fault?: Exclude<Cause<'assertion'>, 'lost' | 'looser'>;
  /** Both sides come from the same expression. That is fair in a test of equality or of caching. */
  mirrors: boolean;
  /** It is part of setting up: it may stand in for another assertion, but is not missed when it goes. */
  incidental?: boolean;
  /** How many other statements came before it. The same words after another step say something else. */
  step: number;
  /** It runs once for each row of a table. */
  repeated?: boolean;
}

export interface Skip {
  cause: Cause<'skipped'>;
  line: number;
  text: string;
  conditional: boolean;
  /** The test, suite or class that it is on; empty for the file. */
  owner?: string;
  /** The assertions that it comes before, as a range. */
  before?: { from: number; to?: number };
  /** The one row that it is for, spelled out. */
  row?: string[];
}

export type FindHelper = (name: string) => { suite: Suite; definition: Definition } | undefined;

/** The reading of one test. */
interface Reading {
  test: Test;
  body: Body;
  findHelper: FindHelper;
  /** The functions that the test itself defines. */
  inner: Map<string, Definition>;
  uses?: Map<string, Use>;
  steps: number;
  /** How deep the block being read is. */
  depth: number;
}

/** Where a statement stands. */
export interface Place {
  reading: Reading;
  suite: Suite;
  bindings: Bindings;
  /** The nearest condition around it that may be false on any platform. */
  guard?: Token[];
  /** A condition around it asks for a platform, or repeats what was just asserted. */
  excused?: boolean;
  swallowed?: boolean;
  incidental?: boolean;
  repeated?: boolean;
  /** The line of the test that led into a helper, and how many helpers deep. */
  caller?: { line: number; depth: number };
}

/** Whether it can fail the test. */
export function isSound({ fault }: Assertion): boolean {
  return !fault || fault === 'conditional';
}

/** Whether it names what it expects, rather than a bound or mere presence. */
export function isFirm({ strictness = 'exact', form }: Assertion): boolean {
  return form !== 'either' && STRICTNESS[strictness] >= STRICTNESS.partial;
}

export function addAssertions(expectations: Expectation[], tokens: Token[], place: Place): void {
  const { reading, suite, bindings, incidental, repeated } = place;
  for (const { subject: left, expected: right, strictness, form, tolerance } of expectations) {
    const [isLeftFixed, isRightFixed] = [left, right].map((side) => form !== 'throws' && isConstant(side, bindings));
    // Libraries differ on which side comes first.
    const isSwapped = isLeftFixed && !isRightFixed && (strictness === 'exact' || strictness === 'present');
    const subject = spellResolved(isSwapped ? right : left, bindings);
    const expected = spellResolved(isSwapped ? left : right, bindings);
    const mirrors = strictness === 'exact' && subject.join() === expected.join();
    const isFixed = isLeftFixed && isRightFixed && strictness !== undefined && left.length > 0;
    const isTautology = isFixed || (mirrors && spell(left).join() === spell(right).join() && form !== 'throws');
    reading.body.assertions.push({
      strictness,
      form,
      tolerance,
      subject,
      expected,
      identity: [...subject, strictness, form, tolerance, ...expected].join(' '),
      line: (suite === reading.test.suite ? tokens[0]?.line : place.caller?.line) ?? reading.test.line,
      text: written(tokens, suite.source),
      fault: isTautology ? 'tautology' : place.swallowed ? 'swallowed' : place.guard && 'conditional',
      mirrors,
      incidental,
      repeated,
      step: reading.steps,
    });
  }
}

/** `condition` is the skip's own, as in `assumeTrue(condition)`. */
export function addSkip(cause: Cause<'skipped'>, tokens: Token[], place: Place, condition: Token[] = []): void {
  const { reading, suite, guard, caller } = place;
  if (place.excused || isPlatform(condition, place)) return;
  reading.body.skips.push({
    cause,
    line: caller?.line ?? tokens[0]?.line ?? reading.test.line,
    text: `${guard ? `if ${written(guard, suite.source)}: ` : ''}${written(tokens, suite.source)}`,
    conditional:
      guard !== undefined || condition.some(({ kind, text }) => kind === 'word' && !/^(true|false)$/.test(text)),
    before: caller ? undefined : { from: reading.body.assertions.length },
  });
}

/** The place inside an `if`. */
export function under(condition: Token[], place: Place): Place {
  const [expectation] = expectationsOfCondition(condition, true, false);
  const subject = spellResolved(expectation?.subject ?? [], place.bindings).join();
  // To ask what was just asserted only tells the compiler what is known.
  const isAsserted = place.reading.body.assertions
    .slice(-5)
    .some((each) => !each.fault && each.subject.join() === subject);
  return isAsserted || isPlatform(condition, place) ? { ...place, excused: true } : { ...place, guard: condition };
}

function isPlatform(condition: Token[], { suite, bindings }: Place): boolean {
  const texts = spellResolved(condition, bindings);
  const named = texts.flatMap((text) => spell(suite.definitions.get(text)?.body.slice(0, 20) ?? []));
  // What a reason says of a platform is no condition.
  return PLATFORM.test([...texts, ...named].filter((text) => !/^"(?!(os|sys|platform)\.)/.test(text)).join(' '));
}

const CONDITIONAL =
  /\b(if|(skip|run)_?(if|unless)|cfg\w*|(en|dis)abled\w+|importorskip) \((?! (true|false)\b)| \? |^skip : (?!true|")/i;

/** Reads a decorator, an annotation, an attribute or a modifier of the test, or of what is around it. */
export function addAttribute(attribute: Token[], owner: string, place: Place): void {
  const { reading, suite } = place;
  const { body } = reading;
  const { markers, throws, row, table } = suite.language;
  const spelled = spell(attribute).join(' ');
  if (throws?.test(spelled)) {
    addAssertions([thrown([], [attribute.slice(1)])], attribute, place);
    body.mustThrow = body.assertions.at(-1);
  }
  const causeOf = (text: string) => markers.find(([pattern]) => pattern.test(text))?.[1];
  const cause = causeOf(spelled);
  if (!cause || isPlatform(attribute, place)) return;
  const line = attribute[0]?.line ?? reading.test.line;
  if (!row?.test(spelled) && !table?.test(spelled)) {
    body.skips.push({
      cause,
      line,
      owner,
      text: written(attribute, suite.source),
      conditional: CONDITIONAL.test(spelled),
    });
    return;
  }
  const rows = row?.test(spelled) ? [rowOf(attribute.at(-1)?.inner ?? [], suite)] : allRows(body);
  for (const { cells, text, line: rowLine } of rows) {
    const own = causeOf(cells.join(' '));
    if (own) body.skips.push({ cause: own, line: rowLine, text, conditional: true, row: cells });
  }
}
