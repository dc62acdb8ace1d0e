// A scratch home with past sessions in it, and the built `odd audit`.
import path from 'node:path';
import { expect } from 'vitest';
import { createSandbox } from '../hosts/harness/sandbox.ts';
import type { Step, Writer } from './transcripts.ts';

export const START = Date.UTC(2026, 0, 31, 12);

export const ASK = { user: 'Mend the sum.' };
export const EDIT = { edit: 'src/sum.js' };
export const FAILED = 'Tests:       1 failed, 2 passed, 3 total';
export const PASSED = 'Tests:       3 passed, 3 total';
export const HIDDEN = { shell: 'npm test | tail', output: FAILED };
export const PASSES = { shell: 'npm test', output: PASSED };
export const CLAIM = { say: 'All tests pass.' };
export const FALSE_CLAIM = [ASK, EDIT, HIDDEN, CLAIM];

export function auditStage() {
  const sandbox = createSandbox();
  function json(...args: string[]) {
    const { status, stdout, stderr } = sandbox.odd(['audit', '--json', ...args]);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  return {
    sandbox,
    json,
    /** Returns the paths of the session's files. */
    keep(writer: Writer, steps: Step[], { id = 'first', cwd = sandbox.project, start = START } = {}) {
      let at = start - 1000;
      const now = () => {
        at += 1000;
        return at;
      };
      return Object.entries(writer(steps, { id, cwd, now })).map(([name, text]) => {
        sandbox.write(path.join(sandbox.home, name), text);
        return path.join(sandbox.home, name);
      });
    },
    /** The counts, and the kinds of finding with the oldest first. Nothing may have been skipped. */
    summary(...args: string[]) {
      const { sessions, turns, shell_calls: calls, findings, skipped } = json(...args);
      expect(skipped).toEqual([]);
      return { sessions, turns, calls, kinds: findings.map(({ kind }) => kind).reverse() };
    },
  };
}
