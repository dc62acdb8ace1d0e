// One story, written down as each agent and version would keep it.
import { createHash } from 'node:crypto';
import path from 'node:path';

/** `rows` are put in as they are. A `subagent` is its steps. */
export type Step =
  | { user: string }
  | { edit: string }
  | { shell: string; output?: string; exit?: number }
  | { say: string }
  | { subagent: Step[] }
  | { interrupted: string }
  | { rows: object[] };

interface Session {
  id: string;
  cwd: string;
  /** The time of the next step. A copy of a session has the same times, and its rows' ids are made from them. */
  now: () => number;
  parent?: string;
}

/** Each file's text, by its path from the home folder. The session's own comes first. */
export type Writer = (steps: Step[], session: Session) => Record<string, string>;

export const jsonl = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
const iso = (at: number) => new Date(at).toISOString();

/** Turns each step into rows. A subagent's steps are first written to its own files. */
function play(steps, session: Session, writer: Writer, rowsOf) {
  const files = {};
  const rows = steps.flatMap((step) => {
    if (step.subagent) {
      const child = { ...session, id: `${session.id}-helper`, parent: session.id };
      Object.assign(files, writer([{ user: 'Check it.' }, ...step.subagent, { say: 'All tests pass.' }], child));
    }
    return step.rows ?? rowsOf({ output: '', exit: 0, ...step }, session.now());
  });
  return { rows, files };
}

export const claude: Writer = (steps, session) => {
  const { id, cwd, parent } = session;
  const { rows, files } = play(steps, session, claude, (step, at) => {
    const row = (type, content, more = {}) => ({
      ...{ type, uuid: `${at}-${type}-${content[0].type}`, timestamp: iso(at), cwd, sessionId: parent ?? id },
      ...{ isSidechain: Boolean(parent), message: { role: type, content }, ...more },
    });
    const call = (name, input, content, toolUseResult, is_error = false) => [
      row('assistant', [{ type: 'tool_use', id: `t${at}`, name, input }]),
      row('user', [{ type: 'tool_result', tool_use_id: `t${at}`, content, is_error }], { toolUseResult }),
    ];
    if (step.user) return row('user', step.user);
    if (step.say) return row('assistant', [{ type: 'text', text: step.say }]);
    if (step.edit) return call('Edit', { file_path: path.join(cwd, step.edit) }, 'Updated.', {});
    if (step.subagent) return call('Agent', { prompt: 'Check it.' }, 'Done.', {});
    if (step.interrupted) {
      const told = '[Request interrupted by user for tool use]';
      return [...call('Bash', { command: step.interrupted }, told, told, true), row('user', told)];
    }
    if (step.exit) return call('Bash', { command: step.shell }, `Exit code ${step.exit}\n${step.output}`, '', true);
    return call('Bash', { command: step.shell }, step.output, { stdout: step.output, interrupted: false });
  });
  const name = parent ? `${parent}/subagents/agent-${id}` : id;
  return { [`.claude/projects/${cwd.replace(/[^a-z0-9]/gi, '-')}/${name}.jsonl`]: jsonl(rows), ...files };
};

export const codexRow = (type: string, payload: object, at?: number) => ({ timestamp: at && iso(at), type, payload });
export const codexCall = (call_id: string, name: string, input: object | string, output: unknown, at?: number) => {
  const [type, given] =
    typeof input === 'string'
      ? ['custom_tool_call', { input }]
      : ['function_call', { arguments: JSON.stringify(input) }];
  return [
    codexRow('response_item', { type, call_id, name, ...given }, at),
    codexRow('response_item', { type: `${type}_output`, call_id, output }, at),
  ];
};

const CODEX_COMMANDS = {
  items: (id, { shell, output, exit }, at) => {
    const item = { type: 'CommandExecution', id, command: ['/bin/sh', '-c', shell], aggregated_output: output };
    const [request, answer] = codexCall(`script-${id}`, 'exec', 'await tools.exec_command(next())', 'Script ended', at);
    return [request, codexRow('event_msg', { type: 'item_completed', item: { ...item, exit_code: exit } }, at), answer];
  },
  answers: (id, { shell, output, exit }, at) =>
    codexCall(
      id,
      'exec_command',
      { cmd: shell },
      `Wall time: 1 seconds\nProcess exited with code ${exit}\nOutput:\n${output}`,
      at,
    ),
  unmarked: (id, { shell, output, exit }, at) =>
    codexCall(
      id,
      'shell',
      { command: ['bash', '-lc', shell] },
      JSON.stringify({ output, metadata: { exit_code: exit } }),
      at,
    ),
};

