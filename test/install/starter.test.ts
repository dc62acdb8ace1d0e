// The lines that `odd init` writes, run as a host runs them.
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { describe, expect, test } from 'vitest';
import { BUILT_ODD, createSandbox } from '../hosts/harness/sandbox.ts';
import { copyOdd, installBesideNode, repositoryIn } from './machine.ts';

const SILENT = { status: 0, stdout: '', stderr: '' };
const ANSWERED = { status: 0, stdout: expect.stringContaining('"decision":"block"'), stderr: '' };

const USER = '../home/.claude/settings.json';
const TEAM = '.claude/settings.json';

/** Runs the hook that a file registers for `/flow`, or for another event, in a session started in `cwd`. */
function fire(sandbox, file, { cwd = sandbox.project, env = {}, ...fields } = {}) {
  const payload = { hook_event_name: 'UserPromptSubmit', session_id: 's', cwd, prompt: '/flow', ...fields };
  const [{ command }] = JSON.parse(sandbox.read(file)).hooks[payload.hook_event_name][0].hooks;
  return sandbox.run(['sh', '-c', command], { cwd, env: { ...sandbox.env, ...env }, input: JSON.stringify(payload) });
}

/** The server that a file registers, as a function that makes one request. */
function connect(sandbox, file, cwd = sandbox.project) {
  const { command, args } = JSON.parse(sandbox.read(file)).mcpServers.odd;
  const child = sandbox.spawn([command, ...args], { cwd });
  const lines = readline.createInterface({ input: child.stdout });
  async function request(method, params = {}) {
    child.stdin.write(`${JSON.stringify({ method, params, jsonrpc: '2.0', id: `to ${method}` })}\n`);
    const answer = JSON.parse((await once(lines, 'line'))[0]);
    expect(answer.id).toBe(`to ${method}`);
    return answer.result ?? answer.error;
  }
  const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  return request('initialize', hello).then(() => request);
}

describe("the user's own hook", () => {
  test('acts in every part of the repository, wherever that is, and nowhere else', () => {
    const sandbox = createSandbox();
    const at = (name) => path.join(sandbox.base, name);
    const git = (...args) => expect(sandbox.run(['git', '-c', 'protocol.file.allow=always', ...args]).status).toBe(0);
    git('commit', '--allow-empty', '--message', 'Start');
    sandbox.odd(['init', 'claude']);
    git('clone', '.', at('clone'));
    git('worktree', 'add', at('tree'));
    git('submodule', 'add', at('clone'), 'library');
    fs.symlinkSync(sandbox.project, at('link'));
    fs.mkdirSync(at('tree/deep'));
    repositoryIn(sandbox, 'my project/vendored');

    const acts = (name) => fire(sandbox, USER, { cwd: at(name) }).stdout !== '';
    const inside = ['my project', 'link', 'tree', 'tree/deep', 'my project/library'];
    expect([...inside, 'clone', 'home', 'my project/vendored'].filter(acts)).toEqual(inside);
    expect(fire(sandbox, USER, { cwd: at('clone'), hook_event_name: 'SessionStart' })).toMatchObject(SILENT);
    // The agent has left the project with `cd`.
    expect(fire(sandbox, USER, { cwd: at('home'), env: { CLAUDE_PROJECT_DIR: at('tree') } })).toMatchObject(ANSWERED);

    fs.cpSync(path.join(sandbox.home, '.claude'), at('kept'), { recursive: true });
    fs.renameSync(sandbox.project, at('moved'));
    expect(fire(sandbox, at('kept/settings.json'), { cwd: at('moved') })).toMatchObject(ANSWERED);
  });

  test("is for one host: another's setup does not wake it", () => {
    const sandbox = createSandbox();
    sandbox.odd(['init', 'claude'], { cwd: repositoryIn(sandbox, 'other') });
    sandbox.odd(['init', 'codex']);
    expect(fire(sandbox, USER)).toMatchObject(SILENT);
    sandbox.odd(['init', 'claude', '--global']);
    expect(fire(sandbox, USER)).toMatchObject(ANSWERED);
  });

  test('follows Node and odd, says once a session that odd is gone, and is silent without Node', async () => {
    const sandbox = createSandbox();
    const node = installBesideNode(sandbox);
    sandbox.odd(['init', 'claude']);
    node.rename();
    expect(fire(sandbox, USER)).toMatchObject(ANSWERED);
    node.remove('bin/odd');
    expect(fire(sandbox, USER)).toMatchObject(ANSWERED);

    node.remove('lib');
    const { systemMessage } = JSON.parse(fire(sandbox, USER, { hook_event_name: 'SessionStart' }).stdout);
    expect(systemMessage).toMatch(/^odd is no longer installed.*delete .*setups\.json$/);
    for (const gone of [() => {}, node.remove, () => fs.rmSync(`${sandbox.home}/.local/share`, { recursive: true })]) {
      gone();
      expect(fire(sandbox, USER, { hook_event_name: 'Stop' })).toMatchObject(SILENT);
      const request = await connect(sandbox, '../home/.claude.json');
      expect(await request('server/discover')).toMatchObject({ code: -32601 });
      expect(await request('tools/list')).toEqual({ tools: [] });
      expect(await request('tools/call', { name: 'hook', arguments: { text: '"id":1,' } })).toEqual({ content: [] });
    }
  });

  test('uses the Node that set it up, though the PATH has none', () => {
    const sandbox = createSandbox();
    sandbox.odd(['init', 'claude']);
    fs.rmSync(path.join(sandbox.env.PATH, 'node'));
    expect(fire(sandbox, USER)).toMatchObject(ANSWERED);
  });

  test('started by a Node that is too old, it hands over to the one that set it up', () => {
    const sandbox = createSandbox();
    installBesideNode(sandbox);
    sandbox.odd(['init', 'claude']);
    sandbox.write('../old.cjs', "Object.defineProperty(process.versions, 'node', { value: '16.0.0' });");
    sandbox.write('../node v1/lib/node_modules/odd-flow/dist/odd.cjs', 'console.log(process.execPath)');
    const old = [process.execPath, '--require', '../old.cjs', '../home/.local/share/odd/starter.cjs', 'hook', 'claude'];
    expect(sandbox.run(old).stdout).toBe(`${sandbox.base}/node v1/bin/node\n`);
  });

  test.each([
    ['a link', (script, command) => fs.symlinkSync(script, command)],
    ['a shim', (_, command) => fs.writeFileSync(command, 'exec node  "$basedir/../newer/dist/odd.cjs" "$@"')],
  ])("set up by the PATH's odd, it runs whichever %s there leads to now", (_, make) => {
    const sandbox = createSandbox();
    const command = path.join(sandbox.env.PATH, 'odd');
    sandbox.link('odd', BUILT_ODD);
    sandbox.odd(['init', 'claude']);
    fs.rmSync(command);
    sandbox.write('../newer/dist/odd.cjs', 'console.log("newer")');
    make(path.join(sandbox.base, 'newer/dist/odd.cjs'), command);
    expect(fire(sandbox, USER).stdout).toBe('newer\n');
  });

  test("in Gemini CLI's sandbox on macOS, it keeps its state where it may write", () => {
    const sandbox = createSandbox();
    sandbox.odd(['init', 'gemini']);
    const event = { hook_event_name: 'BeforeAgent', env: { SANDBOX: 'sandbox-exec' } };
    expect(fire(sandbox, '../home/.gemini/settings.json', event)).toMatchObject(ANSWERED);
    const kept = ['.cache', '.local/state'].map((folder) => fs.existsSync(`${sandbox.home}/${folder}/odd/sessions`));
    expect(kept).toEqual([true, false]);
  });
});

