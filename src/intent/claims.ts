// What one sentence of a reply claims: that a check passes, that the work was verified, or that it is done.
import type { CheckTable, ReplyTable } from '../../flows/phrases/phrases.ts';
import { numberOf, type Reading, type Span } from './lexicon.ts';
import { isMark } from './sentences.ts';

export type About = CheckTable | 'verified' | 'done';
export type Words = Reading<ReplyTable>;
export type Subject = CheckTable | 'checks';

const CHECKS: CheckTable[] = ['types', 'lint', 'tests', 'build'];
export const SUBJECTS: Subject[] = [...CHECKS, 'checks'];
const WHOLE_CLAIMS: [ReplyTable, Subject][] = [
  ['testsPass', 'tests'],
  ['buildPass', 'build'],
  ['lintPass', 'lint'],
  ['typesPass', 'types'],
  ['checksPass', 'checks'],
];

/** `previous` reads the sentence before, which a bare verdict may be about. */
export function claimsIn(reading: Words, previous: () => Words | undefined): About[] {
  const verdicts = [...reading.all('passes'), ...reading.all('fine'), ...scoresIn(reading, 'full')];
  const subjects = verdicts.flatMap((verdict) => {
    const named = subjectsOf(reading, verdict);
    if (named.some((each) => each !== 'checks')) return named;
    return [...(reading.starts(verdict.start, 'fine') ? [] : named), ...referredTo(reading, verdict, previous)];
  });
  for (const [table, subject] of WHOLE_CLAIMS) {
    const stands = (span: Span) => isVerdict(reading, span) && isAsserted(reading, span);
    const claim = reading.all(table).find(stands);
    if (claim) subjects.push(subject, ...(subject === 'checks' ? subjectsListed(reading, claim.end) : []));
  }
  // "All checks pass" does not say which, so it is held only to something having passed, and to the last check.
  const claims = subjects.flatMap((subject): About[] => (subject === 'checks' ? ['verified', 'done'] : [subject]));
  const asserts = (table: ReplyTable) => reading.all(table).some((span) => isAsserted(reading, span));
  if (asserts('verified') && !reading.has('looked')) claims.push('verified');
  if (asserts('done')) claims.push('done');
  return claims;
}

/** What a verdict that names no check refers back to: "Ran the build. No errors.", "Added tests, and they pass". */
function referredTo(reading: Words, verdict: Span, previous: () => Words | undefined): Subject[] {
  let start = verdict.start;
  while (reading.ends(start, 'link', 'checks')) start = reading.before(start, 'link', 'checks');
  if (reading.words[start - 1] === '✓') start--;
  const opensClause = start === clauseStart(reading, start) || reading.ends(start, 'and');
  const isBare = opensClause && !reading.words.slice(start, verdict.start).includes('CODE');
  if (!isBare || !isVerdict(reading, verdict) || !isAsserted(reading, verdict) || isShortCount(reading)) return [];

  const source = start > 0 ? reading : previous();
  if (!source) return [];
  const end = start > 0 ? start : source.words.length;
  const named = CHECKS.filter((each) => source.has(each, 0, end));
  const first = Math.min(...named.map((each) => source.all(each)[0]?.start ?? end));
  if (!named.length || !isAsserted(source, { start: first, end: first }) || source.has('notRun')) return [];
  const isLabel = first === 0 && source.past(0, ...CHECKS) + Number(source.words[end - 1] === ':') === end;
  if (isLabel || source.has('ran', 0, first)) return named;
  return named.includes('tests') && reading.starts(verdict.start, 'testVerdict') ? ['tests'] : [];
}

/** Counts that stand alone after a check's name. After "wrote the tests" they may count steps instead. */
export function scoresIn(reading: Words, kind: 'full' | 'short'): Span[] {
  const { words } = reading;
  return reading.all('score').filter(({ start, end }) => {
    const [passed, total] = [Number(words[start]), Number(words[end - 1])];
    const isLabelled = words[start - 1] === ':' && subjectEndingAt(reading, backOverLinks(reading, start));
    const isAlone = end === words.length || isMark(words[end]);
    return isLabelled && isAlone && passed > 0 && (kind === 'full' ? passed === total : passed < total);
  });
}