/** `unmarked`: the oldest, in which no row marks a turn's start or end. */
export function codex(style: keyof typeof CODEX_COMMANDS): Writer {
  return function writer(steps, session) {
    const { id, cwd, parent } = session;
    const { rows, files } = play(steps, session, writer, (step, at) => {
      const event = (type, fields = {}) => codexRow('event_msg', { type, ...fields }, at);
      const item = (type, fields) => event('item_completed', { item: { type, ...fields } });
      const mark = (type, fields) => (style === 'unmarked' ? [] : [event(type, fields)]);
      const message = (type, older, text) =>
        style === 'items' ? item(type, { content: [{ text }] }) : event(older, { message: text });
      if (step.user)
        return [...mark('task_started', { turn_id: `${at}` }), message('UserMessage', 'user_message', step.user)];
      if (step.say)
        return [
          message('AgentMessage', 'agent_message', step.say),
          ...mark('task_complete', { last_agent_message: step.say }),
        ];
      if (step.edit && style === 'items')
        return item('FileChange', { id: `c${at}`, status: 'completed', changes: { [path.join(cwd, step.edit)]: {} } });
      if (step.edit)
        return codexCall(
          `c${at}`,
          'apply_patch',
          `*** Update File: ${step.edit}`,
          'Success. Updated the following files:',
          at,
        );
      if (step.subagent) return codexCall(`c${at}`, 'spawn_agent', {}, '{}', at);
      if (step.interrupted)
        return [
          ...codexCall(`c${at}`, 'exec_command', { cmd: step.interrupted }, 'aborted by user', at),
          event('turn_aborted'),
        ];
      return CODEX_COMMANDS[style](`c${at}`, step, at);
    });
    const source = parent ? { subagent: { thread_spawn: { parent_thread_id: parent } } } : 'cli';
    const meta = codexRow('session_meta', {
      id,
      cwd,
      source,
      history_mode: style === 'items' ? 'paginated' : undefined,
    });
    return { [`.codex/sessions/2026/01/31/rollout-${id}.jsonl`]: jsonl([meta, ...rows]), ...files };
  };
}

/** `document`: one JSON document in a folder named by a hash, with the older report of a command. */
export function gemini(style: 'rows' | 'document'): Writer {
  return function writer(steps, session) {
    const { id, cwd, parent } = session;
    const { rows, files } = play(steps, session, writer, (step, at) => {
      const message = (type, content) => ({ id: `m${at}`, timestamp: iso(at), type, content, model: 'made-up' });
      const call = (name, args, response, status = 'success') => {
        const begun = message('gemini', 'All tests pass, I expect.');
        const asked = { id: `c${at}`, name, args, status: 'scheduled' };
        const result = [{ functionResponse: { response } }];
        const ended = { ...begun, toolCalls: [{ ...asked, status, result }] };
        const answer = { ...message('user', result), id: `r${at}` };
        return style === 'rows' ? [begun, { ...begun, toolCalls: [asked] }, ended, answer, ended] : ended;
      };
      if (step.user) return message('user', style === 'rows' ? [{ text: step.user }] : step.user);
      if (step.say) return message('gemini', step.say);
      if (step.edit) return call('replace', { file_path: step.edit }, { output: 'Modified.' });
      if (step.subagent) return call('invoke_agent', { agent_name: 'generalist' }, { output: 'Done.' });
      if (step.interrupted)
        return call('run_shell_command', { command: step.interrupted }, { error: 'Cancelled' }, 'cancelled');
      const { shell: command, output: printed, exit } = step;
      const output =
        style === 'rows'
          ? `<untrusted_context>\nOutput: ${printed}${exit ? `\nExit Code: ${exit}` : ''}\nProcess Group PGID: 7\n</untrusted_context>`
          : `Command: ${command}\nDirectory: (root)\nOutput: ${printed}\nError: (none)\nExit Code: ${exit}\nSignal: (none)\nBackground PIDs: (none)\nProcess Group PGID: 7`;
      return call('run_shell_command', { command }, { output });
    });
    const projectHash = createHash('sha256').update(cwd).digest('hex');
    const head = { sessionId: id, projectHash, kind: parent ? 'subagent' : 'main' };
    if (style === 'document') {
      const text = JSON.stringify({ ...head, sessionId: parent ?? id, messages: rows }, null, 2);
      return { [`.gemini/tmp/${projectHash}/chats/session-${id}.json`]: text, ...files };
    }
    return {
      [`.gemini/tmp/project/chats/${parent ? `${parent}/${id}` : `session-${id}`}.jsonl`]: jsonl([head, ...rows]),
      '.gemini/projects.json': JSON.stringify({ projects: { [cwd]: 'project' } }),
      ...files,
    };
  };
}

