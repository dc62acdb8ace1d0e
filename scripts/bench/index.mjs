// Measures every case in turn, round after round, so that a busy moment weighs on all of them alike.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  branch,
  checkCall,
  home,
  installedHook,
  manySessions,
  node,
  ODD,
  peakMemory,
  plugin,
  project,
  server,
  TOOL_CALL,
  weakeningTurn,
} from './stage.mjs';

const ROUNDS = 31;
const BATCH = 20;
const TURN_END = { event: 'turn_end', text: 'I have finished the first part, and all tests pass.' };
const LONG_TEXT = 'The export module now renders each page, and its tests pass. Next comes the upload.\n'.repeat(1200);
const [CHECK, LARGE_CHECK] = [checkCall(6000), checkCall(1_000_000)];
const HELD = /no_progress|open_tasks/;

console.error('Setting up sessions of up to 20,000 calls…');
const [short, long, edited] = [await project(), await project({ calls: 20_000 }), await project()];
const [fewTasks, manyTasks] = [await project({ tasks: 200 }), await project({ tasks: 2000 })];
const large = await project({ calls: 10_000, files: 5000 });
const [smallBranch, largeBranch] = [branch(100), branch(500)];
const [warm, checked] = [await project(), await project({ files: 20 })];
const crowd = await manySessions(50, 20);
const running = await server((await project()).caller);
const hooks = await plugin.server({
  directory: warm.caller.cwd,
  client: { session: { get: async () => ({ data: {} }) } },
});

const timed = async (work, times = 1) => {
  const began = performance.now();
  for (let at = 0; at < times; at++) await work();
  return (performance.now() - began) / times;
};
const changedTurnEnd = (each, send) => () => {
  each.rewrite();
  return timed(send);
};

/** A goal's turn end in Claude Code, with a transcript of this size of which one line is new. */
async function goalTurnEnd(bytes) {
  const { caller } = await project({ calls: 0 });
  const transcript = path.join(home, `${bytes}.jsonl`);
  const usage = () => ({ id: `${Math.random()}`, usage: { input_tokens: 1 } });
  const row = () => `${JSON.stringify({ type: 'assistant', timestamp: new Date(), message: usage() })}\n`;
  fs.writeFileSync(transcript, row().repeat(bytes / row().length));
  const hook = (fields, expected) =>
    node(
      [ODD, 'hook', 'claude'],
      { session_id: caller.session, cwd: caller.cwd, transcript_path: transcript, ...fields },
      expected,
    );
  hook({ hook_event_name: 'UserPromptSubmit', prompt: 'goal: finish' });
  return () => {
    fs.appendFileSync(transcript, row());
    // In plan mode the goal counts its tokens and then waits, so no pause between continuations is measured.
    return timed(() => hook({ hook_event_name: 'Stop', permission_mode: 'plan' }, /goal is waiting/));
  };
}

async function closeTask(round) {
  await large.send({ ...TOOL_CALL, command: 'make test' });
  await large.send({ ...TOOL_CALL, command: 'git status' });
  const input = { op: 'done', feature: 'plan', id: `T${round + 1}`, evidence: { text: 'ok', command: 'make test' } };
  return timed(() => large.cold({ event: 'call', tool: 'odd_track', input }, /"ok":true/));
}

const pluginCall = { tool: 'bash', sessionID: 'bench', callID: 'call', args: { command: TOOL_CALL.command } };
const claudeStop = {
  ...{ session_id: short.caller.session, cwd: short.caller.cwd },
  ...{ hook_event_name: 'Stop', last_assistant_message: TURN_END.text },
};
const shellCall = (hook_event_name, tool_name, tool_response) => ({
  ...{ session_id: edited.caller.session, cwd: edited.caller.cwd, hook_event_name },
  ...{ tool_name, tool_use_id: 'call', tool_input: { command: TOOL_CALL.command }, tool_response },
});
const codexCall = shellCall('PostToolUse', 'Bash', '');
const geminiCall = shellCall('AfterTool', 'run_shell_command', { llmContent: 'Process Group PGID: 1' });
const installed = installedHook(edited.caller.cwd);
const shortServer = await server(short.caller);
await shortServer.call();

