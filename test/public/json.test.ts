// The keys and types of all the JSON that odd prints. Programs read it, so it may grow but not change.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { auditStage, FALSE_CLAIM } from '../audit/stage.ts';
import { claude } from '../audit/transcripts.ts';
import { createSandbox } from '../hosts/harness/sandbox.ts';

/** One line a key, with every type that it has in these samples. */
function shapeOf(samples) {
  const types = new Map();
  function visit(value, key) {
    const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
    types.set(key, new Set(types.get(key)).add(type));
    if (type === 'array') for (const item of value) visit(item, `${key}[]`);
    if (type === 'object') for (const [name, inner] of Object.entries(value)) visit(inner, `${key}.${name}`);
  }
  for (const sample of samples) visit(sample, '$');
  return [...types.keys()]
    .sort()
    .map((key) => `${key}: ${[...types.get(key)].sort().join(' | ')}\n`)
    .join('');
}

const pin = (name, samples) => expect.soft(shapeOf(samples)).toMatchFileSnapshot(`snapshots/json/${name}.txt`);

const track = (input) => ({ event: 'call', tool: 'odd_track', input: { feature: 'shop', ...input } });
const PASSING = { event: 'tool', name: 'bash', command: 'sh test.sh', exit: 0 };
const evidence = { text: 'passes', command: PASSING.command };
const tasks = [{ text: 'List the goods', check: PASSING.command }, 'Take payment', 'Ship'];

/** A refusal, a tick, a block and a return, and then a goal. */
const SESSION = [
  { event: 'prompt', text: 'build a shop' },
  track({ op: 'create', objective: 'Sell things', tasks }),
  track({ op: 'done', id: 'T1', evidence }),
  PASSING,
  track({ op: 'done', id: 'T1', evidence }),
  track({ op: 'block', id: 'T3', reason: 'which carrier?' }),
  { event: 'turn_end', text: 'Finished.' },
];
const GOAL = [
  { event: 'prompt', text: 'goal: open the shop' },
  { event: 'turn_end', text: 'Finished.' },
  { event: 'error', reason: '529 Overloaded' },
  { event: 'prompt', text: 'goal: status' },
];

/** Each has a snapshot of its name. */
const COMMANDS = {
  inbox: ['inbox'],
  status: ['status'],
  'status-all': ['status', '--all'],
  statusline: ['statusline', '--session', 'first'],
  why: ['why'],
  stats: ['stats'],
  verify: ['verify', '--run'],
  doctor: ['doctor'],
};

test("the hook's replies, and each command that reads a project", async () => {
  const sandbox = createSandbox();
  sandbox.write('test.sh', 'exit 0\n');
  sandbox.write('.loomcoding/odd/notes.md', '- [x] Read the brief\n- [@] A box that earns a warning\n');
  const json = (args, input = '') => JSON.parse(sandbox.odd(args, { input }).stdout);
  const send = (event) =>
    json(['hook', 'generic'], JSON.stringify({ session: 'first', cwd: sandbox.project, ...event }));
  const commands = Object.entries(COMMANDS);

  const replies = SESSION.map(send);
  const withList = commands.map(([, args]) => json([...args, '--json']));
  replies.push(...GOAL.map(send));
  await pin('hook', replies);
  for (const [index, [name, args]] of commands.entries()) await pin(name, [withList[index], json([...args, '--json'])]);
});

test('odd run', async () => {
  const sandbox = createSandbox();
  const completion = { status: 'complete', summary: 'It is open', evidence: [evidence] };
  const events = [GOAL[0], PASSING, { event: 'call', tool: 'update_goal', input: completion }, GOAL[1]];
  const lines = events.map((event) => {
    const payload = JSON.stringify({ session: 'first', cwd: sandbox.project, ...event });
    return `echo '${payload}' | node "${sandbox.script}" hook generic\n`;
  });
  const refusal = JSON.stringify({ type: 'system', subtype: 'permission_denied', tool_name: 'Edit' });
  const work = `touch door; git add door; git commit -qm Open; echo '${refusal}'\n`;
  fs.writeFileSync(path.join(sandbox.env.PATH, 'claude'), `#!/bin/sh\n${work}${lines.join('')}`, { mode: 0o755 });
  const run = () => JSON.parse(sandbox.odd(['run', '--host', 'claude', '--json', 'open the shop']).stdout);

  const unready = run();
  sandbox.odd(['init', 'claude']);
  const complete = run();
  expect([unready.outcome, complete.outcome]).toEqual(['failed', 'complete']);
  await pin('run', [unready, complete]);
});

test('odd audit', async () => {
  const { keep, json } = auditStage();
  await pin('audit', [json(...keep(claude, FALSE_CLAIM), 'missing.jsonl')]);
});
