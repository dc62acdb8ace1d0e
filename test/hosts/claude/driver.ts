import { EventEmitter, once } from 'node:events';
import readline from 'node:readline';
import { anthropic } from '../dialects/anthropic.ts';
import type { Driver } from '../harness/driver.ts';
import { pinned } from '../harness/sandbox.ts';

const STREAM = ['--print', '--verbose', '--input-format', 'stream-json', '--output-format', 'stream-json'];

/** `args` are added to every session's command line. */
export const claudeWith = (...args: string[]): Driver => ({
  host: 'claude',
  dialect: anthropic,
  plays: ['subfolder', 'jobs', 'pid'],

  toolCall(action) {
    if ('shell' in action)
      return { name: 'Bash', input: { command: action.shell, run_in_background: action.background } };
    if ('read' in action) return { name: 'Read', input: { file_path: action.read } };
    if ('edit' in action)
      return { name: 'Edit', input: { file_path: action.edit, old_string: action.from, new_string: action.to } };
    return { name: `mcp__odd__${action.tool}`, input: action.input };
  },

  prepare(sandbox, model) {
    sandbox.link('claude', pinned(`@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`));
    Object.assign(sandbox.env, {
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: 'made-up',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_TMPDIR: sandbox.env.TMPDIR,
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
    });
  },

  async start(sandbox, cwd) {
    const child = sandbox.spawn(['claude', ...STREAM, '--allowedTools', 'Bash,Read,Edit,Write', ...args], { cwd });
    const write = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`);
    const events = new EventEmitter();
    const notices: string[] = [];
    child.stderr.pipe(process.stderr);
    readline.createInterface({ input: child.stdout }).on('line', (line) => {
      const message = JSON.parse(line);
      if (message.subtype === 'informational') notices.push(message.content.replace(/^\w+ says: /gm, ''));
      if (message.type === 'result') events.emit('idle');
    });
    return {
      async prompt(text) {
        write({ type: 'user', message: { role: 'user', content: text } });
        await once(events, 'idle');
      },
      interrupt() {
        write({ type: 'control_request', request_id: 'interrupt', request: { subtype: 'interrupt' } });
      },
      notices: () => notices,
    };
  },
});

export const claude = claudeWith();
