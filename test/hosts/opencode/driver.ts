import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, vi } from 'vitest';
import { headless } from '../../../src/hosts/opencode/headless.ts';
import { anthropic } from '../dialects/anthropic.ts';
import { openaiChat } from '../dialects/openai-chat.ts';
import type { Driver } from '../harness/driver.ts';
import { BUILT_ODD, pinned, type Sandbox } from '../harness/sandbox.ts';

export const SLOW = { timeout: 60_000 };

/** Longer than the pause between a goal's continuations. */
const SETTLED_MS = 2500;

export const STYLES = {
  OpenAI: { dialect: openaiChat, npm: '@ai-sdk/openai-compatible' },
  Anthropic: { dialect: anthropic, npm: '@ai-sdk/anthropic' },
};

/** `settings` are added to OpenCode's. */
export function opencodeWith({ style = STYLES.OpenAI, start = serve, settings = {} } = {}): Driver {
  return {
    host: 'opencode',
    dialect: style.dialect,
    plays: ['subfolder', 'pid'],
    start,

    toolCall(action) {
      if ('shell' in action) return { name: 'bash', input: { command: action.shell } };
      if ('read' in action) return { name: 'read', input: { filePath: action.read } };
      if ('edit' in action)
        return { name: 'edit', input: { filePath: action.edit, oldString: action.from, newString: action.to } };
      return { name: action.tool, input: action.input };
    },

    prepare(sandbox, model) {
      sandbox.link('opencode', pinned(`opencode-${process.platform}-${process.arch}/bin/opencode`));
      const limit = { context: 200_000, output: 8000 };
      const models = {
        big: { limit },
        'gpt-5': { limit, variants: { deep: { reasoningEffort: 'high' } } },
        small: { limit, family: 'claude-haiku' },
      };
      const provider = { npm: style.npm, options: { baseURL: `${model.url}/v1`, apiKey: 'made-up' }, models };
      const all = { model: 'mock/big', enabled_providers: ['mock'], provider: { mock: provider }, ...settings };
      Object.assign(sandbox.env, {
        OPENCODE_CONFIG_CONTENT: JSON.stringify({ share: 'disabled', autoupdate: false, ...all }),
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
        // Otherwise OpenCode spends over a minute trying to install its package for plugins.
        npm_config_offline: 'true',
      });
      if (process.env.RECORD_PAYLOADS) tap(sandbox);
    },
  };
}

/** A second plugin notes what ours is given. A recording runs odd from the sandbox, so the bundles must be there. */
function tap(sandbox: Sandbox) {
  fs.symlinkSync(path.join(path.dirname(BUILT_ODD), 'opencode'), path.join(sandbox.base, 'opencode'));
  sandbox.env.TAP_LOG = path.join(sandbox.base, 'payloads.jsonl');
  sandbox.write(
    path.join(sandbox.home, '.config/opencode/plugins/tap.js'),
    fs.readFileSync(path.join(import.meta.dirname, 'tap.js'), 'utf8'),
  );
}

/** A session of `opencode serve`, driven as its TUI drives it. */
async function serve(sandbox: Sandbox, cwd: string) {
  const child = sandbox.spawn(['opencode', 'serve', '--hostname', '127.0.0.1', '--port', '0'], { cwd });
  child.stderr.pipe(process.stderr);
  let url: string | undefined;
  for await (const line of readline.createInterface({ input: child.stdout })) {
    url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (url) break;
  }
  child.stdout.resume();

  async function api(route: string, body?: object) {
    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(url + route, body && post);
    const answer = await response.text();
    expect(response.ok, answer).toBe(true);
    return answer && JSON.parse(answer);
  }

  const { id } = await api('/session', { title: 'Test' });
  const notices: string[] = [];
  let lastEvent = 0;
  const events = readline.createInterface({ input: Readable.fromWeb((await fetch(`${url}/event`)).body) });
  // The stream breaks when the test ends the server.
  events.on('error', () => {});
  events.on('line', (line) => {
    if (!line.startsWith('data:')) return;
    const { type, properties } = JSON.parse(line.slice('data:'.length));
    if (properties?.sessionID) lastEvent = Date.now();
    if (type === 'tui.toast.show') notices.push(properties.message);
    if (properties?.part?.ignored) notices.push(properties.part.text);
  });

  /** A reminder comes after the session has gone idle, so idle alone is not the end. */
  async function settled() {
    lastEvent = Date.now();
    await vi.waitUntil(
      async () => Date.now() - lastEvent > SETTLED_MS && Object.keys(await api('/session/status')).length === 0,
      SLOW,
    );
  }

  function send(typed: string, address = {}) {
    const [, command, rest = ''] = /^\/(\w+) ?(.*)$/s.exec(typed) ?? [];
    return command
      ? api(`/session/${id}/command`, { command, arguments: rest, ...address })
      : api(`/session/${id}/message`, { parts: [{ type: 'text', text: typed }], ...address });
  }

  return {
    id,
    api,
    send,
    settled,
    prompt: (typed: string, address = {}) => send(typed, address).then(settled),
    interrupt: () => api(`/session/${id}/abort`, {}),
    notices: () => notices,
  };
}

/** A session in which each message is one `opencode run`. */
export async function run(sandbox: Sandbox, cwd: string) {
  const runs: { stdout: string; stderr: string; status: number }[] = [];
  let resume: string | undefined;

  async function launch({ argv, input = '' }) {
    const child = sandbox.spawn(argv, { cwd });
    child.stdin.end(input);
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    runs.push({ stdout, stderr, status });
    resume ??= /"sessionID":"(\w+)"/.exec(stdout)?.[1];
    return runs.at(-1);
  }

  return {
    launch,
    id: () => resume,
    async prompt(prompt: string) {
      const ended = await launch(headless({ prompt, resume, args: ['--format', 'json', '--title', 'Test'] }));
      expect(ended).toMatchObject({ status: 0 });
    },
    interrupt() {
      throw new Error('A run is interrupted by ending its process.');
    },
    notices: () => runs.map(({ stderr }) => stderr),
  };
}
