// A repository whose main branch has two lists and a test, for the tests that review a branch.
import fs from 'node:fs';
import path from 'node:path';
import { createSandbox } from '../hosts/harness/sandbox.ts';

export const LIST = '.loomcoding/odd/cart.md';
export const OPEN = '- [ ] T1 Add up — check: `npm test`\n- [ ] T2 Refuse negative prices\n';
export const DONE = OPEN.replaceAll('[ ]', '[x]').replaceAll('\n', ' — evidence: ok (`npm test`) [call: c1]\n');
export const SUITE = "import { test } from 'node:test';\n\ntest('adds', () => {\n  assert.equal(sum(1, 2), 3);\n});\n";
export const SKIPPED = SUITE.replace("test('", "test.skip('");

export function repository(files = {}) {
  const sandbox = createSandbox();
  const git = (...args) => {
    const { status, stdout, stderr } = sandbox.run(['git', ...args]);
    if (status !== 0) throw new Error(stderr);
    return stdout.trim();
  };
  /** Null deletes a file. */
  const change = (changes) => {
    for (const [file, text] of Object.entries(changes)) {
      if (text === null) fs.rmSync(path.join(sandbox.project, file));
      else sandbox.write(file, text);
    }
  };
  const commit = (changes = {}) => {
    change(changes);
    git('add', '-A');
    git('commit', '-q', '--allow-empty', '-m', 'work');
  };
  git('checkout', '-q', '-B', 'main');
  commit({ [LIST]: OPEN, '.loomcoding/odd/other.md': '- [ ] T1 Not mine\n', 'cart.test.js': SUITE, ...files });
  git('checkout', '-q', '-b', 'work');
  return { ...sandbox, git, change, commit };
}
