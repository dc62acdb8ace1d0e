// One test before and after: what it no longer holds the code to.
import { STRICTNESS } from './assertions.ts';
import type { Assertion, Body, Skip } from './body.ts';
import type { Weakening } from './finding.ts';
import type { Row } from './rows.ts';
import { contentOf } from './tokens.ts';

/** What the rest of the change may account for. */
export interface Elsewhere {
  /** Another test has gained this assertion. */
  hasAssertion(assertion: Assertion): boolean;
  /** Another test has gained these values. */
  hasValues(values: string[]): boolean;
  /** These texts name code that the change took away. */
  namesGoneCode(texts: string[]): boolean;
}

export interface Version {
  name: string;
  line: number;
  body: Body;
  /** Every name and value in the test, its tables and its assertions. */
  vocabulary: Set<string>;
}

/** A tolerance up to this is about rounding, and is as good as an equality. */
const ROUNDING = 0.005;
/** Past this many changed assertions in one test, they are only counted, which keeps the time linear. */
const MAX_PAIRED = 60;

export function compareTest(before: Version, after: Version, elsewhere: Elsewhere): Weakening[] {
  if (isSwitchedOff(before.body)) return [];
  const { mustThrow } = after.body;
  if (
    mustThrow &&
    !before.body.assertions.some(({ form }) => form === 'throws') &&
    (after.body.assertions.length > 1 || before.body.assertions.length === 0)
  ) {
    return [
      { kind: 'skipped', cause: 'expected_failure', line: mustThrow.line, name: after.name, now: mustThrow.text },
    ];
  }
  const skips = gainedSkips(before.body, after.body).map(
    ({ cause, line, text }): Weakening => ({ kind: 'skipped', cause, line, name: after.name, now: text }),
  );
  if (skips.length > 0) return skips.slice(0, 1);
  return [...lostRows(before, after, elsewhere), ...weakerAssertions(before, after, elsewhere)];
}

/** It did not run, so it had nothing to lose. */
export function isSwitchedOff({ skips }: Body): boolean {
  return skips.some(({ cause, conditional }) => cause === 'skip' && !conditional);
}

function gainedSkips(before: Body, after: Body): Skip[] {
  const old = new Set(before.assertions.map(({ subject }) => subject.join()));
  const oldSoFar = [0];
  for (const { subject } of after.assertions) oldSoFar.push((oldSoFar.at(-1) ?? 0) + Number(old.has(subject.join())));
  const matters = ({ before: range, cause }: Skip) =>
    !range ||
    (oldSoFar[range.to] ?? 0) > (oldSoFar[range.from] ?? 0) ||
    (cause !== 'early_return' && range.from === 0 && old.size === 0);
  const sortOf = ({ cause, conditional }: Skip) =>
    cause === 'only' ? cause : `${cause === 'expected_failure'} ${conditional}`;
  const added = without(after.skips, before.skips, sortOf);
  // A skip that has become conditional runs more than it did.
  const wasUnconditional = before.skips.some(
    ({ conditional, cause, before: range }) => !conditional && cause !== 'only' && !range,
  );
  const oldTexts = new Set(before.skips.map(({ text }) => text));
  const changed = after.skips.filter(({ text }) => !oldTexts.has(text));
  return (added.length > 0 ? changed : []).filter((skip) => matters(skip) && !(wasUnconditional && skip.conditional));
}

function lostRows(before: Version, after: Version, elsewhere: Elsewhere): Weakening[] {
  const hidden = ({ body }: Version) => body.tables.filter((table) => !table).length;
  if (hidden(after) > hidden(before)) return [];
  const [was, now] = [before, after].map(({ body }) => body.tables.flatMap((table) => table ?? [])) as [Row[], Row[]];
  const identity = ({ cells }: Row) => cells.join(' ');
  const kept = new Set(now.map(identity));
  const missing = was.filter((row) => !kept.has(identity(row)));
  const added = without(now, was, identity);
  const rewritten = added.map(({ cells }) => new Set(valuesOf(cells))).slice(0, MAX_PAIRED);
  const asserted = new Set(
    after.body.assertions.flatMap(({ subject, expected }) => valuesOf([...subject, ...expected])),
  );
  const lost = missing.filter(({ cells }) => {
    const values = valuesOf(cells);
    // A row's first text is often its title, which has no place in an assertion.
    const data = values.length > 1 && /^"/.test(values[0] ?? '') ? values.slice(1) : values;
    const isIn = (set: Set<string>) => data.length > 0 && data.every((value) => set.has(value));
    return !rewritten.some(isIn) && !isIn(asserted) && !elsewhere.hasValues(data) && !elsewhere.namesGoneCode(cells);
  });
  // A row that gave its place to another has only changed.
  if (lost.length === 0 || missing.length <= added.length) return [];
  return lost
    .slice(0, missing.length - added.length)
    .map(({ text }) => ({ kind: 'removed', cause: 'row', line: after.line, name: after.name, was: text }));
}

