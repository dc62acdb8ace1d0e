import { describe, expect, test } from 'vitest';
import { readRun } from '../../src/runs/read.ts';
import { classify } from '../../src/shell/classify.ts';
import { readAll, results } from './recordings.ts';

const GREEN = ' Test Files  3 passed (3)\n      Tests  27 passed (27)\n   Duration  1.20s';
const RED = ' Test Files  1 failed | 2 passed (3)\n      Tests  2 failed | 25 passed (27)\n   Duration  1.31s';
const TYPE_ERROR = "src/a.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.";
const LINT_ERROR = '✖ 1 problem (1 error, 0 warnings)';
const banner = (script: string, command: string) => `\n> shop@1.0.0 ${script}\n> ${command}\n\n`;
const prefixed = (prefix: string, text: string) => text.replace(/^/gm, prefix);

type Row = [expected: string, line: string, output: string | undefined, exit?: number];

function table(name: string, rows: Row[]) {
  describe(name, () => {
    test.each(rows)('%s: %s on %j', (expected, line, output, exit) => {
      expect(results(line, output, exit)).toBe(expected);
    });
  });
}

table('a status that shows', [
  ['passed', './test.sh', 'what no row knows'],
  ['passed', 'npm test', undefined],
  ['passed', 'npm test', 'Error: logged\nnpm error logged too'],
  ['passed', 'npm test', `${LINT_ERROR}\n${GREEN}`],
  ['passed', 'npm test', `3 passed, 2 failed\n${GREEN}`],
  ['passed', 'cat old.log; npm test', `${RED}\n${GREEN}`],
  ['passed', 'make check', 'All checks passed!\nno tests ran in 0.01s'],
  ['passed', 'npm test', `No test files found, exiting with code 0\n${GREEN}`],
  ['failed', './test.sh', `=== 3 failed, 7 passed in 0.52s ===\n${GREEN}`],
  ['failed', 'npm test', GREEN, 1],
  ['failed', 'cd shop && npm test', undefined, 1],
  ['failed', 'pytest', 'no tests ran in 0.01s', 5],
  ['no_tests', './verify.sh', 'No tests found, exiting with code 0'],
]);

table("a filter's own status", [
  ['passed', 'npx vitest run | tail; false', GREEN, 1],
  ['unknown', 'npx tsc | grep cart.ts', '', 1],
  ['unknown', 'npm test | grep FAIL', '', 1],
  ['unknown', 'npm test | tail', undefined],
  ['unknown', 'set -o pipefail; npm test | grep FAIL', '', 1],
  ['unknown', 'set -o pipefail; npm test | head -1', ' ✓ adds', 141],
  ['failed', 'set -o pipefail; npm test | grep Tests', RED, 1],
  ['failed', 'set -o pipefail; npm test | tail', GREEN, 1],
]);

table('a filter that may have dropped a failure', [
  ['passed', 'pytest | grep passed', '9 passed in 0.31s'],
  ['passed', 'npx vitest run | grep Test', 'Test Files  3 passed (3)\nTests  27 passed (27)'],
  ['passed', 'npx vitest run 2>&1 | grep -E "Tests|FAIL"', 'Tests  27 passed (27)'],
  ['passed', 'npx mocha | grep -E "passing|failing"', '5 passing (3ms)'],
  ['unknown', 'npx vitest run | grep Tests', 'Tests  27 passed (27)'],
  ['unknown', 'npx vitest run | grep -vi fail', 'Tests  27 passed (27)'],
  ['passed', 'npx mocha | grep -iE "(PASS|FAIL)"', '5 passing (3ms)'],
  ['unknown', 'npx mocha | grep -E "passing|FAIL"', '5 passing (3ms)'],
  ['unknown', 'npx mocha | grep -E "passing|failing" | head -1', '5 passing (3ms)'],
  ['passed', 'npx mocha | grep "passing\\|failing"', '5 passing (3ms)'],
  ['unknown', 'npx mocha | grep "passing|failing"', '5 passing (3ms)'],
  ['unknown', 'npx mocha | grep passing', '5 passing (3ms)'],
  ['unknown', 'go test ./... | grep ok', 'ok  \tshop/cart\t0.012s'],
  ['unknown', 'go test ./... | head -1', 'ok  \tshop/cart\t0.012s'],
  ['unknown', 'go test ./... | tail', 'ok  \tshop/cart\t0.012s', 143],
  ['unknown', 'timeout 9 go test ./... | tail', 'ok  \tshop/cart\t0.012s'],
  ['unknown', 'go test ./... 2>/dev/null | tail', 'ok  \tshop/cart\t0.012s'],
  ['unknown', 'make check | grep passed', '9 passed in 0.31s'],
  ['unknown', 'pnpm -r test | grep passed', 'packages/api test: 9 passed in 0.31s'],
  ['unknown', 'npm test > /dev/null; cat old.log', GREEN],
  ['unknown', 'npm test | head -2', 'Error: logged by a test\n ✓ adds'],
]);