describe("a team's hook", () => {
  test("is silent without odd or Node, and prefers the project's copy to the PATH's", async () => {
    const sandbox = createSandbox();
    sandbox.odd(['init', 'claude', '--shared']);
    expect(fire(sandbox, TEAM, { hook_event_name: 'SessionStart' })).toMatchObject(SILENT);
    expect(await (await connect(sandbox, '.mcp.json'))('tools/list')).toEqual({ tools: [] });
    sandbox.link('odd', BUILT_ODD);
    expect(fire(sandbox, TEAM)).toMatchObject(ANSWERED);
    sandbox.write('node_modules/odd-flow/dist/odd.cjs', 'console.log("own")');
    expect(fire(sandbox, TEAM, { cwd: path.join(sandbox.project, '.claude') }).stdout).toBe('own\n');

    fs.rmSync(path.join(sandbox.env.PATH, 'node'));
    expect(fire(sandbox, TEAM)).toMatchObject(SILENT);
    expect(await (await connect(sandbox, '.mcp.json'))('tools/list')).toEqual({ tools: [] });
  });

  test("gives way to the user's, whose tool hooks count only where the user set odd up", async () => {
    const sandbox = createSandbox();
    sandbox.link('odd', BUILT_ODD);
    sandbox.odd(['init', 'claude', '--shared']);
    sandbox.odd(['init', 'claude'], { cwd: repositoryIn(sandbox, 'other') });
    const request = await connect(sandbox, '.mcp.json');
    const call = {
      hook_event_name: 'PreToolUse',
      session_id: 's',
      cwd: sandbox.project,
      tool_name: 'mcp__odd__get_goal',
    };
    const toolHook = async () =>
      (await request('tools/call', { name: 'hook', arguments: { ...call, odd_scope: 'user' } })).content[0].text;
    expect([fire(sandbox, USER), fire(sandbox, TEAM), await toolHook()]).toMatchObject([SILENT, ANSWERED, '{}']);

    sandbox.odd(['init', 'claude']);
    expect([fire(sandbox, USER), fire(sandbox, TEAM)]).toMatchObject([ANSWERED, SILENT]);
    expect(await toolHook()).toContain('allow');
  });

  test.each([{ timestamp: '2026-01-01T00:00:00Z' }, { cursor_version: '2' }])(
    'is silent in another agent that borrows it and sends %j',
    (field) => {
      const sandbox = createSandbox();
      sandbox.link('odd', BUILT_ODD);
      sandbox.odd(['init', 'claude', '--shared']);
      expect(fire(sandbox, TEAM, field)).toMatchObject(SILENT);
      expect(fire(sandbox, TEAM, { ...field, env: { CLAUDE_CODE_SESSION_ID: 's' } })).toMatchObject(ANSWERED);
    },
  );
});

test('a running server outlives an upgrade that takes its files away', async () => {
  const sandbox = createSandbox();
  sandbox.script = copyOdd(path.join(sandbox.base, 'odd'));
  sandbox.odd(['init', 'claude']);
  const request = await connect(sandbox, '../home/.claude.json');
  fs.rmSync(path.join(sandbox.base, 'odd'), { recursive: true });
  const input = { op: 'create', feature: 'shop', objective: 'Sell', tasks: ['List'] };
  const _odd = { session: 's', cwd: sandbox.project };
  expect(await request('tools/call', { name: 'odd_track', arguments: { ...input, _odd } })).toMatchObject({
    isError: false,
  });
  expect(sandbox.read('.loomcoding/odd/shop.md')).toContain('T1 List');
});
