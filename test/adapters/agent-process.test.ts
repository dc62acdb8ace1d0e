import path from 'node:path';
import { expect, test } from 'vitest';
import { agentPid } from '../../src/hosts/agent-process.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

/** Runs a stand-in for the agent, which starts our built hook through two shells. */
function startSessionUnder(program: string) {
  const sandbox = ownSandbox();
  const payload = { hook_event_name: 'SessionStart', session_id: 's', cwd: sandbox.project };
  const hook = ['-c', 'sh -c \'"$0" "$@"; true\' "$@"; true', 'sh', 'node', sandbox.script, 'hook', 'gemini'];
  const file = path.join(sandbox.base, program);
  const input = JSON.stringify(JSON.stringify(payload));
  sandbox.write(file, `require('child_process').spawnSync('bash', ${JSON.stringify(hook)}, { input: ${input} });`);
  return sandbox.run(['node', file]).pid;
}

test("the agent's process is found above the shells that run a hook, and no other program is taken for it", () => {
  const pid = startSessionUnder('gemini.cjs');
  expect(agentPid('s')).toBe(pid);
  startSessionUnder('editor.cjs');
  expect(agentPid('s')).toBeUndefined();
});