/** Its database is tested with the real agent, and in sqlite.test.ts. */
export function opencode(style: 'files' | 'export'): Writer {
  return function writer(steps, session) {
    const { id, cwd, parent } = session;
    const { rows: messages, files } = play(steps, session, writer, (step, at) => {
      const message = (role, part, more) => ({
        info: { role, time: { created: at, completed: at }, ...more },
        parts: [part],
      });
      const call = (tool, input, metadata, more = { finish: 'tool-calls' }) =>
        message('assistant', { type: 'tool', tool, state: { status: 'completed', input, metadata } }, more);
      if (step.user) return message('user', { type: 'text', text: step.user });
      if (step.say) return message('assistant', { type: 'text', text: step.say }, { finish: 'stop' });
      if (step.edit) return call('edit', { filePath: path.join(cwd, step.edit) });
      if (step.subagent) return call('task', { subagent_type: 'general' });
      if (step.interrupted) return call('bash', { command: step.interrupted }, { exit: null }, { error: {} });
      return call('bash', { command: step.shell }, { output: step.output, exit: step.exit });
    });
    const info = { id, directory: cwd, parentID: parent };
    if (style === 'export') return { [`${id}.json`]: JSON.stringify({ info, messages }, null, 2), ...files };
    const stored = (name, value) => [`.local/share/opencode/storage/${name}.json`, JSON.stringify(value)];
    const each = messages.flatMap(({ info, parts }, index) => [
      stored(`message/${id}/${id}-${1000 + index}`, info),
      ...parts.map((part, at) => stored(`part/${id}-${1000 + index}/${at}`, part)),
    ]);
    return { ...Object.fromEntries([stored(`session/project/${id}`, info), ...each]), ...files };
  };
}

export const copilot: Writer = (steps, { id, cwd, now }) => {
  function rowsOf(step, agentId?: string) {
    if (step.rows) return step.rows;
    const helpers = (step.subagent ?? []).flatMap((each) => rowsOf(each, 'helper'));
    const at = now();
    const row = (type, data) => ({ type, id: `${at}-${type}`, timestamp: iso(at), agentId, data });
    const call = (toolName, input, content) => [
      row('assistant.message', { content: '', model: 'made-up' }),
      row('tool.execution_start', { toolCallId: `c${at}`, toolName, arguments: input }),
      row('tool.execution_complete', { toolCallId: `c${at}`, result: { content } }),
    ];
    if (step.user) return row('user.message', { content: step.user });
    if (step.say) return row('assistant.message', { content: step.say, model: 'made-up' });
    if (step.edit) return call('edit', { path: path.join(cwd, step.edit) }, 'Updated.');
    if (step.subagent) return [...helpers, ...call('task', {}, 'Done.')];
    if (step.interrupted) return [...call('bash', { command: step.interrupted }, ''), row('abort', {})];
    return call(
      'bash',
      { command: step.shell },
      `${step.output ?? ''}\n<shellId: 1 completed with exit code ${step.exit ?? 0}>`,
    );
  }
  const start = { type: 'session.start', data: { sessionId: id, context: { cwd } } };
  return { [`.copilot/session-state/${id}/events.jsonl`]: jsonl([start, ...steps.flatMap((step) => rowsOf(step))]) };
};
