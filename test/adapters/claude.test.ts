import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { hook } from '../../src/hosts/claude/hook.ts';
import { server } from '../../src/hosts/claude/server.ts';
import { transcriptsOf } from '../../src/hosts/claude/transcript.ts';
import { answerCall } from '../../src/hosts/mcp.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

/** Delivers payloads in order, and returns the events that they became and the last output. */
async function translate(steps, reply = {}, sandbox = ownSandbox()) {
  const events = [];
  const send = async (event) => {
    events.push(event);
    return event.event === 'turn_end' ? reply : {};
  };
  let output: unknown;
  for (const [to, fields] of steps) {
    output = await to({ session_id: 's', cwd: sandbox.project, prompt_id: 'p', ...fields }, send);
  }
  return { events, output };
}

const heartbeat = [server.hook, { hook_event_name: 'UserPromptSubmit' }];
const stop = (fields) => [hook, { hook_event_name: 'Stop', ...fields }];
const prompt = (text) => [hook, { hook_event_name: 'UserPromptSubmit', prompt: text }];
const after = (tool_name, input, fields) => [
  server.hook,
  { hook_event_name: 'PostToolUse', tool_name, tool_input: JSON.stringify(input), ...fields },
];
const failure = (error, is_interrupt = 'false') => ({ hook_event_name: 'PostToolUseFailure', error, is_interrupt });
const finished = { 'tool_response.interrupted': 'false' };

