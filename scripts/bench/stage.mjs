// Scratch projects for the benchmark, and the ways to reach odd in them.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';

const DIST = path.join(import.meta.dirname, '..', '..', 'dist');
export const ODD = path.join(DIST, 'odd.cjs');
export const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'odd-bench-')));
process.on('exit', () => fs.rmSync(home, { recursive: true, force: true }));

// Variables such as NODE_EXTRA_CA_CERTS slow Node's own start, which would flatter every ratio.
for (const name of Object.keys(process.env)) if (name !== 'PATH') delete process.env[name];
process.env.HOME = home;
fs.mkdirSync(path.join(home, '.config', 'odd'), { recursive: true });
fs.writeFileSync(path.join(home, '.config', 'odd', 'config.toml'), '[flows]\nnotify_command = []\n');

const { handle } = await import(path.join(DIST, 'index.js'));
export const { default: plugin } = await import(path.join(DIST, 'opencode', 'server.mjs'));

/** Makes a process print its peak memory in KiB when it ends. */
const PEAK = path.join(home, 'peak.cjs');
fs.writeFileSync(PEAK, `process.on('exit', () => require('fs').writeSync(2, String(process.resourceUsage().maxRSS)))`);
// A child's figure starts from its parent's, so a shell, which is small, stands between them.
const watched = (args) => ['sh', ['-c', '"$@"; exit', 'sh', process.execPath, '--require', PEAK, ...args]];

/** Runs Node, and insists on the expected answer: a fast failure is no result. */
export function node(args, input = {}, expected = /^/, variables = {}) {
  const env = { ...process.env, ...variables };
  const { status, stdout } = spawnSync(process.execPath, args, { input: JSON.stringify(input), encoding: 'utf8', env });
  if (status !== 0 || !expected.test(stdout)) throw new Error(`${args.join(' ')} answered: ${stdout}`);
}

export function peakMemory(args, input = {}) {
  return Number(spawnSync(...watched(args), { input: JSON.stringify(input) }).stderr);
}

/** A call that only looks. */
export const TOOL_CALL = { event: 'tool', name: 'bash', command: 'grep -rn total src 2>&1 | head -20', exit: 0 };

/** A passing check with about this much output. */
export function checkCall(bytes) {
  const line = ' ✓ test/cart.test.js > adds up the lines of a basket 2ms\n';
  const output = `${line.repeat(bytes / line.length)} Test Files  3 passed (3)\n      Tests  27 passed (27)\n`;
  return { ...TOOL_CALL, command: 'npm test -- --run 2>&1 | tail -n 99999', output };
}

const COMMIT = 'git init -q && git add -A && git -c user.name=a -c user.email=a commit -qm a';

/** A git project with one feature, which its session has taken on, and that many calls behind it. */
export async function project({ tasks = 60, calls = 200, files = 0 } = {}) {
  const cwd = fs.mkdtempSync(path.join(home, 'project-'));
  const document = path.join(cwd, '.loomcoding', 'odd', 'plan.md');
  const caller = { session: cwd, cwd };
  const list = Array.from(
    { length: tasks },
    (_, at) => `- [ ] T${at + 1} Build part ${at + 1} of the \`export\` module`,
  );
  const rewrite = () => fs.writeFileSync(document, `# plan ${Math.random()}\n\n## Tasks\n\n${list.join('\n')}\n`);

  fs.mkdirSync(path.dirname(document), { recursive: true });
  rewrite();
  fs.writeFileSync(path.join(cwd, 'loomcoding.toml'), '[flows.goal]\nauditor = false\ncontinuations = 1000\n');
  for (let at = 0; at < files; at++) fs.writeFileSync(path.join(cwd, `file-${at}.js`), `${at}`);
  execFileSync('sh', ['-c', COMMIT], { cwd });

  const send = (event) => handle({ ...caller, ...event });
  await send({ event: 'prompt', text: 'do plan.md' });
  for (let at = 0; at < calls; at++) await send({ ...TOOL_CALL, id: `call_${at}`, command: `cat part${at}.js` });
  await send({ event: 'turn_end' });
  const cold = (event, expected) => node([ODD, 'hook', 'generic'], { ...caller, ...event }, expected);
  return { caller, send, cold, rewrite };
}