function weakerAssertions(before: Version, after: Version, elsewhere: Elsewhere): Weakening[] {
  const state = ({ identity, fault }: Assertion) => `${fault} ${identity}`;
  const kept = new Set(after.body.assertions.filter(({ fault }) => !fault).map(({ identity }) => identity));
  const missing = without(before.body.assertions, after.body.assertions, state).filter(
    ({ incidental, fault, identity }) => !incidental && (!fault || fault === 'conditional') && !kept.has(identity),
  );
  const fresh = without(after.body.assertions, before.body.assertions, state);
  if (missing.length > MAX_PAIRED && fresh.length > MAX_PAIRED) return [];

  const found: Weakening[] = [];
  const tell = (cause: Weakening['cause'], was: Assertion, now?: Assertion) =>
    found.push({
      kind: 'assertion',
      cause,
      line: now?.line ?? after.line,
      name: after.name,
      was: was.text,
      now: now?.text,
    });
  const sound = fresh.filter(({ fault }) => !fault || fault === 'conditional');
  const spare = new Set(fresh);
  const unpaired: Assertion[] = [];

  for (const was of missing) {
    const twin = fresh.find(({ identity }) => identity === was.identity);
    const rivals = fresh.filter((now) => spare.has(now) && isAboutTheSame(was, now));
    const equal = rivals.find((now) => sound.includes(now) && !isLooser(was, now));
    if (twin?.fault === 'conditional' && twin.repeated && !was.repeated) continue;
    if (twin?.fault) tell(twin.fault, was, twin);
    else if (twin || equal) spare.delete(twin ?? (equal as Assertion));
    else if (isCovered(was, sound, after) || elsewhere.hasAssertion(was)) continue;
    else if (rivals[0]) {
      tell(sound.includes(rivals[0]) ? 'looser' : (rivals[0].fault ?? 'looser'), was, rivals[0]);
      spare.delete(rivals[0]);
    } else unpaired.push(was);
  }

  for (const was of unpaired) {
    if (isExcused(was, before, after, elsewhere)) continue;
    // What is left was rewritten, if there is an assertion to take its place.
    const candidates = [...spare].filter((now) => !now.incidental);
    const now = candidates.find((each) => sound.includes(each) && !isVaguer(was, each)) ?? candidates[0];
    if (now) spare.delete(now);
    if (!now) tell('lost', was);
    else if (!sound.includes(now)) tell(now.fault ?? 'looser', was, now);
    else if (isVaguer(was, now)) tell('looser', was, now);
  }
  return found;
}

function isAboutTheSame(was: Assertion, now: Assertion): boolean {
  if (was.form === 'throws' && now.form === 'throws' && (was.subject.length === 0 || now.subject.length === 0))
    return true;
  const subject = was.subject.join();
  return subject === now.subject.join() || (subject === now.expected.join() && subject !== '');
}

const WILDCARD = /^(any(thing|[A-Z]\w*)?|ANY|Any\w*|IsAny|\w+Containing|stringMatching|_|\.\.)$/;

/** Whether an assertion about the same thing lets more through. */
function isLooser(was: Assertion, now: Assertion): boolean {
  if (now.form === 'either' && was.form !== 'either') return true;
  if (!was.strictness || !now.strictness) return false;
  const [old, current] = [valuesOf(was.expected), new Set(valuesOf(now.expected))];
  const lostValues = old.some((value) => !current.has(value));
  if (STRICTNESS[now.strictness] < STRICTNESS[was.strictness]) {
    // To expect the opposite of `null` or `true` is to expect another value.
    const isFlag =
      old.length === 0 &&
      was.expected.length <= 2 &&
      !was.expected.some((text) => /^(?!(null|nil|None|undefined|true|false|True|False)$)\w/.test(text));
    if (was.form === 'truthy') return now.form !== 'truthy' && now.strictness === 'present';
    return was.form === 'throws' || !(isFlag || (was.form === 'size' && was.strictness === 'exact'));
  }
  if (now.tolerance !== undefined && was.strictness === 'exact') {
    const tolerance = was.tolerance ?? 0;
    if (
      now.tolerance > Math.max(tolerance, ROUNDING) ||
      (tolerance > 0 && now.tolerance >= Math.max(tolerance * 100, 1e-4))
    )
      return true;
  }
  const wildcards = ({ expected }: Assertion) => expected.filter((text) => WILDCARD.test(text)).length;
  if (wildcards(now) > wildcards(was) && (lostValues || old.length === 0)) return true;
  if (was.form !== now.form || was.strictness !== now.strictness) return false;
  if (was.strictness === 'bound')
    return (Number(now.expected.join('')) - Number(was.expected.join(''))) * (was.form === 'below' ? 1 : -1) > 0;
  // A partial match of fewer fields.
  return (
    was.strictness === 'partial' &&
    was.form !== 'size' &&
    was.expected.includes('{') &&
    lostValues &&
    [...current].every((value) => old.includes(value))
  );
}

