// The rules of `odd run` that take too long to play: when it waits, when it ends a turn, and how it quotes.
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextTry } from '../../src/cli/run/patience.ts';
import { overrunOf } from '../../src/cli/run/supervise.ts';
import { lineToPaste } from '../../src/cli/views/command-line.ts';
import { hostNamed } from '../../src/hosts/list.ts';

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

test.each([
  ['the first error', {}, 2 * SECOND],
  ['the fourth in a row', { failures: 3 }, 16 * SECOND],
  ['the twentieth', { failures: 19, left: 8 * HOUR }, 5 * MINUTE],
  ['the last of the patience', { failures: 5, left: 7 * SECOND }, 7 * SECOND],
  ['no patience left', { left: 0 }, 'patience'],
  ['a reset', { resetsAt: 9 * MINUTE }, 9 * MINUTE],
  ['a reset that is overdue', { resetsAt: -MINUTE, failures: 1 }, 4 * SECOND],
  ['a reset beyond the patience', { resetsAt: 11 * MINUTE }, 'patience'],
  ['a reset beyond the deadline', { resetsAt: 2 * HOUR, left: 8 * HOUR, stopAt: HOUR }, 'deadline'],
  ['a deadline that is too near', { stopAt: SECOND }, 'deadline'],
])('the next try after %s', (_, { resetsAt, ...patience }, expected) => {
  const fresh = { failures: 0, left: 10 * MINUTE, stopAt: Infinity };
  expect(nextTry({ kind: 'limit', resetsAt }, { ...fresh, ...patience }, 0)).toBe(expected);
});

test.each([
  ['past a ceiling, but short of twice it', { activeMs: 29 * MINUTE, tokens: 1999 }, undefined],
  ['at twice the tokens', { tokens: 2000 }, 'tokens'],
  ['at twice the minutes, with its silence', { activeMs: 20 * MINUTE, quiet: 10 * MINUTE }, 'minutes'],
  ['with no ceiling on tokens', { tokens: 9000, limits: { minutes: 15, tokens: 0 } }, undefined],
  ['that is being audited', { tokens: 9000, auditingSince: 0 }, undefined],
  ['that has stopped', { tokens: 9000, state: 'limited' }, undefined],
  ['waiting for a job until its minutes are up', { waiting: 'job', quiet: 15 * MINUTE }, 'minutes'],
  ['waiting 29 minutes for a job', { waiting: 'job', quiet: 29 * MINUTE, limits: { minutes: 480 } }, undefined],
  ['waiting 30 minutes for a job', { waiting: 'job', quiet: 30 * MINUTE, limits: { minutes: 480 } }, 'job'],
  [
    'waiting for a job, with more patience',
    { waiting: 'job', quiet: HOUR, patience: 2 * HOUR, limits: { minutes: 480 } },
    undefined,
  ],
])('a goal %s', (_, { waiting, quiet = 0, patience = 10 * MINUTE, ...fields }, expected) => {
  const goal = { state: 'active', activeMs: 0, tokens: 0, limits: { minutes: 15, tokens: 1000 }, ...fields };
  expect(overrunOf({ goal, waiting }, quiet, patience, 0)).toBe(expected);
});

test.each([
  ['claude', '{"type":"system","subtype":"permission_denied","tool_name":"Edit","tool_use_id":"toolu_2"}', 'Edit'],
  ['claude', '{"type":"assistant","message":{"content":[{"type":"text","text":"permission_denied"}]}}', undefined],
  [
    'codex',
    '2026-12-29T06:06:54Z ERROR codex_core::tools::router: error=patch rejected: writing is blocked',
    'apply_patch',
  ],
  [
    'codex',
    '2026-12-29T06:06:54Z ERROR codex_core::tools::router: error=approval policy is Never; reject command',
    'exec_command',
  ],
  ['codex', '2026-12-29T06:06:54Z ERROR codex_core::tools::router: error=unable to process image', undefined],
  ['gemini', 'Error executing tool replace: Tool "replace" not found. Did you mean one of: "read_file"?', 'replace'],
  ['gemini', 'Error executing tool read_file: File not found.', undefined],
  ['opencode', '! permission requested: bash (touch x); auto-rejecting', 'bash'],
  ['opencode', "The arguments provided to the tool are invalid: Model tried to call unavailable tool 'edit'.", 'edit'],
])('%s prints %s', async (host, line, refused) => {
  const { readOutput } = await hostNamed(host).headless();
  expect(readOutput(line).refused).toBe(refused);
});

test.each(['sh', 'bash'])('%s reads a printed command back as the same arguments', (shell) => {
  const unit = fc.constantFrom(...'a0c-=%~*!#\\\'"`$(); \t\r\n\x1b\x7f\x85\u202eñ😀');
  const words = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 300 });
  const line = lineToPaste(['printf', '%s\\0', ...words], 'linux');
  expect(line.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(spawnSync(shell, ['-c', line], { encoding: 'utf8' }).stdout.split('\0')).toEqual([...words, '']);
});

test('on Windows the command is written for PowerShell', () => {
  const argv = ['odd', 'run', '--resume', '--', '-c', "it's $HOME", '1.50', 'a\n"$b"'];
  expect(lineToPaste(argv, 'win32')).toBe("odd run --resume '--' -c 'it''s $HOME' '1.50' \"a$([char]10)`\"`$b`\"\"");
});