/** A repository with that many test files, of twenty tests each. `write` makes each of them skip one. */
function suite(files) {
  const cwd = fs.mkdtempSync(path.join(home, 'suite-'));
  const write = (skipped) => {
    for (let file = 0; file < files; file++) {
      const tests = Array.from({ length: 20 }, (_, at) => {
        const body = `  const cart = fill(${file}, ${at});\n  expect(cart.total).toBe(${file * at});\n`;
        return `${at === skipped ? 'test.skip' : 'test'}('part ${file} adds ${at}', () => {\n${body}});\n`;
      });
      fs.writeFileSync(path.join(cwd, `part-${file}.test.js`), tests.join('\n'));
    }
  };
  write();
  execFileSync('sh', ['-c', COMMIT], { cwd });
  return { cwd, write };
}

/** A turn that has weakened ten test files. Resolves to the function that ends it. */
export async function weakeningTurn() {
  const { cwd, write } = suite(10);
  const caller = { session: cwd, cwd };
  await handle({ ...caller, event: 'prompt', text: 'get the tests passing' });
  write(7);
  await handle({ ...caller, ...TOOL_CALL, command: 'node skip.js' });
  return () => node([ODD, 'hook', 'generic'], { ...caller, event: 'turn_end' }, /part-9/);
}

/** A branch that skips one test in each of that many files. Returns its review. */
export function branch(files) {
  const { cwd, write } = suite(files);
  write(7);
  return () => {
    const review = execFileSync(process.execPath, [ODD, 'verify', '--base', 'HEAD', '--json'], { cwd });
    if (JSON.parse(review).weakened.length !== files) throw new Error(`verify answered: ${review}`);
  };
}

/** Claude Code's way to report a tool call: to the running MCP server. */
export async function server({ session, cwd }) {
  const child = spawn(...watched([ODD, 'mcp', 'claude']), { cwd });
  const answers = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  async function request(method, params) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
    return JSON.parse((await answers.next()).value).result;
  }
  await request('initialize', {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'bench', version: '1' },
  });
  const payload = {
    session_id: session,
    cwd,
    prompt_id: 'turn',
    hook_event_name: 'PostToolUse',
    tool_name: 'Bash',
    tool_input: JSON.stringify({ command: TOOL_CALL.command }),
    'tool_response.interrupted': 'false',
  };
  return {
    async call() {
      const [{ text }] = (await request('tools/call', { name: 'hook', arguments: payload })).content;
      if (text !== '{}') throw new Error(`the server answered: ${text}`);
    },
    /** Resolves to its peak memory. */
    async end() {
      child.stdin.end();
      return Number((await child.stderr.toArray()).join(''));
    },
  };
}

/** Sets Codex up in a project. Returns the function that runs the line of its tool hook, through a shell, in a folder. */
export function installedHook(project) {
  execFileSync(process.execPath, [ODD, 'init', 'codex'], { cwd: project });
  const { hooks } = JSON.parse(fs.readFileSync(path.join(home, '.codex', 'hooks.json'), 'utf8'));
  const [{ command }] = hooks.PostToolUse[0].hooks;
  return (cwd, input, expected) => {
    const { status, stdout } = spawnSync(command, { shell: true, cwd, input: JSON.stringify(input), encoding: 'utf8' });
    if (status !== 0 || !expected.test(stdout)) throw new Error(`${command} answered: ${stdout}`);
  };
}

/** A state folder of its own with this many sessions in each project, all with something to say. Returns its variables. */
export async function manySessions(projects, sessionsEach) {
  const env = { XDG_STATE_HOME: path.join(home, 'many') };
  Object.assign(process.env, env);
  const blocked = { event: 'call', tool: 'update_goal', input: { status: 'blocked', reason: 'Which registry?' } };
  const looks = Array(10).fill({ event: 'tool', name: 'bash', command: 'cat README.md', exit: 0 });
  const events = [{ event: 'prompt', text: 'goal: publish the package' }, ...looks, blocked, { event: 'turn_end' }];
  for (let count = 0; count < projects; count++) {
    const cwd = fs.mkdtempSync(path.join(home, 'project-'));
    fs.writeFileSync(path.join(cwd, 'loomcoding.toml'), '');
    for (let at = 0; at < sessionsEach; at++) {
      for (const event of events) await handle({ session: `${cwd} ${at}`, cwd, ...event });
    }
  }
  delete process.env.XDG_STATE_HOME;
  return env;
}