/** "All green: tests, lint and types" */
function subjectsListed(reading: Words, from: number): Subject[] {
  const isAllNames = (at: number): boolean => {
    const next = isMark(reading.words[at]) ? at + 1 : reading.past(at, 'link', 'and', ...SUBJECTS);
    return at >= reading.words.length || (next > at && isAllNames(next));
  };
  return isAllNames(from) ? SUBJECTS.filter((subject) => reading.has(subject, from)) : [];
}

/** The checks that a verdict is given on: "lint and tests pass", "passes the type check". */
function subjectsOf(reading: Words, verdict: Span): Subject[] {
  const before = isVerdict(reading, verdict) ? subjectsBefore(reading, verdict.start) : [];
  const named = before.length ? before : subjectsAfter(reading, verdict);
  const start = Math.min(verdict.start, named[0]?.start ?? verdict.start);
  const isPartial = reading.has('some', clauseStart(reading, start), verdict.start) || isShortCount(reading);
  const isObject = reading.ends(backOverModifiers(reading, start), 'beforeObject') && start < verdict.start;
  if (!named.length || isPartial || isObject || !isAsserted(reading, { start, end: verdict.end })) return [];
  return named.map(({ subject }) => subject);
}

/** "25/27 tests pass", but not "passes on Node 18/20" or "added 2 of 3 endpoints". */
export function isShortCount(reading: Words): boolean {
  const { words } = reading;
  return words.some((word, at) => {
    if (!/^\d+$/.test(word)) return false;
    const gap = /^(?:of|de|out)$/.test(words[at + 1] ?? '') ? (words[at + 2] === 'of' ? 3 : 2) : 1;
    // A thousands separator leaves a pause between the two.
    if (Number(word) >= (numberOf(words[at + gap]) ?? 0)) return false;
    const after = reading.skip(at + gap, 'link');
    return reading.starts(after, 'tests', 'passes') || reading.ends(at - Number(isMark(words[at - 1])), 'passes');
  });
}

function isVerdict(reading: Words, { end }: Span): boolean {
  const { words } = reading;
  // "lint ✓ types ✓"
  const isInRow = words[end - 1] === '✓' && words[reading.past(end, ...SUBJECTS)] === '✓';
  const goesOn = reading.starts(end, 'afterVerdict') || reading.ends(end, 'and');
  const isAdverb = /..(?:ly|mente)$/.test(words[end] ?? '') && (end + 1 === words.length || isMark(words[end + 1]));
  return end >= words.length || isMark(words[end]) || goesOn || isInRow || isAdverb;
}

interface Named {
  subject: Subject;
  start: number;
}

function subjectEndingAt(reading: Words, end: number): Named | undefined {
  const start = reading.before(end, ...SUBJECTS);
  const subject = SUBJECTS.find((each) => start < end && reading.before(end, each) === start);
  return subject && { subject, start };
}

/** Goes back over linking words, colons and remarks in brackets. */
function backOverLinks(reading: Words, from: number): number {
  const { words } = reading;
  let at = from;
  while (at > 0) {
    const named = subjectEndingAt(reading, at);
    if (named && (named.subject !== 'checks' || !subjectEndingAt(reading, at - 1))) break;
    const bracket = words[at - 1] === ')' ? words.lastIndexOf('(', at - 1) : -1;
    const next = bracket >= 0 ? bracket : ':(✓'.includes(words[at - 1] ?? '') ? at - 1 : reading.before(at, 'link');
    if (next === at) break;
    at = next;
  }
  return at;
}

function subjectsBefore(reading: Words, verdict: number): Named[] {
  const { words } = reading;
  let at = backOverLinks(reading, verdict);
  // "Ran the tests and they pass", "27 tests, all passing"
  const refersBack = at < verdict || /^(?:0|no|zero)$/.test(words[verdict] ?? '');
  if (refersBack && !subjectEndingAt(reading, at) && !words.slice(at, verdict).includes('CODE')) {
    const joint = ',;'.includes(words[at - 1] ?? '-') ? at - 1 : reading.before(at, 'and');
    if (joint < at) at = backOverLinks(reading, joint);
  }
  const nearest = subjectEndingAt(reading, at) ?? describedSubject(reading, at);
  if (!nearest) return [];

  const named = [nearest];
  for (let last = nearest; ; ) {
    const joint = backOverModifiers(reading, last.start);
    const and = reading.before(joint, 'and');
    const comma = words[and - 1] === ',' ? and - 1 : and;
    const other = subjectEndingAt(reading, backOverLinks(reading, comma));
    if (!other || (comma === joint && joint !== last.start)) return named;
    // In "added tests and the lint passes", the tests belong to another verb.
    const opening = backOverModifiers(reading, other.start);
    const opensClause = opening === 0 || isMark(words[opening - 1]) || reading.ends(opening, 'and', 'but', ...SUBJECTS);
    if (!opensClause) return named;
    named.unshift(other);
    last = other;
  }
}