describe('tool calls', () => {
  test.each([
    ['a success', finished, 0],
    ['a failure', failure('Exit code 3\nExit code 0'), 3],
    ["grep's no match", { ...finished, 'tool_response.returnCodeInterpretation': 'No matches found' }, 1],
    ['an interruption', failure('Exit code 130', 'true'), undefined],
    ['an error with no status', failure('Command timed out\nExit code 0'), undefined],
    ['a response of unknown shape', {}, undefined],
    ['a move to the background', { ...finished, 'tool_response.backgroundTaskId': 'b1' }, undefined],
  ])('the exit status of %s', async (_, fields, exit) => {
    const { events } = await translate([after('Bash', { command: 'make' }, fields)]);
    expect(events).toMatchObject([{ command: 'make', turn: 'p' }]);
    expect(events[0].exit).toBe(exit);
  });

  const printed = (stdout, stderr = '') => ({
    ...finished,
    'tool_response.stdout': stdout,
    'tool_response.stderr': stderr,
  });
  const cutInTheMiddle = (lost) =>
    `${'a'.repeat(5000)}\n\n... [${lost} characters truncated] ...\n\n${'z'.repeat(5000)}`;

  test.each([
    ['a success', printed('12 passed'), { output: '12 passed' }],
    ['silence', printed(''), { output: '' }],
    ['a command that left the project', printed('', '\nShell cwd was reset to /a'), { output: '' }],
    ["the last release's hook", finished, {}],
    ['a failure', failure('Exit code 1\n1 failed'), { output: '1 failed' }],
    ['a silent failure', failure('Exit code 1'), { output: '' }],
    [
      'a failure that lost its middle',
      failure(`Exit code 1\n${cutInTheMiddle(5901)}`),
      { output: cutInTheMiddle(5901) },
    ],
    [
      'a failure that lost its end',
      failure(`Exit code 1\n${cutInTheMiddle(20011)}`),
      { output: cutInTheMiddle(20011), cut: true },
    ],
    [
      'a long run whose file is gone',
      { ...printed('start'), 'tool_response.persistedOutputPath': '/no/such/file' },
      { output: 'start', cut: true },
    ],
  ])('the output of %s', async (_, fields, expected) => {
    const [{ output, cut }] = (await translate([after('Bash', { command: 'make' }, fields)])).events;
    expect({ output, cut }).toEqual(expected);
  });

  test('a long output is read from its file, from no further back than 1 MiB', async () => {
    const sandbox = ownSandbox();
    const file = path.join(sandbox.base, 'output.txt');
    fs.writeFileSync(file, `${'noise\n'.repeat(500_000)}12 passed`);
    const fields = { ...printed('noise'), 'tool_response.persistedOutputPath': file };
    const [{ output, cut }] = (await translate([after('Bash', {}, fields)], {}, sandbox)).events;
    expect([output.length, output.slice(-9), cut]).toEqual([2 ** 20, '12 passed', undefined]);
  });

  test('a command is reported in the folder where it began', async () => {
    const ran = (command, cwd, fields = {}) => after('Bash', { command }, { ...finished, cwd, ...fields });
    const { events } = await translate([
      [hook, { hook_event_name: 'UserPromptSubmit', prompt: 'Go.', cwd: '/p' }],
      ran('cd api && make', '/p/api'),
      ran('make', '/elsewhere', { agent_id: 'helper' }),
      ran('cd ../web && make', '/p/api', failure('Exit code 2')),
      ran('cd .. && make', '/p'),
      ran('make', '/p/moved-by-the-user', { prompt_id: 'next' }),
    ]);
    const folders = ['/p', '/elsewhere', '/p/api', '/p/api', '/p/moved-by-the-user'];
    expect(events.slice(1).map(({ cwd }) => cwd)).toEqual(folders);
  });

  test('a command hook tells of a call as the server does', async () => {
    const tool_response = { stdout: 'ok', stderr: '', interrupted: false };
    const payload = {
      hook_event_name: 'PostToolUse',
      tool_name: 'Bash',
      tool_input: { command: 'make' },
      tool_response,
    };
    const { events } = await translate([[hook, payload], after('Bash', { command: 'make' }, printed('ok'))]);
    expect(events[0]).toMatchObject({ name: 'bash', exit: 0, output: 'ok' });
    expect(events[1]).toEqual(events[0]);
  });

  test('each tool has its kind, and ours are left out', async () => {
    const { events } = await translate([
      after('NotebookEdit', { notebook_path: '/a' }),
      after('Edit', { file_path: '/b' }, failure('not found')),
      after('Grep', { pattern: 'x' }, { agent_id: 'helper' }),
      after('AskUserQuestion', {}),
      after('PowerShell', { command: 'dir' }, finished),
      after('mcp__odd__odd_track', {}),
      after('mcp__other__run', { command: ['a'] }),
      after('WebFetch', { url: 'a' }),
      after('TodoWrite', {}),
      after('Monitor', { command: 'gh run watch' }, { 'tool_response.taskId': 'm1' }),
      after('Bash', {}, { hook_event_name: 'PermissionRequest' }),
      after('AskUserQuestion', { questions: [{ question: 'Which?' }] }, { hook_event_name: 'PermissionRequest' }),
    ]);
    expect(events).toMatchObject([
      { name: 'edit', path: '/a', agent: undefined },
      { name: 'Edit' },
      { name: 'read', agent: 'helper' },
      { name: 'ask' },
      { name: 'bash', shell: 'powershell', exit: 0 },
      { name: 'mcp__other__run', digest: expect.any(String) },
      { name: 'read' },
      { name: 'job_start', job: 'm1', command: 'gh run watch' },
      { event: 'wait', kind: 'permission', reason: 'Bash' },
      { event: 'wait', kind: 'question', reason: 'Which?' },
    ]);
  });

  test("only our own tools are allowed, and the hook's caller replaces one that the agent wrote", async () => {
    const before = (tool) => after(tool, { op: 'read', _odd: { session: 'other' } }, { hook_event_name: 'PreToolUse' });
    expect((await translate([before('Bash')])).output).toEqual({});
    const { updatedInput } = (await translate([before('mcp__odd__odd_track')])).output.hookSpecificOutput;
    expect(server.identify(updatedInput)).toMatchObject({ caller: { session: 's' }, input: { op: 'read' } });
  });

  test('a call that no hook has marked is refused', async () => {
    const call = (_, send) => answerCall(server, { name: 'odd_track', arguments: { op: 'read' } }, send);
    expect(await translate([[call]])).toMatchObject({ events: [], output: { isError: true } });
  });
});

describe('prompts', () => {
  const notice = (id, summary) =>
    `<task-notification>\n<task-id>${id}</task-id>\n<summary>${summary}</summary>\n</task-notification>`;

  test('job notices are reports, and only the end of a summary is believed', async () => {
    const notices = [
      notice('a', 'Background command "echo (exit code 0)" failed with exit code 4'),
      notice('b', 'Background command "make" completed (exit code 0)'),
      notice('c', 'Background command "echo exit code 0" was stopped'),
      notice('d', 'Monitor "CI" script failed (exit 3)'),
      notice('e', 'Monitor "CI" stream ended'),
      notice('f', 'Monitor event: "exit code 0"'),
    ];
    expect((await translate([prompt(notices.join('\n'))])).events).toMatchObject([
      { name: 'job_output', job: 'a', exit: 4 },
      { name: 'job_output', job: 'b', exit: 0 },
      { name: 'job_output', job: 'd', exit: 3 },
      { name: 'job_output', job: 'e', exit: 0 },
    ]);
  });

  test("a job's output is in the file that its notice names, if that is a plain file", async () => {
    const sandbox = ownSandbox();
    sandbox.write('job.output', '12 passed\n\n[exited with code 0]\n');
    const naming = (file) =>
      prompt(notice('a', '(exit code 0)').replace('<summary>', `<output-file>${file}</output-file>\n<summary>`));
    const files = [path.join(sandbox.project, 'job.output'), sandbox.project, '/no/such/file'];
    const { events } = await translate(files.map(naming), {}, sandbox);
    expect(events.map(({ output }) => output)).toEqual(['12 passed', undefined, undefined]);
  });

  test("a wake-up that the agent scheduled is not the user's message", async () => {
    const session_crons = [{ prompt: 'T1 looks good' }];
    const steps = [
      stop({ session_crons }),
      prompt('T1 looks good'),
      stop({ session_crons: [] }),
      prompt('T1 looks good'),
    ];
    const { events } = await translate(steps);
    expect(events.map(({ event }) => event)).toEqual(['turn_end', 'usage', 'turn_end', 'prompt']);
  });

  test('a message that quotes a notice is still a message', async () => {
    const { events } = await translate([prompt(`What is ${notice('a', 'exit code 0')}?`)]);
    expect(events).toMatchObject([{ event: 'prompt' }]);
  });
});