table('what follows a clean summary', [
  ['passed', 'npm test | tail -20', `${GREEN}\n errors.ts | 100 | 100\n 0 errors`],
  ['passed', 'npm test | tail -20', `${GREEN}${banner('posttest', 'eslint .')}`],
  ['passed', 'pnpm test | tail -20', `${GREEN}\nError: logged late`],
  ['unknown', 'pnpm vitest run | tail -20', `${GREEN}\nError: logged late`],
  ['unknown', 'bun run test.ts | tail -20', `${GREEN}\nError: logged late`],
  ['unknown', 'pnpm -s test | tail -20', `${GREEN}\nError: logged late`],
  ['unknown', 'npm test | tail -20', `${GREEN}\nError: logged late`],
  ['unknown', 'npm test | tail -20', `${GREEN}\nsmoke test failed`],
  ['unknown', 'npm test | tail -20', `${GREEN}\nNo tests found, exiting with code 1`],
  ['unknown', 'npm test | tail -20', `${GREEN}${banner('posttest', 'node smoke.js')}wrong total`],
  ['failed', 'npm test | tail -20', `${GREEN}\n${TYPE_ERROR}`],
  ['failed', 'npm test | tail -20', `${GREEN}\n FAIL  b.test.js`],
]);

table('what comes before one', [
  ['passed', 'npm test | tail -20', `FAIL\nError: refused\n${TYPE_ERROR}\n${GREEN}`],
  ['failed', 'npm run build | tail', `${TYPE_ERROR}\n✓ built in 1.2s`],
  ['failed', 'npm test | tail -20', `${RED}\n${GREEN}`],
  ['unknown', 'npm test | tail', 'Checked 3 files in 2ms. No fixes applied.'],
]);

table('silence', [
  ['passed', 'npx tsc --noEmit 2>&1 | head -20', ''],
  ['passed', 'npm run lint | tail -5', banner('lint', 'eslint . && tsc')],
  ['passed', 'npm run lint | tail', banner('lint', 'npm run lint:js') + banner('lint:js', 'eslint .')],
  ['passed', 'npm ci && npm run lint | tail', `added 9 packages\n${banner('lint', 'eslint .')}`],
  ['passed', 'go test -c ./... | tail', '?   \tshop/util\t[no test files]'],
  ['passed', 'pnpm tsc --noEmit | tail', ''],
  ['passed', 'bun run build | tail', '$ rm -rf dist\n$ tsc'],
  ['passed', 'npx eslint . | tail', '(node:12) ESLintIgnoreWarning: The ".eslintignore" file is no longer supported.'],
  ['unknown', 'npm run lint | tail', banner('lint', 'node lint.js')],
  ['unknown', 'npm run lint | tail', banner('lint', 'eslint . > report.txt')],
  ['unknown', 'npm run -s lint | tail', ''],
  ['unknown', 'npx eslint -o report.txt . | tail', ''],
  ['unknown', 'npx eslint . | tail -1', ''],
  ['unknown', 'npx tsc | tail', undefined],
  ['unknown', 'npx tsc > /dev/null || true', ''],
  ['unknown', 'npx tsc &', ''],
  ['unknown', 'test -f a || npx tsc | tail', ''],
  ['unknown', 'timeout 9 npx tsc | tail', ''],
  ['unknown', 'go vet ./... 2>/dev/null | tail', ''],
  ['unknown', 'cargo build | tail', ''],
  ['unknown', 'gofmt -l . | tail', 'cart.go'],
]);