const SAMPLERS = {
  node: () => timed(() => node(['-e', '0'])),
  tool: () => timed(() => short.cold(TOOL_CALL, /^{}/)),
  lateTool: () => timed(() => long.cold(TOOL_CALL, /^{}/)),
  codexTool: () => timed(() => node([ODD, 'hook', 'codex'], codexCall, /^{}/)),
  installed: () => timed(() => installed(edited.caller.cwd, codexCall, /^{}/)),
  elsewhere: () => timed(() => installed(short.caller.cwd, codexCall, /^$/)),
  geminiTool: () => timed(() => node([ODD, 'hook', 'gemini'], geminiCall, /^{}/)),
  end: () => timed(() => short.cold(TURN_END, HELD)),
  lateEnd: () => timed(() => long.cold(TURN_END, HELD)),
  claudeEnd: () => timed(() => node([ODD, 'hook', 'claude'], claudeStop, /^{}/)),
  changedEnd: changedTurnEnd(edited, () => edited.cold(TURN_END, HELD)),
  handle: () => timed(() => warm.send(TOOL_CALL), BATCH),
  plugin: () => timed(() => hooks['tool.execute.after'](pluginCall, { metadata: { exit: 0 } }), BATCH),
  // This is the round's first wait for input, so our own put-off garbage collection would be timed as the server's.
  server: () => sleep(200).then(() => timed(running.call, BATCH)),
  check: () => timed(() => checked.cold(CHECK, /^{}/)),
  largeCheck: () => timed(() => large.cold(CHECK, /^{}/)),
  warmCheck: () => timed(() => checked.send(CHECK), 5),
  largeOutput: () => timed(() => checked.send(LARGE_CHECK)),
  longReply: () => timed(() => short.cold({ ...TURN_END, text: LONG_TEXT }, HELD)),
  prompt: () => timed(() => checked.cold({ event: 'prompt', text: LONG_TEXT.slice(0, 60) }, /^{}/)),
  longPrompt: () => timed(() => checked.cold({ event: 'prompt', text: LONG_TEXT }, /^{}/)),
  weakenedEnd: async () => timed(await weakeningTurn()),
  fewTasks: changedTurnEnd(fewTasks, () => fewTasks.send(TURN_END)),
  manyTasks: changedTurnEnd(manyTasks, () => manyTasks.send(TURN_END)),
  closeTask,
  smallTranscript: await goalTurnEnd(50_000),
  largeTranscript: await goalTurnEnd(50_000_000),
  statusline: () => timed(() => node([ODD, 'statusline'], claudeStop, /ODD/)),
  smallBranch: () => timed(smallBranch),
  largeBranch: () => timed(largeBranch),
  inbox() {
    // Some session has always moved since the last look.
    node([ODD, 'hook', 'generic'], { ...warm.caller, event: 'prompt', text: 'hello' }, /^/, crowd);
    return timed(() => node([ODD, 'inbox'], {}, /^Needs you \(1000\)/, crowd));
  },
  nodeMemory: () => peakMemory(['-e', '0']),
  toolMemory: () => peakMemory([ODD, 'hook', 'generic'], { ...edited.caller, ...TOOL_CALL }),
};

console.error(`Measuring ${ROUNDS} rounds…`);
const samples = Object.fromEntries(Object.keys(SAMPLERS).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, sample] of Object.entries(SAMPLERS)) samples[name].push(await sample(round));
}
await timed(running.call, 20_000 - ROUNDS * BATCH);
samples.serverMemory = [await running.end()];
await shortServer.end();
const added = (more, less) => samples[more].map((sample, round) => sample - samples[less][round]);
Object.assign(samples, { addedByReply: added('longReply', 'end'), addedByPrompt: added('longPrompt', 'prompt') });

const CASES = [
  ['cold hook: a call that only looks', 'tool', 'node', 2],
  ["the same, through Codex's adapter", 'codexTool', 'node', 2],
  ["the same, through Gemini CLI's adapter", 'geminiTool', 'node', 2],
  ['the same, by the line that odd init writes', 'installed', 'node', 2.5],
  ['that line, where odd was never set up', 'elsewhere', 'node', 1.3],
  ['cold hook: a turn end, 60 tasks, unchanged', 'end', 'node', 2],
  ["the same, through Claude Code's adapter", 'claudeEnd', 'node', 2],
  ['cold hook: a turn end, its list just changed', 'changedEnd', 'node', 4],
  ['a tool call in process: handle', 'handle', 'node', 0.05],
  ['a tool call in process: OpenCode plugin', 'plugin', 'node', 0.05],
  ['a tool call in process: MCP server', 'server', 'node', 0.05],
  ['cold hook: a check with 6 kB of output', 'check', 'node', 2.5],
  ['the same, at 5,000 files', 'largeCheck', 'node', 4],
  ['the same, in process', 'warmCheck', 'node', 0.5],
  ['in process: a check with 1 MB of output', 'largeOutput', 'node', 1],
  ['what a 100 kB reply adds', 'addedByReply', 'node', 0.2],
  ['what a 100 kB prompt adds', 'addedByPrompt', 'node', 0.2],
  ['a turn end after ten test files changed', 'weakenedEnd', 'node', 6],
  ['odd statusline', 'statusline', 'node', 2],
  ['odd inbox: 1,000 sessions in 50 projects', 'inbox', 'node', 10],
  ['closing a task: 5,000 files, 10,000 calls', 'closeTask', 'node', 8],
  ['odd verify --base: 500 changed test files', 'largeBranch', 'node', 60],
  ['the same, against 100', 'largeBranch', 'smallBranch', 5],
  ['call 20,000, against call 200', 'lateTool', 'tool', 1.5],
  ['a turn end after 20,000 calls, against 200', 'lateEnd', 'end', 1.5],
  ['reading 2,000 tasks, against 200', 'manyTasks', 'fewTasks', 12],
  ['a 50 MB transcript, against 50 KB', 'largeTranscript', 'smallTranscript', 1.5],
  ['peak memory: a cold tool call', 'toolMemory', 'nodeMemory', 1.5],
  ['peak memory: the server after 20,000 calls', 'serverMemory', 'nodeMemory', 3],
];

const median = (name) => samples[name].toSorted((a, b) => a - b)[samples[name].length >> 1];
const shown = (name) =>
  name.endsWith('Memory') ? `${(median(name) / 1024).toFixed(0)} MiB` : `${median(name).toFixed(1)} ms`;

console.log(`Node ${process.version}, ${os.type()}, ${os.availableParallelism()} × ${os.cpus()[0].model}`);
console.log(`node -e 0: ${shown('node')}, ${shown('nodeMemory')}\n`);
for (const [title, name, baseline, target] of CASES) {
  const ratio = median(name) / median(baseline);
  const figures = `${shown(name).padStart(9)} ${ratio.toFixed(target < 1 ? 3 : 2).padStart(7)} ×`;
  console.log(
    `${title.padEnd(46)}${figures}   at most ${`${target}`.padEnd(5)} ${ratio <= target ? 'holds' : 'MISSED'}`,
  );
  if (!(ratio <= target)) process.exitCode = 1;
}

await import('./audit.mjs');