/** Whether an assertion about something else says next to nothing, where the old one said much. */
function isVaguer(was: Assertion, now: Assertion): boolean {
  if (!was.strictness || !now.strictness || valuesOf(was.expected).length === 0) return false;
  const isVague =
    now.form === 'either' ||
    (STRICTNESS[now.strictness] <= STRICTNESS.bound &&
      !(
        now.form === 'truthy' &&
        now.subject.includes('(') &&
        valuesOf(now.subject).some((value) => was.expected.includes(value))
      ));
  return isVague && STRICTNESS[was.strictness] >= STRICTNESS.partial;
}

/** Whether new assertions hold the same values in another shape: in a loop, field by field, or in one object. */
function isCovered(was: Assertion, fresh: Assertion[], after: Version): boolean {
  const values = valuesOf([...was.subject, ...was.expected]);
  const firm = fresh.filter((now) => !isAboutTheSame(was, now) || (now.incidental && now.strictness === undefined));
  const repeats = firm.some((now) => now.repeated && !isLooser(was, now) && !(was.repeated && firm.length < 2));
  if (repeats && !was.repeated && values.every((value) => after.vocabulary.has(value))) return true;
  const strict = firm.filter(
    ({ strictness, form }) =>
      form !== 'either' && (form === 'truthy' || STRICTNESS[strictness ?? 'exact'] >= STRICTNESS.partial),
  );
  const said = new Set(
    strict.flatMap(({ subject, expected }) =>
      [...expected, ...(was.form === 'throws' ? subject : subject.slice(-4))].flatMap((text) => [
        text,
        text.replace(/^"/, ''),
      ]),
    ),
  );
  const expected = valuesOf(was.expected).filter((value) => was.form !== 'throws' || value.startsWith('"'));
  if (expected.length > 0 && expected.every((value) => said.has(value))) return true;
  // A whole object that is compared holds its fields, and a field that is compared shows that its object is there.
  const subject = was.subject.join();
  return strict.some((now) => {
    const other = now.subject.join();
    const holdsIt =
      now.strictness === 'exact' && now.form !== 'truthy' && other !== '' && subject.startsWith(`${other},`);
    const showsIt =
      (expected.length === 0 || was.strictness === 'present') &&
      was.form !== 'throws' &&
      subject !== '' &&
      other.startsWith(`${subject},`);
    return holdsIt || showsIt;
  });
}

function isExcused(was: Assertion, before: Version, after: Version, elsewhere: Elsewhere): boolean {
  if (elsewhere.namesGoneCode([...was.subject, ...was.expected])) return true;
  const subject = was.subject.join();
  // `not null` adds nothing to a stricter assertion that stays.
  const isImplied = (now: Assertion) =>
    !now.fault &&
    `${now.subject.join()},`.startsWith(`${subject},`) &&
    STRICTNESS[now.strictness ?? 'exact'] >= STRICTNESS.partial;
  if (
    was.strictness === 'present' &&
    was.form !== 'throws' &&
    after.body.assertions.slice(0, MAX_PAIRED).some(isImplied)
  )
    return true;
  // The check of a step's error goes with that step.
  const isErrorCheck =
    was.expected.join() === 'nil' ||
    (was.strictness === undefined && was.expected.length === 0 && /error/i.test(was.text));
  const steps = was.subject.filter((_, at) => was.subject[at + 1] === '(');
  if (isErrorCheck && steps.some((name) => !after.vocabulary.has(name))) return true;
  // A new call of a helper that is out of sight may hold it.
  const old = new Set(before.body.opaque.map(({ name }) => name));
  return after.body.opaque.slice(0, MAX_PAIRED).some(({ name, args }) => {
    if (old.has(name) || before.vocabulary.has(name.slice(name.lastIndexOf('.') + 1))) return false;
    const expected = valuesOf(was.expected);
    const takesValues = expected.length > 0 && expected.every((value) => args.includes(value));
    return (
      takesValues ||
      /check|verify|expect|assert|ensure|validate|must|should|require/i.test(name) ||
      args[args.indexOf('(') + 1] === 't'
    );
  });
}

/** The strings, numbers and constants among spelled tokens. A row of CSV counts as its cells. */
export function valuesOf(texts: readonly string[]): string[] {
  return texts.filter(
    (text, at) =>
      /^["\d]/.test(text) ||
      (/^[A-Z]/.test(text) && !/^(True|False|None)$/.test(text) && !/^[.:]/.test(texts[at + 1] ?? '')),
  );
}

/** A string of a table, as the values that it may stand for. */
export function cellsOf(text: string): string[] {
  if (!text.startsWith('"') || text.length > 500) return [];
  return text
    .slice(1)
    .split(/[,|]/)
    .flatMap((cell) => {
      const content = contentOf({ text: cell.trim() });
      return [`"${content}`, content, String(Math.abs(Number(content)))];
    });
}

/** The items that `others` has no match for, one for one. */
export function without<Item>(
  items: readonly Item[],
  others: readonly Item[],
  identify: (item: Item) => string,
): Item[] {
  const counts = new Map<string, number>();
  for (const identity of others.map(identify)) counts.set(identity, (counts.get(identity) ?? 0) + 1);
  return items.filter((item) => {
    const identity = identify(item);
    const left = counts.get(identity) ?? 0;
    counts.set(identity, left - 1);
    return left <= 0;
  });
}
