// What one sentence of a reply claims: that a check passes, that the work was verified, or that it is done.
import type { CheckTable, ReplyTable } from '../../flows/phrases/phrases.ts';
import { numberOf, type Reading, type Span } from './lexicon.ts';
import { isMark } from './sentences.ts';

export type About = CheckTable | 'verified' | 'done';
export type Words = Reading<ReplyTable>;
export type Subject = CheckTable | 'checks';

export const SUBJECTS: Subject[] = ['types', 'lint', 'tests', 'build', 'checks'];
const WHOLE_CLAIMS: [ReplyTable, Subject][] = [
  ['testsPass', 'tests'],
  ['buildPass', 'build'],
  ['lintPass', 'lint'],
  ['typesPass', 'types'],
  ['checksPass', 'checks'],
];

export function claimsIn(reading: Words): About[] {
  const subjects = reading.all('passes').flatMap((verdict) => subjectsOf(reading, verdict));
  for (const [table, subject] of WHOLE_CLAIMS) {
    const stands = (span: Span) => isVerdict(reading, span) && isAsserted(reading, span);
    if (reading.all(table).some(stands)) subjects.push(subject);
  }
  // "All checks pass" does not say which, so it is held only to something having passed, and to the last check.
  const claims = subjects.flatMap((subject): About[] => (subject === 'checks' ? ['verified', 'done'] : [subject]));
  const asserts = (table: ReplyTable) => reading.all(table).some((span) => isAsserted(reading, span));
  if (asserts('verified') && !reading.has('looked')) claims.push('verified');
  if (asserts('done')) claims.push('done');
  return claims;
}

/** The checks that a verdict is given on: "lint and tests pass", "passes the type check". */
function subjectsOf(reading: Words, verdict: Span): Subject[] {
  const before = isVerdict(reading, verdict) ? subjectsBefore(reading, verdict.start) : [];
  const named = before.length ? before : subjectsAfter(reading, verdict);
  const start = Math.min(verdict.start, named[0]?.start ?? verdict.start);
  const isPartial = reading.has('some', clauseStart(reading, start), verdict.start) || isShortCount(reading);
  if (!named.length || isPartial || !isAsserted(reading, { start, end: verdict.end })) return [];
  return named.map(({ subject }) => subject);
}

/** "25/27 tests pass" */
function isShortCount({ words }: Words): boolean {
  return words.some((word, at) => {
    const total =
      numberOf(words[at + 1]) ??
      (/^(?:of|de|out)$/.test(words[at + 1] ?? '') ? (numberOf(words[at + 2]) ?? numberOf(words[at + 3])) : 0);
    // A thousands separator leaves a pause between the two.
    return /^\d+$/.test(word) && Number(word) < (total ?? 0);
  });
}

function isVerdict(reading: Words, { end }: Span): boolean {
  return end >= reading.words.length || isMark(reading.words[end]) || reading.starts(end, 'afterVerdict');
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
  for (let at = end - 1; at > 0 && at > end - 7 && !isMark(reading.words[at]); at--) {
    if (reading.starts(at, 'and', 'but', 'negation', 'hedge', 'condition')) return undefined;
    const named = reading.starts(at, 'of') ? subjectEndingAt(reading, at) : undefined;
    if (!named || named.subject === 'checks') continue;
    const opening = backOverModifiers(reading, named.start);
    return opening === clauseStart(reading, opening) || reading.ends(opening, 'and') ? named : undefined;
  }
  return undefined;
}

function subjectsAfter(reading: Words, verdict: Span): Named[] {
  // As adjectives, these describe what was written: "added passing tests", "a clean build".
  if (!/^(?:pass|passes|passed|pasa|pasan|pasaron|supera|✓)$/.test(reading.words[verdict.start] ?? '')) return [];
  const named: Named[] = [];
  for (let at = verdict.end; at < reading.words.length; ) {
    const end = reading.past(at, ...SUBJECTS);
    const subject = SUBJECTS.find((each) => end > at && reading.past(at, each) === end);
    // A check mark before "tests for the parser" ticks work that was done.
    const isAlone = end === reading.words.length || reading.words[verdict.start] !== '✓';
    if (subject && !(isAlone && isVerdict(reading, { start: at, end }))) break;
    if (subject) named.push({ subject, start: at });
    const next = subject ? end : reading.past(at, 'link', 'and');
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
  if (doubts.some((table) => reading.has(table, clause, start))) return false;

  // An opening "if" or "make sure" covers all that follows; so does a label such as "Expected:".
  const part = words.lastIndexOf(';', start) + 1;
  const isCovered =
    reading.starts(part, 'condition', 'hedge') ||
    (words[clause - 1] === ':' && clause <= 4 && reading.has('planHeading', 0, clause));
  if (isCovered && part < start && !reading.has('but', part, start)) return false;
  return !reading.starts(end, 'elsewhere');
}
