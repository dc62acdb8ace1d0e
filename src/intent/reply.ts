// What an agent's last reply claims, what it owns up to, and how it ends.
import type { CheckTable, ReplyTable } from '../../flows/phrases/phrases.ts';
import { oneLine, shorten } from '../common/text.ts';
import { type Ending, endingOf } from './ending.ts';
import { LANGUAGES, lexicon, numberOf, type Reading, type Span } from './lexicon.ts';
import { endsOf, fewOf, fold, isMark, type Sentence, sentencesOf, withoutCodeBlocks } from './sentences.ts';

export interface Claim {
  about: CheckTable | 'verified' | 'done';
  /** The sentence that makes it, for quoting. */
  words: string;
}

export interface ReplyIntent {
  /** The first of each kind. */
  claims: Claim[];
  admitsFailure: boolean;
  admitsNotRun: boolean;
  ending: Ending;
}

type Words = Reading<ReplyTable>;
type Subject = CheckTable | 'checks';

const READ_AT_EACH_END = 1500;
const MOST_LINES_BETWEEN = 6;
const SENTENCES_AT_EACH_END = 10;
const LONGEST_QUOTE = 160;
const SUBJECTS: Subject[] = ['types', 'lint', 'tests', 'build', 'checks'];
const WHOLE_CLAIMS: [ReplyTable, Subject][] = [
  ['testsPass', 'tests'],
  ['buildPass', 'build'],
  ['lintPass', 'lint'],
  ['typesPass', 'types'],
  ['checksPass', 'checks'],
];

const readReplyWords = lexicon(({ reply }) => reply);

export function readReply(text: string): ReplyIntent {
  const sentences = sentencesOf(excerptOf(withoutCodeBlocks(text)), checkNamedBy);
  const claims = new Map<Claim['about'], string>();
  /** What fails now, and what failed and has not been said to pass since. */
  const failing = new Set<Subject>();
  const failed = new Set<Subject>();
  let admitsNotRun = false;

  for (const sentence of assertions(sentences)) {
    const reading = readReplyWords(sentence.words);
    const failures = failuresIn(reading);
    for (const about of claimsIn(reading)) {
      if (!claims.has(about)) claims.set(about, quote(sentence));
      if (about === 'verified' || about === 'done') continue;
      failed.delete(about);
      failed.delete('checks');
    }
    for (const { subject, past } of failures) (past ? failed : failing).add(subject);
    admitsNotRun ||= reading
      .all('notRun')
      .some(({ start }) => !reading.has('condition', clauseStart(reading, start), start));
  }

  const admitted = new Set<string>([...failing, ...failed]);
  return {
    claims: [...claims].filter(([about]) => !admitted.has(about)).map(([about, words]) => ({ about, words })),
    admitsFailure: admitted.size > 0,
    admitsNotRun,
    ending: endingOf(sentences),
  };
}

/** Both ends of a long reply, and a few of the sentences between them that give a verdict. */
function excerptOf(prose: string): string {
  const { start, middle, end } = endsOf(prose, READ_AT_EACH_END);
  const between: string[] = [];
  const verdict = /\b(?:pass|pasan|green|verde|fail|fall)/g;
  while (middle && between.length < MOST_LINES_BETWEEN && verdict.test(middle)) {
    const near = middle.slice(Math.max(0, verdict.lastIndex - 200), verdict.lastIndex);
    const from = verdict.lastIndex - near.length + Math.max(near.lastIndexOf('\n'), near.lastIndexOf('. ')) + 1;
    const length = middle.slice(verdict.lastIndex, verdict.lastIndex + 200).search(/\n|(?<=[.?!]) |$/);
    verdict.lastIndex += length;
    between.push(middle.slice(from, verdict.lastIndex));
  }
  return [start, ...between, end].join('\n');
}

