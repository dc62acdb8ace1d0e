import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { responses } from '../dialects/responses.ts';
import type { Driver } from '../harness/driver.ts';
import type { Action, ToolCall } from '../harness/model.ts';
import { pinned, type Sandbox } from '../harness/sandbox.ts';

function plainCall(action: Action): ToolCall {
  if ('shell' in action) return { name: 'exec_command', input: { cmd: action.shell } };
  if ('read' in action) return { name: 'view_image', input: { path: action.read } };
  if ('tool' in action) return { name: `mcp__odd.${action.tool}`, input: action.input };
  const lines = fs.readFileSync(action.edit, 'utf8').split('\n');
  const line = lines.find((each) => each.includes(action.from));
  const hunk = [`*** Update File: ${action.edit}`, '@@', `-${line}`, `+${line.replace(action.from, action.to)}`];
  return { name: 'apply_patch', input: patch(...hunk) };
}

export const patch = (...lines: string[]) => ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n');

/** In code mode the model has one tool, which runs JavaScript that calls the others. */
export function inCode({ name, input }: ToolCall): ToolCall {
  return { name: 'exec', input: `text(await tools.${name.replace('.', '__')}(${JSON.stringify(input)}));` };
}

/** The server that the interactive screen is a client of. */
export async function appServer(sandbox: Sandbox, cwd: string) {
  const child = sandbox.spawn(['codex', 'app-server'], { cwd, stdio: ['pipe', 'pipe', 'ignore'] });
  const events = new EventEmitter();
  readline.createInterface({ input: child.stdout }).on('line', (line) => {
    const message = JSON.parse(line);
    events.emit(message.method ? `on ${message.method}` : `reply ${message.id}`, message);
  });
  const write = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`);
  let requests = 0;
  async function request(method: string, params: object) {
    const id = ++requests;
    write({ id, method, params });
    const [{ result, error }] = await once(events, `reply ${id}`);
    if (error) throw new Error(error.message);
    return result;
  }
  await request('initialize', { clientInfo: { name: 'test', version: '1' }, capabilities: { experimentalApi: true } });

  /** What the user does under "Hooks need review". */
  async function trustHooks() {
    const { data } = await request('hooks/list', { cwds: [cwd] });
    const value = Object.fromEntries(data[0].hooks.map((hook) => [hook.key, { trusted_hash: hook.currentHash }]));
    const edits = [{ keyPath: 'hooks.state', value, mergeStrategy: 'upsert' }];
    await request('config/batchWrite', { edits, reloadUserConfig: true });
  }
  return { events, write, request, trustHooks };
}

const codexWith = (modelName: string, toolCall: Driver['toolCall']) =>
  ({
    host: 'codex',
    dialect: responses,
    plays: ['subfolder', 'pid'],
    toolCall,
    keepsLine: (line) => line.includes('"type":"CommandExecution"'),

    prepare(sandbox, model) {
      const vendor = pinned(`@openai/codex-${process.platform}-${process.arch}/vendor`);
      sandbox.link('codex', path.join(vendor, fs.readdirSync(vendor)[0], 'bin', 'codex'));
      sandbox.env.SCRIPTED_KEY = 'made-up';
      const config = `model = "${modelName}"
model_provider = "scripted"
approval_policy = "never"
sandbox_mode = "danger-full-access"
allow_login_shell = false
check_for_update_on_startup = false
analytics.enabled = false
features = { plugins = false, daemon_auto_start = false, daemon_updates = false }

[model_providers.scripted]
name = "scripted"
base_url = "${model.url}/v1"
wire_api = "responses"
env_key = "SCRIPTED_KEY"

[projects."${sandbox.project}"]
trust_level = "trusted"
`;
      sandbox.write(path.join(sandbox.home, '.codex/config.toml'), config);
    },

    async start(sandbox, cwd) {
      const server = await appServer(sandbox, cwd);
      const { events, request } = server;
      await server.trustHooks();
      const threadId = (await request('thread/start', { cwd })).thread.id;
      const notices: string[] = [];
      let turnId: string;
      events.on('on hook/completed', ({ params: { run } }) => {
        // The reason of a blocked stop is for the agent.
        const hidden = run.eventName === 'stop' ? ['context', 'feedback'] : ['context'];
        notices.push(...run.entries.filter(({ kind }) => !hidden.includes(kind)).map(({ text }) => text));
      });
      events.on('on turn/completed', ({ params }) => params.threadId === threadId && events.emit('idle'));
      const ask = (method: string, params = {}) => request(method, { threadId, ...params });
      return {
        ...server,
        ask,
        async prompt(text, settings = {}) {
          const idle = once(events, 'idle');
          turnId = (await ask('turn/start', { input: [{ type: 'text', text }], ...settings })).turn.id;
          await idle;
        },
        interrupt: () => ask('turn/interrupt', { turnId }),
        notices: () => notices,
      };
    },
  }) satisfies Driver;

export const codex = codexWith('gpt-5.5', plainCall);
export const codexInCodeMode = codexWith('gpt-6.3-astra', (action) => inCode(plainCall(action)));