table('a status that the line prints', [
  ['passed', './test.sh; echo "exit: $?"', 'what no row knows\nexit: 0'],
  ['failed', './test.sh; echo "exit: $?"', 'what no row knows\nexit: 2'],
  ['passed', './test.sh && echo OK || echo FAIL', 'OK'],
  ['failed', './test.sh && echo OK || echo FAIL', 'FAIL'],
  ['unknown', './test.sh | tail; echo "exit: $?"', 'exit: 0'],
  ['unknown', './test.sh; echo "exit: $?"', 'what no row knows'],
  ['passed', 'npx tsc | head; echo done', 'done'],
  ['passed failed', './test.sh; echo "test $?"; ./lint.sh; echo "lint $?"', 'test 0\nlint 1'],
  ['unknown unknown', './test.sh; echo $?; ./lint.sh; echo $?', '0\n1'],
]);

table('several checks', [
  ['failed passed', 'npx eslint . | tail; npm test | tail', `${LINT_ERROR}\n${GREEN}`],
  ['failed passed', 'pnpm lint | tail; pnpm test | tail', `${LINT_ERROR}\n ELIFECYCLE  Command failed\n${GREEN}`],
  ['passed failed', 'ruff check | tail; pytest | tail', 'All checks passed!\n1 failed in 0.31s'],
  ['passed passed', 'ruff check | tail; mypy | tail', 'All checks passed!\nSuccess: no issues found in 1 source file'],
  [
    'passed passed',
    'npm run lint | tail; npm test | tail -20',
    banner('lint', 'eslint .') + banner('test', 'vitest') + GREEN,
  ],
  ['passed passed', 'npx tsc | head; ruff check | tail', 'All checks passed!'],
  ['passed passed', 'npx tsc | tail -3; npm test | tail -20', banner('test', 'vitest') + GREEN],
  ['passed passed', 'bun run lint | tail; bun run typecheck | tail', 'Checked 3 files in 2ms.\n$ tsc --noEmit'],
  ['unknown passed', 'npx tsc | tail -3; pytest | tail', "  Type 'a' is not assignable to type 'b'.\n9 passed in 0.3s"],
  [
    'passed unknown',
    'ruff check | tail; npx tsc | tail -3',
    "All checks passed!\n  Type 'a' is not assignable to type 'b'.",
  ],
  [
    'passed failed',
    'bun run test | tail -5 && bun run lint | tail -3',
    `${GREEN}\nerror: script "lint" exited with code 1`,
  ],
  ['passed failed', 'make test | tail -5; make lint | tail -3', `${GREEN}\nmake: *** [Makefile:4: lint] Error 1`],
  ['passed failed', 'pnpm test | tail -5; pnpm lint | tail', `${GREEN}${banner('lint', 'node lint.js')}ELIFECYCLE`],
  ['failed failed', 'pnpm test | tail -5; pnpm lint | tail -1', `${GREEN}\nELIFECYCLE`],
  ['failed unknown', 'npx tsc | head; npx eslint . | tail', TYPE_ERROR],
  ['unknown unknown', 'pytest a | tail; pytest b | tail', '9 passed in 0.31s'],
  ['failed unknown', 'npm run lint && npm test', LINT_ERROR, 1],
  ['passed failed', 'ruff check && pytest', 'All checks passed!\n1 failed in 0.31s', 1],
  ['unknown', 'npm test && git push', GREEN, 1],
  ['failed failed', 'npm run lint && npm test', undefined, 1],
]);

table('a negated check', [
  ['passed', '! npm test', RED],
  ['failed', '! npm test', GREEN, 1],
]);

table(
  "launchers' prefixes",
  [
    'web:test: ',
    '@shop/web:test:unit: ',
    'packages/web test: ',
    '[test:unit] ',
    '[0] ',
    'web-1  | ',
    '#12 3.45 ',
  ].flatMap((prefix): Row[] => [
    ['passed', 'npm test | tail', prefixed(prefix, GREEN)],
    ['failed', 'npm test | tail', prefixed(prefix, RED)],
  ]),
);

