// The state or the project turns read-only in mid-session. A mount does that, since permissions do not bind root.
import { execFileSync } from 'node:child_process';
import { isError, newScene } from '../scene.mjs';

const WRITES = [
  ['create', { feature: 'other', objective: 'More', tasks: ['One'] }],
  ['add', { tasks: ['Two'] }],
  ['done', { id: 'T1', evidence: { text: 'passes', command: 'make test' } }],
  ['block', { id: 'T1', reason: 'Which?' }],
  ['drop', { id: 'T1', reason: 'Not needed' }],
];

export async function play({ count, promise }) {
  for (const place of ['home', 'project']) {
    const { cold: agent, read, [place]: folder } = newScene();
    await agent.prompt();
    await agent.run('make test');
    const before = read();
    execFileSync('mount', ['--bind', folder, folder]);
    execFileSync('mount', ['-o', 'remount,bind,ro', folder]);

    for (const [op, input] of WRITES) {
      const reply = await agent.track(op, input);
      promise(`${op} is refused, with the cause`, reply.ok === false && reply.text.includes('EROFS'), reply);
      promise('a refusal changes nothing', read() === before, op);
      count('writes refused');
    }
    const ends = [await agent.end(), await agent.end()];
    if (place === 'home') promise('the turn closes, with a notice', ends.every(isError), ends);
    else promise('the agent is sent back once at most', ends[1].action === 'close' && ends[1].notice, ends);
    promise('the status can still be read', agent.status().features[0].counts.open === 1);

    execFileSync('mount', ['-o', 'remount,bind,rw', folder]);
    await agent.prompt();
    promise('earlier evidence holds once it is writable', (await agent.cite('T1', 'make test')).ok);
    count('folders made read-only');
  }
}
