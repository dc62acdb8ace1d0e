import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Sandbox } from '../harness/sandbox.ts';
import { TEST } from '../harness/story.ts';

export const SLOW = { timeout: 60_000, interval: 100 };

export const claim = {
  tool: 'update_goal',
  input: { status: 'complete', summary: 'Sum adds.', evidence: [{ text: 'the test passes', command: TEST }] },
};
export const proven = { verdict: 'complete', note: 'Proven.' };

/** Unlike `sandbox.odd`, it lets the scripted model answer meanwhile. */
export function startProgram(sandbox: Sandbox, argv: string[], { input = '', ...options } = {}) {
  const child = sandbox.spawn(argv, options);
  child.stdin.end(input);
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { child, ended: ended.then(([stdout, stderr, [status]]) => ({ status, stdout, stderr })) };
}

export function startRun(sandbox: Sandbox, args: string[], options = {}) {
  return startProgram(sandbox, [process.execPath, sandbox.script, 'run', ...args], options);
}

/** With its JSON report spread into the result. */
export async function run(sandbox: Sandbox, args: string[], options = {}) {
  const { stdout, ...ended } = await startRun(sandbox, ['--json', ...args], options).ended;
  return { ...ended, ...JSON.parse(stdout || '{}') };
}
