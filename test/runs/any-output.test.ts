import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RUNNERS } from '../../src/runs/signs.ts';
import { RECORDINGS, readAll, results } from './recordings.ts';

const SEEDED = { seed: 14, numRuns: 300 };
const recording = fc.constantFrom(...RECORDINGS);
const recordedLine = fc.constantFrom(...new Set(RECORDINGS.flatMap(({ output }) => output.split('\n'))));
const noise = fc.oneof(recordedLine, fc.string({ unit: 'binary' }), fc.constantFrom('\x1b[', '\r', '\0', '\ud800'));
const anyOutput = fc.array(noise, { maxLength: 30 }).map((lines) => lines.join('\n'));

test('any output gets a result, and nothing of it comes back but counts', () => {
  fc.assert(
    fc.property(recording, anyOutput, ({ command }, output) => {
      expect(JSON.stringify(readAll(`${command} | tail`, output))).toMatch(
        /^\[\{"result":"(passed|failed|no_tests|unknown)"(,"tests":\{"passed":\d+,"failed":\d+,"skipped":\d+\})?\}\]$/,
      );
    }),
    SEEDED,
  );
});

test('no output makes up for a status that shows a failure', () => {
  fc.assert(
    fc.property(recording, anyOutput, ({ command }, output) => {
      expect(results(command, output, 1)).toBe('failed');
    }),
    SEEDED,
  );
});

test('nothing that comes before a failed run makes it pass', () => {
  const failed = fc.constantFrom(
    ...RECORDINGS.filter(({ result, tests }) => result === 'failed' && tests && tests.failed),
  );
  fc.assert(
    fc.property(failed, anyOutput, ({ command, output }, before) => {
      expect(results(`${command} || true`, `${before}\n${output}`)).toBe('failed');
    }),
    SEEDED,
  );
});

test('colour and progress bars change nothing', () => {
  fc.assert(
    fc.property(recording, ({ command, output }) => {
      const coloured = output.replace(/^.+$/gm, '\r\x1b[2K\x1b[1m$&\x1b[0m');
      expect(readAll(`${command} || true`, coloured)).toEqual(readAll(`${command} || true`, output));
    }),
    SEEDED,
  );
});

describe('in a long output', () => {
  const log = 'a line that a program logged, and that no row matches at all\n'.repeat(600);

  test('a pass at the end is read', () => {
    expect(readAll('pytest || true', `${log}${log}27 passed in 0.31s`)).toEqual([
      { result: 'passed', tests: { passed: 27, failed: 0, skipped: 0 } },
    ]);
  });

  test.each(RECORDINGS.filter(({ tests }) => tests?.failed))('an early failure is too: $id', ({ output }) => {
    expect(results('./test.sh', `${output}${log}27 passed in 0.31s`)).toBe('failed');
  });
});

describe.each(RUNNERS)(
  'the row of $name',
  ({ summary = [], failure = [], errors = [], noTests = [], ranElsewhere = [] }) => {
    const patterns = [...summary, ...failure, ...errors, ...noTests, ...ranElsewhere];
    const groupsOf = ({ source }: RegExp) => (new RegExp(`${source}|`).exec('')?.length ?? 1) - 1;

    test('has patterns that start a line, and that repeat no group without a bound', () => {
      expect(
        patterns.filter(({ source, flags }) => !source.startsWith('^') || flags !== '' || /(?<!\\)\)[*+]/.test(source)),
      ).toEqual([]);
    });

    test('captures only the counts of a summary', () => {
      expect(patterns.filter((pattern) => groupsOf(pattern) > (summary.includes(pattern) ? 1 : 0))).toEqual([]);
    });
  },
);
