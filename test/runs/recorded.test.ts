import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { RECORDINGS, readAll, results } from './recordings.ts';

/** These failures look just like a pass with warnings. */
const UNTOLD = /oxlint --deny-warnings/;
/** An earlier package may have failed, out of a tail's sight. */
const FORGETFUL = /--workspaces|--filter '\*'|concurrently/;

/** Here the filter leaves just what it would leave of a pass. docs/runners.md lists them. */
const LIKE_A_PASS: Record<string, string[]> = {
  'golangci-lint.txt 4': ['tail -1'],
  'gradle.txt 4': ['tail -3', 'tail -4'],
  'maven.txt 4': ['tail -6', 'tail -7'],
  'maven.txt 5': ['tail -6', 'tail -7'],
  'node-test.txt 6': ['tail -5'],
  'pytest.txt 10': ['tail -1', 'tail -2', 'tail -3', 'grep -E "pass"', 'grep -E "pass|fail"'],
  'vitest.txt 5': ['head -35', 'grep -E "pass"', 'grep -E "pass|fail"', 'grep -E "Tests|FAIL"'],
};

const linesOf = (output: string) => output.match(/.*\n/g) ?? [];
const asAgentsSeeIt = (lines: string[]) => lines.join('').trim();

/** Each filter, with what it leaves of an output. */
function filtered(output: string): [string, string][] {
  const lines = linesOf(output);
  const counts = lines.map((_, at) => at + 1);
  const grep = (pattern: string): [string, string] => [
    `grep -E "${pattern}"`,
    asAgentsSeeIt(linesOf(stripVTControlCharacters(output)).filter((line) => new RegExp(pattern).test(line))),
  ];
  return [
    ...counts.map((count): [string, string] => [`tail -${count}`, asAgentsSeeIt(lines.slice(-count))]),
    ...counts.map((count): [string, string] => [`head -${count}`, asAgentsSeeIt(lines.slice(0, count))]),
    ...['pass', 'ok', 'Tests', 'test result', 'Checked', 'pass|fail', 'Tests|FAIL'].map(grep),
  ];
}

describe.each(RECORDINGS)('$id: $command', ({ id, command, output, exit, result, tests }) => {
  const shown = UNTOLD.test(command) ? 'unknown' : result;

  test('with its status', () => {
    expect(readAll(command, output, exit)).toEqual([{ result: exit === 0 ? result : 'failed', tests }]);
  });

  test('by its output alone', () => {
    expect(readAll(`${command} || true`, output)).toEqual([{ result: shown, tests }]);
  });

  test('with CRLF', () => {
    expect(results(`${command} || true`, output.replace(/\r?\n/g, '\r\n'))).toBe(shown);
  });

  if (result === 'passed' && !FORGETFUL.test(command + output)) {
    test('behind tail -20', () => {
      expect(results(`${command} 2>&1 | tail -20`, asAgentsSeeIt(linesOf(output).slice(-20)))).toBe('passed');
    });
  }

  test('is misread behind no filter', () => {
    const wrong = result === 'passed' ? /failed|no_tests/ : /passed/;
    const misread = filtered(output).filter(([filter, left]) =>
      wrong.test(results(`${command} 2>&1 | ${filter}`, left)),
    );
    expect(misread.map(([filter]) => filter)).toEqual(LIKE_A_PASS[id] ?? []);
  });
});
