// The last step of the build: plays a short session through the executable, and keeps the bytecode of what it ran.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'odd-build-'));
const keeper = path.join(import.meta.dirname, 'keep-bytecode.cjs');
const executable = path.join(import.meta.dirname, '..', '..', 'dist', 'odd.cjs');
const document = path.join(home, '.loomcoding', 'odd', 'sample.md');

function odd(args, input) {
  const env = { HOME: home, USERPROFILE: home, PATH: process.env.PATH, COPILOT_CLI: '1' };
  const options = { cwd: home, env, input: JSON.stringify(input) };
  execFileSync(process.execPath, ['--require', keeper, executable, ...args], options);
}
const send = (event, fields) => odd(['hook', 'generic'], { event, session: 'sample', cwd: home, ...fields });
const track = (input) => send('call', { tool: 'odd_track', input: { feature: 'sample', ...input } });

try {
  fs.writeFileSync(path.join(home, 'loomcoding.toml'), '[flows.odd]\nenabled = true # a comment\n');
  const suite = path.join(home, 'sample.test.js');
  fs.writeFileSync(suite, "it('adds', () => {\n  expect(add(1, 2)).toBe(3);\n});\n");
  // Where git is missing, only the code that asks it goes without bytecode.
  for (const args of ['init', 'add -A', '-c user.name=odd -c user.email=odd commit -m sample']) {
    spawnSync('git', args.split(' '), { cwd: home, env: { HOME: home, USERPROFILE: home, PATH: process.env.PATH } });
  }
  send('prompt', { text: 'build it' });
  track({ op: 'create', objective: 'Build it', tasks: [{ text: 'One', check: 'npm test' }, 'Two'] });
  fs.writeFileSync(suite, "it.skip('adds', () => {\n  expect(add(1, 2)).toBeDefined();\n});\n");
  send('tool', { name: 'edit', path: suite });
  send('tool', { name: 'bash', command: 'cd "my app" && CI=1 grep -r x . 2>&1 | tail -5; git status', exit: 0 });
  send('tool', { name: 'bash', command: 'npm test 2>&1 | tail', exit: 0, output: '      Tests  2 passed (2)\n' });
  track({ op: 'done', id: 'T1', evidence: { text: 'passes', command: 'npm test' } });
  send('turn_end', {
    text: 'T1 is **done**, and all tests pass. I have not run the lint.\n\nShall I continue with T2?',
  });
  send('prompt', { text: 'Yes, please do T2 and then carry on.' });
  fs.appendFileSync(document, '\n1. [x] By hand\n   - a note\n');
  send('turn_end');
  // A host ignores the events that are another's.
  for (const host of ['claude', 'codex', 'gemini', 'copilot']) {
    for (const hook_event_name of ['PostToolUse', 'AfterTool', 'Stop', 'AfterAgent']) {
      const tool_name = host === 'codex' ? 'Bash' : 'run_shell_command';
      const call = { tool_name, tool_use_id: 'call', tool_input: { command: 'ls' }, tool_response: { llmContent: '' } };
      odd(['hook', host], { session_id: 'sample', cwd: home, hook_event_name, ...call });
    }
  }
  odd(['statusline'], { session_id: 'sample', cwd: home });
} finally {
  fs.rmSync(home, { recursive: true, force: true });
}