describe('the end of a turn', () => {
  const back = { action: 'continue', outcome: 'open_tasks', message: 'Go on.' };

  test.each([
    [{ permission_mode: 'plan' }, { waiting: 'plan' }],
    [{ background_tasks: [{ id: 'a', type: 'subagent', status: 'running' }] }, { waiting: 'subagent', jobs: [] }],
    [{ background_tasks: [{ id: 'b', type: 'shell', status: 'running' }] }, { waiting: undefined, jobs: ['b'] }],
    [{ background_tasks: [{ id: 'c', type: 'monitor', status: 'running' }] }, { waiting: undefined, jobs: ['c'] }],
    [{ background_tasks: [{ id: 'd', type: 'workflow', status: 'pending' }] }, { waiting: 'subagent' }],
    [{ background_tasks: [{ id: 'e', type: 'workflow', status: 'completed' }] }, { waiting: undefined }],
    [{ session_crons: [{ next_fire_at: Date.now() + 600_000 }] }, { waiting: 'job' }],
    [{ session_crons: [{ next_fire_at: Date.now() + 86_400_000 }] }, { waiting: undefined }],
    [{ last_assistant_message: 'All pass.' }, { text: 'All pass.' }],
  ])('case %# is reported', async (fields, expected) => {
    expect((await translate([heartbeat, stop(fields)])).events).toMatchObject([expected]);
  });

  test('the agent is sent back only while the server runs', async () => {
    const served = await translate([heartbeat, stop()], back);
    expect(served.output.hookSpecificOutput.additionalContext).toBe('Go on.');
    const unserved = await translate([stop()], back);
    expect(unserved.output).toEqual({ systemMessage: expect.stringContaining('server is not running') });
    expect(unserved.events.map(({ event }) => event)).toEqual(['turn_end', 'undelivered', 'error']);
    const sandbox = ownSandbox();
    vi.stubEnv('ODD_SCOPE', 'shared');
    expect((await translate([stop()], back, sandbox)).output.hookSpecificOutput.additionalContext).toBe('Go on.');
  });

  test("a provider's error keeps its words and its kind", async () => {
    const failed = { hook_event_name: 'StopFailure', error: 'rate_limit', last_assistant_message: 'Resets 3pm' };
    expect((await translate([[hook, failed]])).events).toMatchObject([{ reason: 'rate_limit: Resets 3pm' }]);
  });
});

test('token usage is read from the transcripts of the session and its subagents', () => {
  const { base, write } = ownSandbox();
  const [main, subagent] = ['s.jsonl', 's/subagents/agent-a.jsonl'].map((file) => path.join(base, file));
  const { files, usageIn } = transcriptsOf(main);
  expect(files()).toEqual([]);
  for (const file of [main, subagent, path.join(base, 's/subagents/agent-a.meta.json')]) write(file, '');
  expect(files()).toEqual([main, subagent]);

  const usage = { input_tokens: 1, output_tokens: 2, cache_read_input_tokens: 3, cache_creation_input_tokens: 4 };
  const row = { type: 'assistant', timestamp: new Date(5000).toISOString(), message: { id: 'm', usage } };
  expect(usageIn(JSON.stringify(row))).toEqual({
    id: 'm',
    at: 5000,
    input: 1,
    output: 2,
    cache_read: 3,
    cache_write: 4,
  });
  expect(usageIn(JSON.stringify({ type: 'progress', row }))).toBeUndefined();
  expect(usageIn(JSON.stringify(row).slice(0, -9))).toBeUndefined();
});