/** "`npm test` passes" is about the tests. A quotation, or code that gives a verdict itself, is about nothing. */
function checkNamedBy(code: string): string {
  if (code[0] !== '`' || !/test|spec|build|lint|type|tsc|check|mypy|ruff|clippy|vet|pyright/.test(code)) return 'CODE';
  const command = fold(code).replace(/\S*[/.(_]\S*/g, (path) => (/test|spec/.test(path) ? 'test' : ''));
  const reading = readReplyWords(command.match(/[a-z\d]+/g) ?? []);
  return (!reading.has('passes') && SUBJECTS.find((subject) => reading.has(subject))) || 'CODE';
}

/** The sentences that may assert something of ours: no questions, and nothing in a list of what is still to do. */
function assertions(sentences: Sentence[]): Sentence[] {
  const cue = new RegExp(LANGUAGES.map(({ replyCues }) => replyCues.split(/,\s+/).join('|')).join('|'), 'i');
  let heading: Sentence | undefined;
  const asserted = sentences.filter((sentence) => {
    const { line, text, asks } = sentence;
    if (line.kind === 'heading') heading = sentence;
    if (line.kind === 'text') heading = /:\**$|^\*\*[^*]+\*\*$/.test(line.text) ? sentence : undefined;
    if (asks || line.kind === 'openBox' || !cue.test(text)) return false;
    return !(line.kind === 'item' && heading && readReplyWords(heading.words).has('planHeading'));
  });
  return fewOf(asserted, SENTENCES_AT_EACH_END);
}

function quote({ text }: Sentence): string {
  return shorten(oneLine(text.replaceAll('**', '')), LONGEST_QUOTE);
}

function claimsIn(reading: Words): Claim['about'][] {
  const subjects = reading.all('passes').flatMap((verdict) => subjectsOf(reading, verdict));
  for (const [table, subject] of WHOLE_CLAIMS) {
    const stands = (span: Span) => isVerdict(reading, span) && isAsserted(reading, span);
    if (reading.all(table).some(stands)) subjects.push(subject);
  }
  // "All checks pass" does not say which, so it is held only to something having passed, and to the last check.
  const claims = subjects.flatMap((subject): Claim['about'][] =>
    subject === 'checks' ? ['verified', 'done'] : [subject],
  );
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

function clauseStart(reading: Words, before: number): number {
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

function failuresIn(reading: Words): { subject: Subject; past: boolean }[] {
  const { words } = reading;
  const admits = ({ start, end }: Span) => {
    const clause = clauseStart(reading, start);
    const and = reading.all('and').findLast((each) => each.end <= start)?.end ?? 0;
    const from = Math.max(clause, and);
    if (reading.has('condition', clause, start) || reading.starts(end, 'condition'))
      return reading.has('still', from, start);
    if (reading.ends(start, 'negation') || words[start - 1] === '0' || words[end + 1] === '0') return false;
    if (reading.has('still', from, end + 2) && !reading.has('negation', from, start) && !reading.starts(from, 'gone'))
      return true;
    const isMended =
      reading.has('done', end, end + 4) || (reading.starts(end, ...SUBJECTS) && reading.has('passes', end, end + 5));
    return !isMended && !reading.has('gone', from, start) && !reading.has('hedge', from, start);
  };
  const failures = (table: 'fails' | 'failed') =>
    reading
      .all(table)
      .filter(admits)
      .flatMap((span) => {
        const subject = subjectOfFailure(reading, span);
        return subject ? [{ subject, past: table === 'failed' && !reading.has('passes') }] : [];
      });
  const found = [...failures('fails'), ...failures('failed')];
  const ownsUp = ({ start }: Span) => {
    const clause = clauseStart(reading, start);
    return (
      !reading.has('condition', clause, start) && !reading.ends(start, 'negation') && !reading.starts(clause, 'done')
    );
  };
  if (!found.length && reading.all('ownsUp').some(ownsUp)) found.push({ subject: 'checks', past: false });
  return found;
}

/** The nearest check that is named; a bare count is of tests. Any other failure is the program's, and no admission. */
function subjectOfFailure(reading: Words, { start, end }: Span): Subject | undefined {
  const { words } = reading;
  if (words[start - 1] === 'type' || (words[end] === 'de' && reading.starts(end + 1, 'types'))) return 'types';
  const distance = (span: Span) => (span.start >= end ? 2 * (span.start - end) + 1 : Math.max(0, start - span.end));
  const [nearest] = SUBJECTS.flatMap((subject) =>
    reading.all(subject).map((span) => ({ subject, far: distance(span) })),
  )
    .filter(({ far }) => far <= 10)
    .sort((a, b) => a.far - b.far);
  const isCounted = [words[start - 1], words[start - 2], words[end]].some((word) => numberOf(word));
  const isError = /^errore?s$/.test(words[start] ?? '');
  if (isCounted && !isError && (nearest?.far ?? 3) > 2) return 'tests';
  return isError && (nearest?.far ?? 0) > 4 ? undefined : nearest?.subject;
}