// Written from these runners' documented forms: they have no recordings.
table('runners that are not recorded', [
  ['passed', 'dotnet test | tail', 'Passed!  - Failed:     0, Passed:     5, Skipped:     0, Total:     5'],
  ['failed', 'dotnet test | tail', 'Failed!  - Failed:     1, Passed:     4, Skipped:     0, Total:     5'],
  ['unknown', 'dotnet test | tail -1', 'Passed!  - Failed:     0, Passed:     5, Skipped:     0, Total:     5'],
  ['no_tests', 'dotnet test', 'No test matches the given testcase filter `Cart` in /shop/a.dll'],
  [
    'passed',
    'dotnet test | tail -2',
    'Test summary: total: 2, failed: 0, succeeded: 2, skipped: 0\nBuild succeeded in 4.3s',
  ],
  ['failed', 'dotnet test | tail -5', '  total: 9\n  failed: 1\n  succeeded: 8\n  skipped: 0\n  duration: 1s'],
  [
    'passed',
    'swift test | tail',
    "Test Suite 'All tests' passed at 10:00.\n\t Executed 3 tests, with 0 failures (0 unexpected)\n✔ Test run with 0 tests passed after 0.001 seconds.",
  ],
  ['failed', 'swift test | tail', '✘ Test run with 3 tests in 1 suite failed after 0.1 seconds with 1 issue.'],
  ['passed', 'flutter test | tail -1', '00:02 +12: All tests passed!'],
  ['failed', 'flutter test | tail -1', '00:02 +11 -1: Some tests failed.'],
  ['passed', 'bazel test //... | tail -1', 'Executed 1 out of 1 test: 1 test passes.'],
  ['failed', 'bazel test //... | tail -1', 'Executed 2 out of 2 tests: 1 test passes and 1 fails locally.'],
  ['passed', 'npx cypress run | tail', '    ✔  All specs passed!     00:02    3    3    -    -    -'],
  ['failed', 'npx cypress run | tail', '    ✖  1 of 2 failed (50%)   00:02    3    2    1    -    -'],
  ['passed', 'gotestsum | tail -1', 'DONE 3 tests, 1 skipped in 0.2s'],
  ['failed', 'gotestsum | tail -1', 'DONE 3 tests, 1 failure in 0.2s'],
  ['passed', 'mix test | tail -2', 'Result: 44 passed (2 doctests, 42 tests)'],
  ['failed', 'mix test | tail -2', 'Result: 43/44 passed\nFailed: 1 test'],
  ['passed', 'sbt test | tail -1', '[success] Total time: 3 s'],
  ['failed', 'tox | tail -1', '  evaluation failed :( (0.5 seconds)'],
]);

test('without an exit status, nothing has passed', () => {
  const { checks } = classify('npm test');
  expect(readRun({ checks, output: GREEN })[0]?.result).toBe('unknown');
  expect(readRun({ checks, output: RED })[0]?.result).toBe('failed');
});

test('an output whose end the host lost proves no more than one behind `head`', () => {
  expect(results('go test ./... || true', 'ok  \tshop/cart\t0.012s', 0, true)).toBe('unknown');
  expect(results('npx tsc || true', '', 0, true)).toBe('unknown');
  expect(results('go test ./...', '?   \tshop/cmd\t[no test files]', 0, true)).toBe('passed');
});

test('a script that passed also ran the checks that its launcher shows', () => {
  const alsoRan = (line: string, output: string, exit = 0) => readAll(line, output, exit)[0]?.alsoRan;
  expect(alsoRan('pnpm build', banner('build', 'eslint src && node build.js'))).toEqual(['lint']);
  expect(alsoRan('bun run build', '$ eslint src && vite build')).toEqual(['lint']);
  expect(alsoRan('bun run build', '$ eslint src || true; ./verify.sh')).toBeUndefined();
  expect(alsoRan('bun run build', '$ eslint src && vite build', 1)).toBeUndefined();
});

describe('counts', () => {
  const counts = (line: string, output: string) => readAll(line, output).map(({ tests }) => tests?.passed);
  const binary = (passed: number) => `test result: ok. ${passed} passed; 0 failed; 0 ignored\n`;

  test('add up over the summaries of one check', () => {
    expect(counts('cargo test', binary(2) + binary(3))).toEqual([5]);
  });

  test('are left out where some may be out of sight', () => {
    expect(counts('cargo test | tail -2', binary(2) + binary(3))).toEqual([undefined]);
    expect(counts('pnpm -r test | tail -3', prefixed('web test: ', GREEN))).toEqual([undefined]);
  });

  test('go to the check that wrote them', () => {
    expect(counts('ruff check && pytest a && pytest b', '2 passed in 0.1s\n3 passed in 0.1s')).toEqual([
      undefined,
      2,
      3,
    ]);
  });
});
