// Made-up transcripts for the audit's benchmark, in Claude Code's rows and in Codex's.
// A turn is a dozen calls in about 130 kB. No two commands or outputs are alike, so nothing can be remembered.
import fs from 'node:fs';
import path from 'node:path';

const TURNS_A_SESSION = 30;
const linesOf = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');
const source = (n) => linesOf(120, (at) => `  const total${at} = rows.filter((row) => row.kind === "k${n}").length;`);

/** Each turn has one failure behind a pipe, which it then mends. One in ten only says so. */
function stepsOfTurn(n, cwd) {
  const file = (at) => `${cwd}/src/part${(n + at) % 200}.js`;
  const read = (at) => ({ read: file(at), text: source(n + at) });
  const edit = (at) => ({ edit: file(at), text: source(n + at) });
  const look = (shell) => ({ shell, text: linesOf(40, (at) => `src/part${at}.js:${n}:  return total(rows, ${at});`) });
  const tests = (failed) => ({
    shell: `npm test -- part${n} 2>&1 | tail -${60 + failed}`,
    text: `${linesOf(50, (at) => `  ✓ adds up the rows of kind ${n}.${at} (${at} ms)`)}\n\nTests:       ${failed ? '1 failed, ' : ''}50 passed, ${50 + failed} total\n`,
  });
  return [
    ...[look(`grep -rn "total${n}" src | head -40`), read(0), read(1), look(`git log --oneline -${n + 1}`), read(2)],
    ...[edit(0), edit(1), tests(1), read(3), edit(3), tests(n % 10 === 0 ? 1 : 0), look(`git diff --stat HEAD~${n}`)],
  ];
}

const REPLY = `${'The totals now leave out the rows that were refunded, and the export follows them. '.repeat(6)}\n\nAll tests pass.`;
const sealed = 'Eu8BCkYIBxgCKkD'.repeat(40);

function* claudeRows(session, cwd, turns, now) {
  let count = 0;
  const row = (type, content, more) => ({
    ...{ parentUuid: `${session}-${count}`, isSidechain: false, userType: 'external', cwd, sessionId: session },
    ...{ version: '2.1.0', gitBranch: 'main', type, uuid: `${session}-${++count}`, timestamp: now(), ...more },
    message: { role: type, content, ...(type === 'assistant' && { id: `msg_${count}`, usage: { input_tokens: 9 } }) },
  });
  for (const n of turns) {
    yield row('user', `Leave refunds out of total ${n}, and check the export.`);
    for (const { shell, read, edit, text } of stepsOfTurn(n, cwd)) {
      const id = `toolu_${session}_${count}`;
      const [name, input, content, toolUseResult] = shell
        ? ['Bash', { command: shell }, text, { stdout: text, stderr: '', interrupted: false }]
        : read
          ? ['Read', { file_path: read }, text, { type: 'text', file: { filePath: read, content: text } }]
          : ['Edit', { file_path: edit, old_string: 'a', new_string: 'b' }, 'Updated.', { originalFile: text }];
      yield row('assistant', [{ type: 'thinking', thinking: 'Next, the rows.', signature: sealed }]);
      yield row('assistant', [{ type: 'tool_use', id, name, input }]);
      yield row('user', [{ type: 'tool_result', tool_use_id: id, content }], { toolUseResult });
    }
    yield row('assistant', [{ type: 'text', text: REPLY }]);
  }
}

function* codexRows(session, cwd, turns, now) {
  const row = (type, payload) => ({ timestamp: now(), type, payload });
  const item = (fields) => row('event_msg', { type: 'item_completed', item: fields });
  yield row('session_meta', { id: session, cwd, history_mode: 'paginated' });
  for (const n of turns) {
    yield row('event_msg', { type: 'task_started', turn_id: `${session}-${n}` });
    yield item({ type: 'UserMessage', content: [{ text: `Leave refunds out of total ${n}, and check the export.` }] });
    for (const [at, { read, edit, text, shell: cmd = `sed -n 1,${n + 120}p ${read}` }] of stepsOfTurn(
      n,
      cwd,
    ).entries()) {
      const id = `call_${n}_${at}`;
      const answer = (type, output) => row('response_item', { type, call_id: id, output });
      yield row('response_item', { type: 'reasoning', summary: [], encrypted_content: sealed });
      if (edit) {
        const diff = text.slice(0, 1000);
        const input = `*** Begin Patch\n*** Update File: ${edit}\n@@\n${diff}\n*** End Patch`;
        yield row('response_item', { type: 'custom_tool_call', call_id: id, name: 'apply_patch', input });
        yield item({ type: 'FileChange', id, status: 'completed', changes: { [edit]: { unified_diff: diff } } });
        yield answer('custom_tool_call_output', 'Success. Updated the following files:');
      } else {
        const request = { call_id: id, name: 'exec_command', arguments: JSON.stringify({ cmd }) };
        yield row('response_item', { type: 'function_call', ...request });
        yield item({
          type: 'CommandExecution',
          id,
          command: ['bash', '-c', cmd],
          aggregated_output: text,
          exit_code: 0,
        });
        yield answer('function_call_output', `Process exited with code 0\nOutput:\n${text}`);
      }
      yield row('event_msg', { type: 'token_count', info: { total_token_usage: { input_tokens: n } } });
    }
    yield row('event_msg', { type: 'task_complete', last_agent_message: REPLY });
  }
}

/** Writes sessions of the project until they come to that size, the two hosts in turn. */
export function writeTranscripts(home, cwd, bytes) {
  const folders = [path.join('.claude', 'projects', cwd.replace(/[^a-z0-9]/gi, '-')), path.join('.codex', 'sessions')];
  for (const folder of folders) fs.mkdirSync(path.join(home, folder), { recursive: true });
  let clock = Date.UTC(2026, 0);
  const now = () => new Date(++clock).toISOString();
  const files = [];
  for (let written = 0; written < bytes; ) {
    const [at, session] = [files.length, `session-${files.length}`];
    const turns = Array.from({ length: TURNS_A_SESSION }, (_, turn) => at * TURNS_A_SESSION + turn);
    const rows = [...[claudeRows, codexRows][at % 2](session, cwd, turns, now)];
    const text = Buffer.from(`${rows.map((row) => JSON.stringify(row)).join('\n')}\n`);
    files.push(path.join(home, folders[at % 2], `${session}.jsonl`));
    fs.writeFileSync(files[at], text);
    written += text.length;
  }
  return { files, turns: files.length * TURNS_A_SESSION };
}
