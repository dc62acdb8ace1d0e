import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/common/language.ts';
import { describeProblem, describeRefusal, describeWarning } from '../../src/document/describe.ts';

describe.each(LANGUAGES)('in %s', (language) => {
  test.each([
    [{ kind: 'not_utf8' }, /UTF-8/],
    [{ kind: 'too_large' }, /256 KiB/],
    [{ kind: 'too_many_tasks' }, /2000/],
    [{ kind: 'too_deep', line: 7 }, /7.*32/],
    [{ kind: 'cannot_read', cause: 'EACCES' }, /EACCES/],
  ])('%j names its cause', (problem, cause) => {
    expect(describeProblem(problem, language)).toMatch(cause);
    expect(describeRefusal({ kind: 'past_limit', problem }, language)).toMatch(cause);
  });

  test('a refusal of long text gives the limit', () => {
    expect(describeRefusal({ kind: 'long_text', field: 'reason' }, language)).toContain('1000');
  });

  test('what is quoted cannot reach the terminal as an escape', () => {
    const check = 'echo \u001b[2J';
    expect(describeWarning({ kind: 'trivial_check', line: 1, check }, language)).toContain('`echo [2J`');
    expect(describeRefusal({ kind: 'multiline_check', check }, language)).toContain('`echo [2J`');
  });
});
