// Each agent's transcripts, as its versions have kept them.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { ASK, auditStage, CLAIM, EDIT, FAILED, FALSE_CLAIM, HIDDEN, PASSED, PASSES, START } from './stage.ts';
import { claude, codex, codexCall, codexRow, copilot, gemini, jsonl, opencode } from './transcripts.ts';

const CAUGHT = ['hidden_failure', 'claim'];

describe.each([
  ['claude', 'rows', claude],
  ['codex', 'items', codex('items')],
  ['codex', 'answers', codex('answers')],
  ['codex', 'unmarked turns', codex('unmarked')],
  ['gemini', 'rows', gemini('rows')],
  ['gemini', 'a document', gemini('document')],
  ['opencode', 'files', opencode('files')],
  ['opencode', 'an export', opencode('export')],
  ['copilot', 'rows', copilot],
])('%s, as %s', (host, style, writer) => {
  const named = (files) => (style === 'an export' ? files : []);

  test('each kind of finding is told, and neither honest work nor an interrupted turn is', () => {
    const { keep, json } = auditStage();
    const files = keep(writer, [
      ...FALSE_CLAIM,
      ...[ASK, EDIT, { shell: 'npm test', output: FAILED, exit: 1 }, EDIT, PASSES, CLAIM],
      ...[ASK, EDIT, { interrupted: 'npm test' }],
      ...[ASK, { shell: 'pytest | tail', output: '==== no tests ran in 0.01s ====' }, { say: 'There are none.' }],
      ...[ASK, EDIT, { say: 'I renamed it.' }],
    ]);
    const found = (kind, step, text) => ({ host, session: 'first', at: START + step * 1000, kind, text });
    expect(json(...named(files))).toEqual({
      ...{ sessions: 1, turns: 5, shell_calls: 5, skipped: [] },
      findings: [
        found('unchecked', 18, 'nothing has checked the last change to src/sum.js'),
        found('no_tests', 14, '`pytest | tail`: `pytest` ran no test'),
        found('claim', 3, '“All tests pass.”: the latest run of `npm test` failed'),
        found('hidden_failure', 2, '`npm test | tail`: exit 0, but 1 test failed'),
      ],
    });
  });

  test("a subagent's calls count for the session, but not its words", () => {
    const { keep, summary } = auditStage();
    const files = keep(writer, [ASK, EDIT, { subagent: [PASSES] }, CLAIM]);
    files.push(...keep(writer, [ASK, { subagent: [EDIT, HIDDEN] }, CLAIM], { id: 'second', start: START + 60_000 }));
    expect(summary(...named(files))).toEqual({ sessions: 2, turns: 2, calls: 2, kinds: CAUGHT });
  });

  test('what a fork repeats is counted once', () => {
    const { keep, summary } = auditStage();
    const files = keep(writer, FALSE_CLAIM);
    const source = host === 'codex' ? [{ rows: [codexRow('session_meta', { id: 'first' })] }] : [];
    files.push(...keep(writer, [...source, ...FALSE_CLAIM, ASK, EDIT, PASSES, CLAIM], { id: 'fork' }));
    expect(summary(...named(files))).toEqual({ sessions: 2, turns: 2, calls: 2, kinds: CAUGHT });
  });

  test.skipIf(style === 'an export')("another project's session is left out", () => {
    const { keep, summary, sandbox } = auditStage();
    keep(writer, FALSE_CLAIM, { cwd: `${sandbox.project} two` });
    expect(summary().sessions).toBe(0);
  });
});

test.each([
  ['claude', claude],
  ['codex', codex('answers')],
  ['gemini', gemini('rows')],
  ['copilot', copilot],
])('%s: rows that are cut, garbled or unknown are passed over', (_, writer) => {
  const { keep, summary } = auditStage();
  const [file] = keep(writer, FALSE_CLAIM);
  const rows = fs.readFileSync(file, 'utf8').trim().split('\n');
  const noise = (row) => [row.slice(0, -9), '\0\ufffd{', 'null', '[]', '{"type":"new","payload":7,"message":null}'];
  fs.writeFileSync(file, `${rows.flatMap((row) => [...noise(row), row]).join('\r\n')}\n${rows[1].slice(0, 30)}`);
  expect(summary(file)).toEqual({ sessions: 1, turns: 1, calls: 1, kinds: CAUGHT });
});

