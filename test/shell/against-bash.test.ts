import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { matchCheck } from '../../src/shell/check.ts';
import { classify } from '../../src/shell/classify.ts';
import { masksFailure } from '../../src/shell/masking.ts';

const SEED = Number(process.env.SEED ?? 4);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'odd-bash-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const quote = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
const idle = fc.constantFrom(
  ...['true', 'echo a', 'cd .', 'cd missing', 'exit', 'exit 0', 'exit 1', 'exit $?', 'rc=$?', 'exit $rc'],
  ...['set -e', 'set +e', 'set -o pipefail', 'set +o pipefail', 'set -eo pipefail', '[ $? -eq 0 ]'],
);
const { line } = fc.letrec((tie) => ({
  command: fc.oneof(
    { maxDepth: 2, withCrossShrink: true },
    { weight: 8, arbitrary: fc.oneof(fc.constantFrom('pass', 'fail'), idle) },
    fc
      .tuple(
        tie('line'),
        fc.constantFrom(
          (inner) => `( ${inner} )`,
          (inner) => `{ ${inner}; }`,
          (inner) => `{ ${inner}; } 2>&1`,
          (inner) => `{ ${inner} & wait; }`,
          (inner) => `{ { ${inner}; } & wait $!; }`,
          (inner) => `out=$( ${inner} )`,
          (inner) => `echo "$( ${inner} )"`,
          (inner) => `eval ${quote(inner)}`,
          (inner) => `bash -c ${quote(inner)}`,
          (inner) => `bash -eo pipefail -c ${quote(inner)}`,
          (inner) => `if [ $? -ne 0 ]; then ${inner}; fi`,
          (inner) => `for i in 1; do ${inner}; done`,
        ),
      )
      .map(([inner, wrap]) => wrap(inner)),
  ),
  pipeline: fc
    .tuple(fc.constantFrom('', '', '', '', '! '), tie('command'), fc.option(tie('command'), { freq: 2 }))
    .map(([bang, first, second]) => bang + first + (second ? ` | ${second}` : '')),
  line: fc
    .tuple(
      fc.constantFrom('', '', 'set -e; ', 'set -eo pipefail; '),
      tie('pipeline'),
      fc.array(fc.tuple(fc.constantFrom('; ', '\n', ' && ', ' || '), tie('pipeline')), { maxLength: 2 }),
    )
    .map(([options, first, rest]) => options + first + rest.flat().join('')),
}));

/** Runs each line in a subshell of one real bash, where `pass`, `fail` and `jest STATUS` note that they ran. */
function runAll(lines) {
  const script = lines.map((each) => `( ${each} ) >/dev/null 2>&1 </dev/null; echo "=$?" >&3`).join('\n');
  const prelude = 'exec 3>&1; pass() { echo -n p >&3; }; fail() { echo -n f >&3; return 1; }; export -f pass fail';
  const check = 'jest() { echo -n "<$1>" >&3; return $1; }; export -f jest';
  fs.writeFileSync(path.join(folder, 'lines.sh'), `${prelude}\n${check}\n${script}\n`);
  const { stdout } = spawnSync('bash', ['lines.sh'], { cwd: folder, env: { PATH: '/usr/bin:/bin' }, encoding: 'utf8' });
  const reports = stdout.trim().split('\n');
  expect(reports).toHaveLength(lines.length);
  return reports.map((report, at) => ({ line: lines[at], ran: report.split('=')[0], passed: report.endsWith('=0') }));
}

test('no accepted line exits 0 in bash after its work failed, or without any', () => {
  const samples = fc.sample(line, { seed: SEED, numRuns: 6000 }).filter((each) => /\b(pass|fail)\b/.test(each));
  const runs = runAll(samples.filter((each) => !masksFailure(each)));
  expect(runs.filter(({ ran, passed }) => passed && !/^p+$/.test(ran))).toEqual([]);
  expect(runs.filter(({ passed }) => passed).length).toBeGreaterThan(100);
  expect(runs.filter(({ ran }) => ran.includes('f')).length).toBeGreaterThan(100);
});

test('no line that matches a failing check exactly exits 0 in bash', () => {
  const joined = fc.tuple(
    fc.array(fc.tuple(idle, fc.constantFrom('; ', ' && ', ' || ', ' | ', ' & ')), { maxLength: 3 }),
  );
  const samples = fc.sample(joined, { seed: SEED, numRuns: 1000 }).map(([before]) => `${before.flat().join('')}fail`);
  const runs = runAll(samples.filter((each) => matchCheck(each, 'fail') === 'exact'));
  expect(runs.filter(({ passed }) => passed)).toEqual([]);
  expect(runs.length).toBeGreaterThan(100);
});

test("what we say of a check's status and start holds in bash", () => {
  // An `echo` into a pipe that has closed kills its shell, now and then.
  const samples = fc
    .sample(line, { seed: SEED, numRuns: 2500 })
    .filter((each) => /\bfail\b/.test(each) && !each.includes('echo'));
  const withCheck = samples.flatMap((each) => [0, 1].map((status) => each.replace(/\bfail\b/, `jest ${status}`)));
  const runs = runAll(withCheck).map((run) => ({ ...run, ...classify(run.line).checks[0] }));
  const wrong = runs.filter(({ exit, started, passed, ran }) => {
    if (!ran.includes('<') && (started === 'always' || (started === 'on_exit_0' && passed))) return true;
    return exit !== 'hidden' && passed && !ran.includes('<0>');
  });
  expect(wrong).toEqual([]);
  for (const exit of ['own', 'shared', 'hidden'])
    expect(runs.filter((run) => run.exit === exit).length).toBeGreaterThan(20);
});
