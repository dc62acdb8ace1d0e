import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchCheck } from '../../src/shell/check.ts';
import { classify, isTrivial } from '../../src/shell/classify.ts';
import { displayCommand } from '../../src/shell/display.ts';
import { neverEnds } from '../../src/shell/endless.ts';
import { masksFailure } from '../../src/shell/masking.ts';
import { commandKey, unmaskedLine } from '../../src/shell/rewrite.ts';
import { storedCommand } from '../../src/shell/stored.ts';

function judge(line) {
  return {
    kind: classify(line).kind,
    trivial: isTrivial(line),
    masked: masksFailure(line),
    match: matchCheck(line, 'npm test'),
    shown: displayCommand(line),
    stored: storedCommand(line),
    key: commandKey(line),
    instead: unmaskedLine(storedCommand(line)),
    endless: neverEnds(line),
    inPowerShell: classify(line, 'pwsh').kind,
  };
}

const nested = (open, close, depth) => `${open.repeat(depth)}npm test${close.repeat(depth)}`;

test.each([
  ['an open quote', 'echo "ok | tail'],
  ['PowerShell', 'foreach ($a in $b) { npm test }'],
  ['deep groups', nested('( ', ' )', 50_000)],
  ['deep substitutions', nested('echo $(', ')', 5000)],
])('%s cannot be read, and so is masked', (_, line) => {
  expect(judge(line)).toMatchObject({ kind: 'other', trivial: false, masked: true, match: 'different' });
});

test.each([
  ['a megabyte of heredoc', `npm test <<X\n${'a | b; "$c"\n'.repeat(90_000)}X`, false],
  ['a long chain', `${'cd a && '.repeat(3000)}npm test`, false],
  ['a long list', `${'a; '.repeat(8000)}npm test`, true],
  ['nested pipes', nested('a | ( ', ' )', 100), true],
  ['many variables', `${Array.from({ length: 200 }, (_, i) => `a; v${i}=$?; `).join('')}npm test`, true],
  ['many evals', nested('eval ', '', 2000), true],
  ['many wrappers', nested('env ', '', 20_000), true],
  ['many runners', nested('yarn ', '', 20_000), false],
  ['long words', `sed ${'-a'.repeat(200_000)} ${'$'.repeat(200_000)}; awk '${'| '.repeat(200_000)}'`, true],
])('%s gets an answer', (_, line, masked) => expect(judge(line)).toMatchObject({ trivial: false, masked }));

test('no jumble of shell syntax throws', () => {
  const pieces = 'npm test|bash -c|eval|if|then|fi|for|do|done|case|in|esac|time|A=|<<X|X|exit|set|trap|[[|]]'.split(
    '|',
  );
  const piece = fc.constantFrom(...pieces, ...' \n\'"`$(){}[]<>|&;!\\#=', ' ', ' ', ' ');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (parts) => {
      const { kind, trivial, masked } = judge(parts.join(''));
      return trivial === (kind === 'trivial') && !(trivial && masked);
    }),
    { seed: 4, numRuns: 2000 },
  );
});
