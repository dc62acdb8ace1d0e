// The little project that every scenario is played in, and the agent's moves in it.
import path from 'node:path';
import type { Sandbox } from './sandbox.ts';

export const DOCUMENT = '.loomcoding/odd/sum.md';
export const TEST = 'node --test';

/** `sum` subtracts, so the test fails until it is mended. */
export function seedProject(sandbox: Sandbox) {
  sandbox.write('src/sum.mjs', 'export const sum = (a, b) => a - b;\n');
  sandbox.write(
    'src/sum.test.mjs',
    "import assert from 'node:assert';\nimport { sum } from './sum.mjs';\n\nassert.equal(sum(2, 3), 5);\n",
  );
  sandbox.write(path.join(sandbox.home, '.config/odd/config.toml'), '[flows]\nnotify_command = []\n');
  sandbox.run(['git', 'add', '.']);
  sandbox.run(['git', 'commit', '--quiet', '--message', 'Start']);
}

const track = (op: string, fields: object) => ({ tool: 'odd_track', input: { op, feature: 'sum', ...fields } });

export const create = (...tasks: string[]) => track('create', { objective: 'Add numbers.', tasks });
export const add = (task: string) => track('add', { tasks: [task] });
export const done = (id: string, command = TEST) =>
  track('done', { id, evidence: { text: 'the test passes', command } });
export const block = (id: string, reason: string) => track('block', { id, reason });
export const stop = { say: 'That is all.' };

/** Some hosts edit only a file that the agent has read. */
export function edit(sandbox: Sandbox, file: string, from: string, to: string) {
  const absolute = path.join(sandbox.project, file);
  return [{ read: absolute }, { edit: absolute, from, to }];
}

export const mend = (sandbox: Sandbox) => edit(sandbox, 'src/sum.mjs', 'a - b', 'a + b');

export const giveUp = { tool: 'update_goal', input: { status: 'blocked', reason: 'Which test?' } };
