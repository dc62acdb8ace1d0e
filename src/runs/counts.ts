export interface TestCounts {
  passed: number;
  failed: number;
  skipped: number;
}

type Tally = keyof TestCounts | 'total';

/** A phrase counts for the first row that has one of its words. */
const WORDS: [Tally, string[]][] = [
  ['skipped', ['skip', 'pending', 'ignored', 'todo', 'excluded', 'incomplete', 'not run', 'xfail', 'expected fail']],
  ['failed', ['fail', 'error', 'cancelled', 'invalid', 'timed out', 'unexpected']],
  ['passed', ['pass', 'succe', 'flaky']],
  ['total', ['total', 'test', 'example', 'spec', 'runs', 'propert', 'feature', 'out of']],
];

/** Runners word their counts in few ways (`3 passed`, `Passed: 3`, `failures=3`), so one reader serves them all. */
export function countsIn(summary: string): TestCounts {
  const found: Partial<Record<Tally, number>> = {};
  for (const phrase of summary.toLowerCase().split(/[,;|\n]| and |(?=out of)/)) {
    const count = /\d{1,9}/.exec(phrase)?.[0];
    const tally = WORDS.find(([, words]) => words.some((word) => phrase.includes(word)))?.[0];
    if (count && tally) found[tally] = (found[tally] ?? 0) + Number(count);
  }
  const { failed = 0, skipped = 0, total = 0, passed = Math.max(0, total - failed - skipped) } = found;
  return { passed, failed, skipped };
}

export function sumOfCounts(all: TestCounts[]): TestCounts {
  const sum = (key: keyof TestCounts) => all.reduce((total, counts) => total + counts[key], 0);
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}