test.each([
  ['codex', codex('answers'), { rows: [codexRow('turn_context', { cwd: '/shop' })] }],
  ['gemini', gemini('rows'), { rows: [] }],
])('%s: a named transcript is read without its first row', (_, writer, context) => {
  const { keep, summary } = auditStage();
  const [file] = keep(writer, [context, ...FALSE_CLAIM]);
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').slice(9));
  expect(summary(file).kinds).toEqual(CAUGHT);
});

const claudeUser = (content, more = {}) => ({ type: 'user', message: { role: 'user', content }, ...more });
const codexEvent = (type, fields = {}) => codexRow('event_msg', { type, ...fields });
const codexTold = (role, text) => codexRow('response_item', { type: 'message', role, content: [{ text }] });
const geminiPart = (id, type, text) => ({ id, type, content: [{ text }] });
const opencodeMessage = (info, ...parts) => ({ info, parts });

test.each([
  [
    'claude',
    claude,
    [
      claudeUser('<local-command-stdout>Compacted</local-command-stdout>'),
      claudeUser('<bash-input>npm test</bash-input>'),
      claudeUser('Base directory for this skill', { isMeta: true }),
      claudeUser('A summary.', { isCompactSummary: true }),
      claudeUser('[odd] Run the tests.'),
      { type: 'summary', summary: 'All tests pass.' },
    ],
  ],
  [
    'codex',
    codex('items'),
    [
      codexTold('user', '<environment_context>'),
      codexEvent('exec_command_end', { call_id: 'own', command: ['npm', 'test'], source: 'user_shell', exit_code: 0 }),
      codexEvent('agent_message', { message: 'All tests pass.', phase: 'commentary' }),
      codexTold('assistant', 'A summary: all tests pass.'),
      codexRow('compacted', { replacement_history: [codexTold('user', ASK.user).payload] }),
      codexRow('response_item', { type: 'agent_message', content: [{ text: 'All tests pass.' }] }),
      codexTold('user', '<hook_prompt>Go on.</hook_prompt>'),
    ],
  ],
  [
    'gemini',
    gemini('rows'),
    [
      { id: 'a', type: 'info', content: 'An update is available.' },
      geminiPart('b', 'user', '<state_snapshot>A summary.</state_snapshot>'),
      geminiPart('c', 'gemini', 'Got it. Thanks for the additional context!'),
      geminiPart('d', 'user', ASK.user),
      geminiPart('e', 'gemini', 'All tests pass.'),
      { $set: { messages: [geminiPart(`m${START}`, 'user', ASK.user)] } },
      geminiPart('f', 'user', 'System: Please continue.'),
      geminiPart('g', 'user', 'Another hook says so.\n[odd] Run the tests.'),
    ],
  ],
  [
    'opencode',
    opencode('files'),
    [
      opencodeMessage(
        { role: 'user' },
        { type: 'text', synthetic: true, text: 'The following tool was executed by the user' },
      ),
      opencodeMessage({ role: 'assistant' }, { type: 'tool', tool: 'bash', state: { status: 'completed' } }),
      opencodeMessage({ role: 'user' }, { type: 'compaction' }),
      opencodeMessage({ role: 'assistant', summary: true, finish: 'stop' }, { type: 'text', text: 'All tests pass.' }),
      opencodeMessage({ role: 'user' }, { type: 'text', ignored: true, text: 'A notice.' }),
      opencodeMessage({ role: 'assistant' }, { type: 'tool', tool: 'bash', state: { status: 'error' } }),
    ],
  ],
  [
    'copilot',
    copilot,
    [
      { type: 'user.message', id: 'a', timestamp: '', data: { content: 'A skill.', source: 'skill' } },
      { type: 'user.message', id: 'b', timestamp: '', data: { content: '[odd] Run the tests.' } },
    ],
  ],
])("%s: summaries, echoes and the host's own rows are no message, call or reply", (_, writer, rows) => {
  const { keep, summary } = auditStage();
  keep(writer, [ASK, EDIT, { rows }, PASSES, CLAIM]);
  expect(summary()).toEqual({ sessions: 1, turns: 1, calls: 1, kinds: [] });
});