function backOverModifiers(reading: Words, from: number): number {
  let at = from;
  while (reading.ends(at, 'link') && !subjectEndingAt(reading, at)) at = reading.before(at, 'link');
  return at;
}

/** "The tests for the parser pass" */
function describedSubject(reading: Words, end: number): Named | undefined {
  for (let at = end - 1; at > 0 && at > end - 8 && !isMark(reading.words[at]); at--) {
    // In "the tests that failed before now pass", "before" is no condition.
    const isOfFailure = reading.ends(at, 'fails', 'failed');
    if (!isOfFailure && reading.starts(at, 'and', 'but', 'negation', 'hedge', 'condition')) return undefined;
    const named = reading.starts(at, 'of') ? subjectEndingAt(reading, at) : undefined;
    if (!named || named.subject === 'checks') continue;
    // "Tests that pass" only picks some out.
    if (at === end - 1) return undefined;
    // One word may say which: "the regression test that I added".
    const opening = backOverModifiers(reading, named.start - Number(reading.ends(named.start - 1, 'article')));
    return opening === clauseStart(reading, opening) || reading.ends(opening, 'and') ? named : undefined;
  }
  return undefined;
}

function subjectsAfter(reading: Words, verdict: Span): Named[] {
  // As adjectives, these describe what was written: "added passing tests", "a clean build".
  if (!reading.starts(verdict.start, 'passesVerb')) return [];
  const named: Named[] = [];
  for (let at = verdict.end; at < reading.words.length; ) {
    const end = reading.past(at, ...SUBJECTS);
    const subject = SUBJECTS.find((each) => end > at && reading.past(at, each) === end);
    // A check mark before "tests for the parser" ticks work that was done.
    const isAlone = end === reading.words.length || reading.words[end] === '✓' || reading.words[verdict.start] !== '✓';
    const endsThere =
      isVerdict(reading, { start: at, end }) || (reading.starts(end, 'of') && reading.has('fails', end));
    if (subject && !(isAlone && endsThere)) break;
    if (subject) named.push({ subject, start: at });
    const isListed = named.length > 0 && reading.words[at] === ',' && reading.starts(at + 1, ...SUBJECTS);
    const next = subject ? end : reading.past(at, 'link', 'and') + Number(isListed);
    if (next === at) break;
    at = next;
  }
  return named;
}

export function clauseStart(reading: Words, before: number): number {
  let at = before;
  while (at > 0 && !',;:('.includes(reading.words[at - 1] ?? '') && !reading.ends(at, 'but')) at--;
  return at;
}

/** Not a plan, a condition, a denial or somebody else's words. */
function isAsserted(reading: Words, { start, end }: Span): boolean {
  const { words } = reading;
  let clause = clauseStart(reading, start);
  // "Fixed the crash when it is empty and all tests pass": the condition is the crash's.
  // So is the denial in "no changes to the API and all tests pass".
  if (reading.starts(clause, 'done') || words[clause] === 'no')
    clause = reading.all('and').findLast((and) => and.end <= start)?.end ?? clause;
  const doubts = ['hedge', 'condition', 'negation'] as const;
  const isReal = (doubt: Span) => !reading.all('noDoubt').some((it) => it.start <= doubt.start && doubt.start < it.end);
  const isInClause = (doubt: Span) => doubt.start >= clause && doubt.start < start && isReal(doubt);
  if (doubts.some((table) => reading.all(table).some(isInClause))) return false;

  // An opening "if" or "make sure" covers all that follows; so does a label such as "Expected:".
  const part = words.lastIndexOf(';', start) + 1;
  const isCovered =
    reading.starts(part, 'condition', 'hedge') ||
    (words[clause - 1] === ':' && clause <= 4 && reading.has('planHeading', 0, clause));
  if (isCovered && part < start && !reading.has('but', part, start)) return false;
  return !reading.starts(end, 'elsewhere');
}
