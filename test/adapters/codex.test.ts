import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { hook } from '../../src/hosts/codex/hook.ts';
import { profileSettings, providerOptionIn } from '../../src/hosts/codex/profile.ts';
import { usageIn } from '../../src/hosts/codex/rollout.ts';
import { ownSandbox } from '../support/own-sandbox.ts';
import { hookedSession } from './hooked-session.ts';

const event = (type: string, fields = {}) => ({ type: 'event_msg', payload: { type, ...fields } });
const started = (fields = {}) => event('task_started', { turn_id: 't1', root_turn_id: 't1', ...fields });
const ran = (id: string, exit_code: number | null, fields = {}) =>
  event('item_completed', { item: { type: 'CommandExecution', id, exit_code, ...fields }, started_at_ms: 10 });
const session = () => hookedSession(hook, { turn_id: 't1', tool_use_id: 'a' });
const bash = { tool_name: 'Bash', tool_input: { command: 'npm test' }, tool_response: 'Exit code: 0' };

describe('calls', () => {
  test.each([
    ['a pass', [ran('a', 0)], 0],
    ['a failure that other commands followed', [ran('a', 2), ran('b', 0)], 2],
    ['no item', [ran('b', 0)], undefined],
    ['an item with no status', [ran('a', null)], undefined],
    ["an item in a command's output", [event('other', { output: `\n${JSON.stringify(ran('a', 0))}\n` })], undefined],
    [
      'a pass that an edit overtook',
      [
        event('item_completed', { item: { type: 'FileChange', id: 'e', status: 'completed' }, completed_at_ms: 11 }),
        ran('a', 0),
      ],
      undefined,
    ],
  ])('the exit status of %s', async (_, rows, exit) => {
    const { note, fire } = session();
    note(...rows);
    const events = await fire('PostToolUse', bash);
    expect(events).toMatchObject([{ name: 'bash', command: 'npm test' }]);
    expect(events[0].exit).toBe(exit);
  });

  test('the output and the shell are those of its item, which an earlier hook may have passed, and are not stored', async () => {
    const { note, fire, stored } = session();
    note(ran('a', 0, { aggregated_output: '12 passed', command: ['C:\\pwsh.exe', '-Command', 'npm test'] }));
    note(ran('b', 0, { aggregated_output: '', command: ['/bin/zsh', '-c', 'npm test'] }));
    expect(await fire('PostToolUse', { ...bash, tool_use_id: 'b' })).toMatchObject([{ output: '', shell: undefined }]);
    expect(await fire('PostToolUse', bash)).toMatchObject([{ output: '12 passed', shell: 'pwsh' }]);
    expect(stored()).not.toContain('passed');
  });

  test.each([
    ['PostToolUse', 'mcp__files__write', [{ event: 'tool', name: 'mcp__files__write' }]],
    ['PostToolUse', 'read_mcp_resource', [{ name: 'read' }]],
    ['PostToolUse', 'update_plan', []],
    ['PermissionRequest', 'Bash', [{ event: 'wait', kind: 'permission', reason: 'Bash' }]],
    ['PreToolUse', 'request_user_input', [{ event: 'wait', kind: 'question', reason: 'Which?' }]],
  ])('%s of %s', async (hookName, tool_name, events) => {
    const tool_input = { questions: [{ question: 'Which?' }] };
    expect(await session().fire(hookName, { tool_name, tool_input })).toMatchObject(events);
  });

  test('with no transcript it is unknown', async () => {
    const [{ name, exit, output }] = await session().fire('PostToolUse', { ...bash, transcript_path: null });
    expect({ name, exit, output }).toEqual({ name: 'bash' });
  });

  test('a patch names every file that it touches, and none that it only mentions', async () => {
    const lines = [
      '*** Add File: a b.ts',
      '+*** Add File: no',
      '*** Update File: c',
      '*** Move to: d',
      '*** Delete File: e',
    ];
    const tool_input = { command: lines.join('\r\n') };
    expect(await session().fire('PostToolUse', { tool_name: 'apply_patch', tool_input })).toMatchObject([
      { name: 'edit', path: ['a b.ts', 'c', 'd', 'e'] },
    ]);
  });
});

describe('a stop', () => {
  test.each([
    [[started({ collaboration_mode_kind: 'plan' })], { waiting: 'plan' }],
    [[started({ turn_attribution: { turn_trigger: 'goal' } })], { rival: '/goal' }],
    [[started(), event('thread_goal_updated', { goal: { status: 'active' } })], { rival: '/goal' }],
    [[started({ turn_attribution: { turn_trigger: 'goal' } }), started()], { rival: undefined, waiting: undefined }],
  ])('tells how its turn began (%#)', async (rows, told) => {
    const { note, fire } = session();
    note(...rows);
    expect(await fire('Stop')).toMatchObject([{ event: 'turn_end', turn: 't1', ...told }]);
  });

  test('waits for a subagent only while it runs, and only in its turn', async () => {
    const { fire, sandbox } = session();
    const transcript_path = path.join(sandbox.base, 'subagent.jsonl');
    const write = (row: object) => fs.appendFileSync(transcript_path, `${JSON.stringify(row)}\n`);
    write(started({ turn_id: 's1' }));
    await fire('SubagentStart', { agent_id: 'sub', transcript_path });
    expect(await fire('Stop')).toMatchObject([{ waiting: 'subagent' }]);
    expect(await fire('Stop', { turn_id: 't2' })).toMatchObject([{ waiting: undefined }]);
    write(event('turn_aborted'));
    expect(await fire('Stop')).toMatchObject([{ waiting: undefined }]);
  });
});

test.each([
  ['usage_limit_exceeded', 'usage_limit_exceeded: Try again at 8:08 AM.'],
  [{ http_connection_failed: { http_status_code: 503 } }, '503: Try again at 8:08 AM.'],
  ['other', 'Try again at 8:08 AM.'],
  [undefined, 'Try again at 8:08 AM.'],
])("a provider's error of the kind %j keeps its words", async (codex_error_info, reason) => {
  const { note, fire } = session();
  note(started(), event('task_complete', { error: { message: 'Try again at 8:08 AM.', codex_error_info } }));
  expect(await fire('SessionEnd')).toMatchObject([{ event: 'error', reason }]);
});

test("the auditor takes only the provider's settings from the session's profile", () => {
  const { home, write } = ownSandbox();
  write(path.join(home, '.codex/work.config.toml'), 'notify = ["x"]\n[model_providers.mine]\nbase_url = "u"\n');
  for (const line of ['codex --profile work', 'codex exec --profile=work -', 'codex run mkdir -p src -p work']) {
    expect(profileSettings(line)).toEqual({ 'model_providers.mine.base_url': 'u' });
  }
  expect(profileSettings('codex exec -')).toEqual({});
  expect(providerOptionIn('codex -c openai_base_url="u"')).toBe('-c openai_base_url');
  expect(providerOptionIn('codex -c model_provider=mine')).toBeUndefined();
});

test('tokens are counted once, apart from the cached ones', () => {
  const usage = {
    input_tokens: 100,
    cached_input_tokens: 60,
    cache_write_input_tokens: 10,
    output_tokens: 9,
    reasoning_output_tokens: 4,
  };
  const row = { type: 'token_usage_record', timestamp: '2026-01-01T00:00:00Z', payload: { response_id: 'r', usage } };
  expect(usageIn(JSON.stringify(row))).toMatchObject({
    id: 'r',
    input: 30,
    cache_read: 60,
    cache_write: 10,
    output: 5,
    reasoning: 4,
  });
});