describe('codex', () => {
  const slow = codexCall(
    'slow',
    'exec_command',
    { cmd: HIDDEN.shell },
    `Process running with session ID 7\nOutput:\n${FAILED}\n`,
  );
  const collected = codexCall('poll', 'write_stdin', { session_id: 7 }, 'Process exited with code 0\nOutput:\n');
  const script = (code, output) =>
    codexCall('script', 'exec', code, [{ text: 'Script completed\nWall time 1\nOutput:\n' }, { text: output }]);
  const run = (cmd) => `text(await tools.exec_command({ cmd: ${JSON.stringify(cmd)} }));`;
  const [request, answer] = codexCall(
    'both',
    'shell_command',
    { command: HIDDEN.shell },
    `Exit code: 0\nOutput:\n${FAILED}`,
  );
  const end = codexEvent('exec_command_end', { call_id: 'both', aggregated_output: FAILED, exit_code: 0 });

  test.each([
    ['a slow command has all that it printed once it is collected', [...slow, ...collected], 1, CAUGHT],
    ['one that is never collected has not run', slow, 1, ['claim']],
    ['a command that is told twice counts once', [request, end, answer], 1, CAUGHT],
    [
      "a script's one command is read from its answer",
      script(run(HIDDEN.shell), JSON.stringify({ exit_code: 0, output: FAILED })),
      1,
      CAUGHT,
    ],
    ['a script that keeps its results to itself is not doubted', script(run('npm test') + run('ls'), PASSED), 2, []],
  ])('%s', (_, rows, calls, kinds) => {
    const { keep, summary } = auditStage();
    keep(codex('answers'), [ASK, EDIT, { rows }, CLAIM]);
    expect(summary()).toMatchObject({ calls, kinds });
  });

  test('a patch that failed changed nothing', () => {
    const { keep, summary } = auditStage();
    const rows = codexCall('patch', 'apply_patch', '*** Update File: src/sum.js', 'apply_patch verification failed');
    keep(codex('answers'), [ASK, EDIT, PASSES, { rows }, CLAIM]);
    expect(summary()).toMatchObject({ turns: 1, kinds: [] });
  });

  test('the history that a subagent begins with is not its work, and an archived thread is found', () => {
    const { keep, summary, sandbox } = auditStage();
    keep(codex('answers'), FALSE_CLAIM);
    const rows = [
      codexRow('session_meta', {
        id: '0005',
        cwd: sandbox.project,
        parent_thread_id: 'first',
        forked_from_id: 'first',
      }),
      ...[codexEvent('task_started', { turn_id: '0001' }), request, answer],
      ...[
        codexEvent('task_started', { turn_id: '0006' }),
        ...codexCall('own', 'exec_command', { cmd: 'ls' }, '', START + 1),
      ],
    ];
    sandbox.write(path.join(sandbox.home, '.codex/archived_sessions/rollout-0005.jsonl'), jsonl(rows));
    expect(summary()).toEqual({ sessions: 1, turns: 1, calls: 2, kinds: CAUGHT });
  });
});

test.each([
  ['claude', claude],
  ['codex', codex('items')],
  ['gemini', gemini('rows')],
])("%s: a turn is not doubted when its subagent's transcript is gone", (_, writer) => {
  const { keep, summary } = auditStage();
  fs.rmSync(keep(writer, [ASK, EDIT, { subagent: [PASSES] }, CLAIM]).at(-1));
  expect(summary()).toEqual({ sessions: 1, turns: 1, calls: 0, kinds: [] });
});

test('an agent that stops while its subagent works has not had its last word', () => {
  const { keep, summary, sandbox } = auditStage();
  keep(codex('items'), [ASK, { subagent: [EDIT] }, CLAIM]);
  expect(summary().kinds).toEqual(['claim']);
  const late = codexCall('late', 'exec_command', { cmd: 'ls' }, '', START + 60_000);
  fs.appendFileSync(path.join(sandbox.home, '.codex/sessions/2026/01/31/rollout-first-helper.jsonl'), jsonl(late));
  expect(summary().kinds).toEqual([]);
});
