// A process that writes in a loop, and prints a line as each write is acknowledged.
import { once } from 'node:events';
import fs from 'node:fs';
import { agentAt } from './scene.mjs';

const { project, name, rounds = Infinity, cold, closes, clockJump = 0 } = JSON.parse(process.argv[2]);
const agent = agentAt(project, { cold });
const say = (kind, text, reply) => fs.writeSync(1, `${JSON.stringify({ kind, text, reply })}\n`);

// At every reading, this process's clock is further back.
const realNow = Date.now;
let readings = 0;
Date.now = () => realNow() - clockJump * ++readings;

// Loading is done before the start, so that the writers really meet.
await agent.run('make ready');
await agent.track('read');
say('ready');
await once(process.stdin.resume(), 'end');
for (let round = 0; round < rounds; round++) {
  const text = `make ${name}-${round}`;
  const ran = await agent.run(text);
  say(ran.outcome ? 'failed' : 'ran', text, ran);
  const added = await agent.add(text);
  say(added.ok ? 'added' : 'failed', text, added);
  if (!closes || !added.ok) continue;
  const closed = await agent.cite(added.text.match(/\bT\d+/)[0], text);
  say(closed.ok ? 'closed' : 'failed', text, closed);
}
