// The assertions that a test lost, or that now let more through.
import type { Cause, Weakening } from '../finding.ts';
import { unmatched } from '../pairs.ts';
import { type Assertion, isFirm, isSound } from './body.ts';
import type { Comparison } from './compare.ts';
import { STRICTNESS } from './expectations.ts';
import { valuesAmong } from './rows.ts';
import type { Version } from './versions.ts';

/** A tolerance up to this is about rounding, and is as good as an equality. */
const ROUNDING = 0.005;
/** A test with more changed assertions than this was rewritten, and pairing them would take too long. */
const MAX_PAIRED = 60;
const WILDCARD = /^(any(thing|[A-Z]\w*)?|ANY|Any(thing|OfType)?|IsAny|\w+Containing|stringMatching|_|\.\.)$/;
const NOTHING = /^(null|nil|None|undefined|)$/;
const EMPTY = /^("|\[,\])$/;

/** Whether `part` is about a field, an item or a method of what `whole` is about. */
const isPartOf = (part: Assertion, whole: Assertion) =>
  whole.subject.length > 0 && part.subject.join().startsWith(`${whole.subject.join()},`);

export function weakerAssertions(comparison: Comparison): Weakening[] {
  const { after, gains } = comparison;
  const { missing, fresh } = differenceOf(comparison);
  if (missing.length * fresh.length > MAX_PAIRED ** 2) return [];

  const found: Weakening[] = [];
  const spare = new Set(fresh);
  const covering = new Set<Assertion>();
  function tell(cause: Cause<'assertion'>, was: Assertion, now?: Assertion): void {
    const texts = now?.text === was.text ? { now: now.text } : { was: was.text, now: now?.text };
    found.push({ kind: 'assertion', cause, line: now?.line ?? after.line, name: after.name, ...texts });
  }
  const causeOf = (was: Assertion, now: Assertion) =>
    (!standsFor(was, now) && now.fault) || (now.mirrors ? 'tautology' : 'looser');

  const unpaired = missing.filter((was) => {
    const twin = fresh.find(({ identity }) => identity === was.identity);
    const rivals = [...spare].filter((now) => isAboutTheSame(was, now));
    const standing = fresh.filter((now) => standsFor(was, now));
    const heir = twin ?? rivals.find((now) => standsFor(was, now) && !isLooser(was, now));
    if (heir) {
      if (twin?.fault && !standsFor(was, twin)) tell(twin.fault, was, twin);
      spare.delete(heir);
    } else if (isCovered(was, standing, after) || gains.holderOf(was, after)) {
      // A loop or an object that took in some assertions does not make up for those that it left out.
      for (const now of standing) if ((now.repeated && !was.repeated) || isPartOf(was, now)) covering.add(now);
      return false;
    } else if (rivals[0]) {
      tell(causeOf(was, rivals[0]), was, rivals[0]);
      spare.delete(rivals[0]);
    }
    return !heir && !rivals[0];
  });

  // What is left was rewritten, if there is an assertion to take its place.
  for (const was of unpaired.filter((each) => !isExcused(each, comparison))) {
    const candidates = [...spare].filter((now) => !now.incidental && !covering.has(now));
    const heir = candidates.find((now) => standsFor(was, now) && !isVaguer(was, now));
    const now = heir ?? candidates[0];
    if (now) spare.delete(now);
    if (!heir) tell(now ? causeOf(was, now) : 'lost', was, now);
  }
  return found;
}

/** The assertions that only one version has. One that is written as it was is the same, whatever its names hold now. */
function differenceOf({ before, after }: Comparison): { missing: Assertion[]; fresh: Assertion[] } {
  let [missing, fresh] = [before.assertions, after.assertions];
  for (const keyOf of [
    (each: Assertion) => `${each.fault} ${each.identity}`,
    (each: Assertion) => `${each.fault} ${each.mirrors} ${each.text}`,
  ]) {
    [missing, fresh] = [unmatched(missing, fresh, keyOf), unmatched(fresh, missing, keyOf)];
  }
  return { missing: missing.filter((each) => !each.incidental && isSound(each) && !isStillMade(each)), fresh };

  /** A copy of it, or the same one without its condition. */
  function isStillMade({ identity, fault }: Assertion): boolean {
    return fault === 'conditional' && fresh.slice(0, MAX_PAIRED).some((now) => !now.fault && now.identity === identity);
  }
}

/** Whether it is made as surely as the old one was. A table may choose its assertions by the row. */
function standsFor(was: Assertion, now: Assertion): boolean {
  const isByRow = now.repeated && (!was.repeated || now.identity !== was.identity);
  return !now.fault || (now.fault === 'conditional' && (was.fault === 'conditional' || isByRow === true));
}

function isAboutTheSame(was: Assertion, now: Assertion): boolean {
  const subject = was.subject.join();
  if (was.form === 'throws' && now.form === 'throws' && (subject === '' || now.subject.length === 0)) return true;
  return subject === now.subject.join() || (subject === now.expected.join() && subject !== '');
}

/** Whether an assertion about the same thing lets more through. */
function isLooser(was: Assertion, now: Assertion): boolean {
  if ((now.form === 'either' && was.form !== 'either') || (now.mirrors && !was.mirrors)) return true;
  if (!was.strictness || !now.strictness) return false;
  const [old, current] = [valuesAmong(was.expected), valuesAmong(now.expected)];
  const [oldSet, currentSet] = [new Set(old), new Set(current)];
  const hasLost = old.some((value) => !currentSet.has(value));
  const hasGained = current.some((value) => !oldSet.has(value));
  const step = STRICTNESS[now.strictness] - STRICTNESS[was.strictness];

  if (was.form === 'throws' && now.form === 'throws') {
    const named = new Set(was.expected);
    const takesMoreTypes = hasGained && !hasLost && old.length > 0 && now.expected[0] === '(';
    return (
      takesMoreTypes ||
      (step < 0 && now.strictness === 'present') ||
      (hasLost && now.expected.every((text) => named.has(text)))
    );
  }
  if (step < 0) return now.form === 'throws' ? hasLost : !isAnotherValue(was, now);
  if (isWiderTolerance(was.tolerance ?? 0, now.tolerance ?? 0)) return true;
  const wildcards = ({ expected }: Assertion) => expected.filter((text) => WILDCARD.test(text)).length;
  if (wildcards(now) > wildcards(was) && (hasLost || now.expected.length <= was.expected.length + 4)) return true;
  if (step > 0 || was.form !== now.form) return false;
  if (was.strictness === 'bound') {
    const rise = Number(now.expected.join('')) - Number(was.expected.join(''));
    return was.form === 'below' ? rise > 0 : rise < 0;
  }
  // A partial match of fewer fields.
  return was.strictness === 'partial' && was.expected.includes('{') && hasLost && !hasGained;
}

/** To expect something where nothing was expected, or plain truth for `true`, is no loosening. */
function isAnotherValue(was: Assertion, now: Assertion): boolean {
  if (was.form === 'truthy') return now.form === 'truthy' || now.strictness !== 'present';
  if (was.form === 'throws') return now.form === 'returns';
  const expected = was.expected.join();
  if (was.form === 'size') return was.strictness === 'exact';
  if (EMPTY.test(expected)) return now.expected.join() === expected || now.form === 'above' || now.form === 'truthy';
  return NOTHING.test(expected) || (now.form === 'truthy' && /^(true|false)$/i.test(expected));
}

function isWiderTolerance(was: number, now: number): boolean {
  return now > Math.max(was, ROUNDING) || (was > 0 && now >= Math.max(was * 100, 1e-4));
}

/** Whether an assertion about something else says little, where the old one said much. */
function isVaguer(was: Assertion, now: Assertion): boolean {
  const values = valuesAmong(was.expected);
  if (!was.strictness || !now.strictness || !isFirm(was) || values.length === 0) return false;
  if (now.form === 'truthy' && valuesAmong(now.subject).some((value) => values.includes(value))) return false;
  // One field of an object that was compared whole.
  const kept = valuesAmong(now.expected);
  return (
    !isFirm(now) || (isPartOf(now, was) && kept.length < values.length && kept.every((value) => values.includes(value)))
  );
}

/** Whether new assertions hold the same values in another shape: in a loop, field by field, or in one object. */
function isCovered(was: Assertion, fresh: Assertion[], after: Version): boolean {
  const others = fresh.filter((now) => !isAboutTheSame(was, now) || (now.incidental && !now.strictness));
  const isLooped = !was.repeated && others.some((now) => now.repeated && !isLooser(was, now));
  const values = valuesAmong([...was.subject, ...was.expected]).slice(0, MAX_PAIRED);
  if (isLooped && values.every((value) => after.vocabulary.has(value))) return true;

  const isStricter = (now: Assertion) =>
    now.strictness === 'exact' &&
    isAboutTheSame(was, now) &&
    (was.strictness === 'partial' ||
      (!now.tolerance && now.form === was.form && now.expected.join() === was.expected.join()));
  const takesAll = ({ subject }: Assertion) =>
    subject.some((text) => /^(every|all|All|allMatch)$/.test(text)) && values.every((value) => subject.includes(value));
  if (fresh.some(isStricter) || others.some(takesAll)) return true;

  const firm = others.filter((now) => isFirm(now) || now.form === 'truthy');
  const said = firm.flatMap(({ subject, expected }) => [
    ...expected,
    ...(was.form === 'throws' ? subject : subject.slice(-4)),
  ]);
  const saidSet = new Set(said.flatMap((text) => [text, text.replace(/^"/, '')]));
  const expected = valuesAmong(was.expected).filter((value) => was.form !== 'throws' || value.startsWith('"'));
  if (expected.length > 0 && expected.every((value) => saidSet.has(value))) return true;

  // An object that is compared whole holds its fields, and a field that is compared shows that its object is there.
  const isPresence = was.form !== 'throws' && (expected.length === 0 || was.strictness === 'present');
  return firm.some(
    (now) =>
      (now.strictness === 'exact' && now.form !== 'truthy' && isPartOf(was, now)) || (isPresence && isPartOf(now, was)),
  );
}

function isExcused(was: Assertion, { before, after, gone }: Comparison): boolean {
  if (gone.isNamedIn([...was.subject, ...was.expected])) return true;
  const staying = after.assertions.slice(0, MAX_PAIRED).filter(({ fault }) => !fault);
  // "Not null" adds nothing to a stricter assertion that stays, and nor does a copy of one.
  const implies = (now: Assertion) => isFirm(now) && (isAboutTheSame(was, now) || isPartOf(now, was));
  if (was.strictness === 'present' && was.form !== 'throws' && staying.some(implies)) return true;
  const isCopy = (other: Assertion) => other !== was && other.identity === was.identity && other.step === was.step;
  if (before.assertions.slice(0, MAX_PAIRED).some(isCopy) && staying.some(({ identity }) => identity === was.identity))
    return true;

  // `calledOnce` and `calledWith` became one matcher.
  const isOnce = ({ text }: Assertion) => /once|Times\(1\)/i.test(text);
  if (
    isOnce(was) &&
    staying.some(
      (now) =>
        isOnce(now) &&
        isAboutTheSame(was, now) &&
        now.strictness === 'exact' &&
        !before.assertions.slice(0, MAX_PAIRED).some(({ text }) => text === now.text),
    )
  )
    return true;

  // The check of a step's error goes with that step.
  const isErrorCheck = was.expected.join() === 'nil' || /NoError/.test(was.text);
  const steps = was.subject.filter((_, at) => was.subject[at + 1] === '(');
  if (isErrorCheck && steps.some((name) => !after.vocabulary.has(name))) return true;

  // A new call of a helper that is out of sight may hold it.
  const values = valuesAmong(was.expected);
  return after.unseenCalls.slice(0, MAX_PAIRED).some(({ name, texts }) => {
    if (before.vocabulary.has(name.slice(name.lastIndexOf('.') + 1))) return false;
    const takesValues = values.length > 0 && values.every((value) => texts.includes(value));
    const takesTest = texts[texts.indexOf('(') + 1] === 't';
    return takesValues || takesTest || /check|verify|expect|assert|ensure|validate|must|should|require/i.test(name);
  });
}
