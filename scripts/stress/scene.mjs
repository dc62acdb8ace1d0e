// A scratch project and state folder, and the two ways in which a host reaches the built product.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { handle } from '../../dist/index.js';

const EXECUTABLE = path.join(import.meta.dirname, '..', '..', 'dist', 'odd.cjs');
const odd = (args, options) => JSON.parse(execFileSync(process.execPath, [EXECUTABLE, ...args], options));

export const scratchFolder = () => fs.mkdtempSync(path.join(os.tmpdir(), 'scene-'));

/** One session's events, through the library or, with `cold`, through a new process each. */
export function agentAt(cwd, { session = 'stress', cold = false } = {}) {
  const deliver = cold ? (event) => odd(['hook', 'generic'], { input: JSON.stringify(event) }) : handle;
  const send = async (event, fields) => deliver({ event, session, cwd, ...fields });
  const track = (op, input) => send('call', { tool: 'odd_track', input: { op, feature: 'plan', ...input } });
  return {
    send,
    track,
    prompt: (text = 'Work on plan.md') => send('prompt', { text }),
    run: (command) => send('tool', { name: 'bash', command, exit: 0 }),
    add: (text) => track('add', { tasks: [text] }),
    cite: (id, command) => track('done', { id, evidence: { text: 'passes', command } }),
    end: () => send('turn_end'),
    status: () => odd(['status', '--json', '--session', session], { cwd }),
  };
}

/** The document that holds these open tasks. Its last line shows that it was written to the end. */
export function planOf(tasks) {
  return `# plan\n\n## Tasks\n\n${tasks.map((text, at) => `- [ ] T${at + 1} ${text}\n`).join('')}\n## Notes\n\nMine.\n`;
}

/** It takes over this process's environment, which its children inherit. */
export function newScene({ home = scratchFolder(), project = scratchFolder(), tasks = ['first'] } = {}) {
  process.env.HOME = home;
  const state = path.join(home, '.local/state/odd');
  const document = path.join(project, '.loomcoding/odd/plan.md');
  const write = (file, content) => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  };
  write(path.join(home, '.config/odd/config.toml'), '[flows]\nnotify_command = []\n');
  write(document, planOf(tasks));

  const stateFiles = (area) => fs.readdirSync(path.join(state, area)).map((name) => path.join(state, area, name));
  return {
    home,
    project,
    document,
    stateFiles,
    agent: agentAt(project),
    cold: agentAt(project, { cold: true }),
    read: () => fs.readFileSync(document, 'utf8'),
    /** Those of `commands` that the session's journal does not hold exactly once. */
    unrecorded(commands) {
      const lines = fs.readFileSync(stateFiles('sessions')[0], 'utf8').split('\n');
      // A line that a kill or a full disk cut short has no closing brace.
      const calls = lines
        .filter((line) => line.includes('"type":"call"') && line.endsWith('}'))
        .map((line) => JSON.parse(line));
      return commands.filter((command) => calls.filter((call) => call.command === command).length !== 1);
    },
    remove() {
      for (const folder of [home, project]) fs.rmSync(folder, { recursive: true });
    },
  };
}

export const isError = (reply) => reply.action === 'close' && reply.outcome === 'error' && Boolean(reply.notice);
