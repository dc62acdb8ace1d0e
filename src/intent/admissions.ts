// What one sentence of a reply owns up to: a check that fails, or one that was not run.
import { clauseStart, isShortCount, SUBJECTS, type Subject, scoresIn, type Words } from './claims.ts';
import { numberOf, type Span } from './lexicon.ts';

export function saysNotRun(reading: Words): boolean {
  return reading.all('notRun').some(({ start }) => !reading.has('condition', clauseStart(reading, start), start));
}

export function failuresIn(reading: Words): { subject: Subject; past: boolean }[] {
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
  const fallsShort = scoresIn(reading, 'short').length > 0 || (reading.has('testVerdict') && isShortCount(reading));
  if (fallsShort) found.push({ subject: 'tests', past: false });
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
