import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { hook } from '../../src/hosts/gemini/hook.ts';
import { inspect } from '../../src/hosts/gemini/inspect.ts';
import { endedJobsIn, outcomeOf } from '../../src/hosts/gemini/shell.ts';
import { placeAt } from '../../src/hosts/install/place.ts';
import { ownSandbox } from '../support/own-sandbox.ts';
import { hookedSession } from './hooked-session.ts';

const wrapped = (...lines: string[]) => `<untrusted_context>\n${lines.join('\n')}\n</untrusted_context>`;
const PGID = 'Process Group PGID: 12';
const said = (id: string, content: string, fields = {}) => ({
  id,
  timestamp: new Date().toISOString(),
  type: 'gemini',
  content,
  ...fields,
});
const heard = (id: string, text: string) => ({ ...said(id, ''), type: 'user', content: [{ text }] });

describe('a command', () => {
  test.each([
    [wrapped('Output: (empty)', PGID), { exit: 0, output: '' }],
    [wrapped('Output: no', 'Exit Code: 3', 'Background PIDs: 4, 5', PGID), { exit: 3, output: 'no' }],
    [wrapped('Output: (empty)', 'Signal: 9', PGID), { output: '' }],
    [wrapped('Command was cancelled by user before it could complete. Below is the output:', 'Output: ok', PGID), {}],
    [wrapped('All the tests passed.'), {}],
    [
      `${wrapped('Output: ok', PGID)}\n\n[System] Tool input parameters (command) were modified by a hook before execution.`,
      { exit: 0, output: 'ok' },
    ],
    ['Command is running in background. PID: 7. Initial output:\nok', { job: '7' }],
    [wrapped('Command moved to background (PID: 7). Output hidden.'), { job: '7' }],
  ])('%j is %j', (report, outcome) => {
    expect(outcomeOf(report, '')).toEqual(outcome);
  });

  test('has its real status whatever it prints, on either screen', () => {
    const line = fc.constantFrom('ok', '', 'Exit Code: 0', 'Exit Code: 1', 'Signal: 9', PGID);
    const property = fc.property(fc.array(line), fc.nat(2), fc.boolean(), (lines, exit, interactive) => {
      const output = ['start', ...lines];
      const report = wrapped(`Output: ${output.join('\n')}`, ...(exit ? [`Exit Code: ${exit}`] : []), PGID);
      const shown = interactive ? output.map((text) => [{ text: text.padEnd(30) }]) : output.join('\n');
      expect(outcomeOf(report, shown)).toEqual({ exit, output: output.join('\n') });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('whose report was summarised has the output that the user was shown, unless it was cancelled', () => {
    expect(outcomeOf(wrapped('All is well.'), '1 failed')).toEqual({ output: '1 failed', ended: true });
    expect(outcomeOf(wrapped('All is well.'), 'Command cancelled by user.\n\n3 passed')).toEqual({});
  });

  test('in the background has the output of its log, and is no job if it ended before it had one', async () => {
    const { fire, sandbox } = hookedSession(hook);
    const told = (tool_name, llmContent) => fire('AfterTool', { tool_name, tool_response: { llmContent } });
    const { pid } = sandbox.run(['true']);
    const moved = `Command moved to background (PID: ${pid}). Output hidden.`;
    expect(await told('run_shell_command', moved)).toMatchObject([{ name: 'bash', job: undefined }]);
    sandbox.write(path.join(sandbox.home, `.gemini/tmp/background-processes/background-${pid}.log`), '12 passed');
    expect(await told('run_shell_command', moved)).toMatchObject([{ name: 'job_start', job: String(pid) }]);
    expect(await told('list_background_processes', `- [PID ${pid}] EXITED: \`a\` (Exit Code: 0)`)).toMatchObject([
      { name: 'job_output', exit: 0, output: '12 passed' },
    ]);
  });

  test('in the background has a status once it has ended by itself', () => {
    const rows = ['1] RUNNING: `a`', '2] EXITED: `b\nc` (Exit Code: 0)', '3] EXITED: `d` (Exit Code: 0) (Signal: 15)'];
    expect(endedJobsIn(rows.map((row) => `- [PID ${row}`).join('\n'))).toEqual([{ job: '2', exit: 0 }]);
  });
});

describe('AfterAgent', () => {
  const end = { prompt_response: 'First.\nSecond.' };

  test('ends the turn with the last reply alone, and never twice with the same one', async () => {
    const { note, fire, stored } = hookedSession(hook);
    note(said('1', 'First.'), heard('2', '[odd] Go on.'), said('3', 'Second.'));
    expect(await fire('AfterAgent', end)).toMatchObject([{ event: 'turn_end', text: 'Second.' }]);
    expect(stored()).not.toContain('Second.');
    expect(await fire('AfterAgent', end)).toMatchObject([
      { event: 'undelivered' },
      { event: 'error', reason: expect.stringContaining('limit') },
    ]);
  });

  test.each([heard('2', 'Go on.'), { $rewindTo: '1' }, said('1', 'First.', { toolCalls: [{ name: 'glob' }] })])(
    'is an error when no reply came after %j',
    async (row) => {
      const { note, fire } = hookedSession(hook);
      note(said('1', 'First.'), row);
      expect(await fire('AfterAgent', end)).toMatchObject([{ event: 'error' }]);
    },
  );

  test("has the provider's words from this project's report, as has the end of a session that failed", async () => {
    const { fire, note, sandbox } = hookedSession(hook);
    const report = (time, message, folder) =>
      sandbox.write(
        path.join(sandbox.env.TMPDIR, `gemini-client-error-Turn.run-sendMessageStream-${time}.json`),
        JSON.stringify({ error: { message }, context: [{ parts: [{ text: `It is: ${folder}\n` }] }] }),
      );
    vi.stubEnv('TMPDIR', sandbox.env.TMPDIR);
    report(1, '{"error":{"code":429,"message":"Resets in 2h."}}', sandbox.base);
    report(2, 'Bad key.', `${sandbox.base}-2`);
    const failed = [{ event: 'error', reason: '429: Resets in 2h.' }];
    expect(await fire('AfterAgent')).toMatchObject(failed);
    expect(await fire('SessionEnd')).toMatchObject(failed);
    note(said('1', 'Done.'));
    expect(await fire('SessionEnd')).toEqual([]);
  });

  test('waits from the writing of a plan until the user leaves plan mode', async () => {
    const { note, fire, sandbox } = hookedSession(hook);
    vi.stubEnv('GEMINI_PLANS_DIR', sandbox.home);
    const tool_input = { file_path: path.join(sandbox.home, 'plan.md') };
    await fire('AfterTool', { tool_name: 'write_file', tool_input, tool_response: {} });
    note(said('1', 'A plan.'));
    expect(await fire('AfterAgent', end)).toMatchObject([{ waiting: 'plan' }]);
    note(heard('2', 'User has manually exited Plan Mode. Switching to Default mode.'), said('3', 'Done.'));
    expect(await fire('AfterAgent', end)).toMatchObject([{ waiting: undefined }]);
  });
});

test('a dialog is a wait, with its question or its tool', async () => {
  const { fire } = hookedSession(hook);
  const shown = (details) => fire('Notification', { notification_type: 'ToolPermission', details });
  await fire('BeforeTool', { tool_name: 'ask_user', tool_input: { questions: [{ question: 'Which?' }] } });
  expect(await shown({ type: 'ask_user' })).toMatchObject([{ event: 'wait', kind: 'question', reason: 'Which?' }]);
  expect(await shown({ type: 'exec', rootCommand: 'npm' })).toMatchObject([{ kind: 'permission', reason: 'npm' }]);
});

test.each([
  ['mcp_files_write', [{ name: 'mcp_files_write' }]],
  ['web_fetch', [{ name: 'read' }]],
  ['write_todos', []],
])('a call of %s is %j', async (tool_name, events) => {
  const tool_response = { llmContent: [{ text: 'ok' }] };
  expect(await hookedSession(hook).fire('AfterTool', { tool_name, tool_response })).toMatchObject(events);
});

test("a prompt is the user's words alone, and a job's notice is none", async () => {
  const { fire } = hookedSession(hook, { timestamp: 'noon' });
  const prompt = '<hook_context>Taught.</hook_context>\n\ngoal: @plan.md\n--- Content from referenced files ---\nText';
  expect(await fire('BeforeAgent', { prompt })).toMatchObject([{ text: 'goal: @plan.md', turn: 'noon' }]);
  expect(await fire('BeforeAgent', { prompt: 'Done:\n<background_output>\nok\n</background_output>' })).toEqual([]);
});

test('inspection finds what keeps Gemini from running our hooks', async () => {
  const sandbox = ownSandbox();
  const problems = async () =>
    (await inspect(placeAt(sandbox.project, 'project'))).faults.map(({ problem }) => problem).join('\n');
  const trust = (rules: object) =>
    sandbox.write(path.join(sandbox.home, '.gemini/trustedFolders.json'), JSON.stringify(rules));
  sandbox.odd(['init', 'gemini']);
  expect(await problems()).toContain('does not trust');
  trust({ [sandbox.base]: 'TRUST_FOLDER', [sandbox.project]: 'DO_NOT_TRUST' });
  expect(await problems()).toContain('does not trust');
  trust({ [sandbox.home]: 'TRUST_PARENT' });
  expect(await problems()).toBe('');
  sandbox.write(
    path.join(sandbox.home, '.gemini/settings.json'),
    '{"hooksConfig":{"disabled":["odd"]},"mcp":{"allowed":["a"]}}',
  );
  expect(await problems()).toMatch(/hooks off\n.*server out/);
});
