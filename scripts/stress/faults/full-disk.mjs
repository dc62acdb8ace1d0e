// A tiny tmpfs that is filled up, under the state, the project or both. The agent works on until the last block of
// each file runs out, which so happens at a different write each time.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { isError, newScene, planOf, scratchFolder } from '../scene.mjs';

const PLACES = [['home'], ['project'], ['home', 'project']];
const BLOCK = 4096;
const MOST_WRITES = 200;

export async function play(run) {
  const disk = scratchFolder();
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=256k', 'none', disk]);
  for (let trial = 0; trial < run.trials; trial++) {
    const places = PLACES[trial % PLACES.length];
    const scene = newScene(Object.fromEntries(places.map((place) => [place, path.join(disk, `${place}${trial}`)])));
    await runOut(scene, path.join(disk, 'ballast'), places, run);
    scene.remove();
    run.count(`disks filled under the ${places.join(' and the ').replace('home', 'state')}`);
  }
}

async function runOut({ agent, read, document, unrecorded }, ballast, places, { below, count, promise }) {
  await agent.prompt();
  await agent.run(`make ${'x'.repeat(below(BLOCK))}`);
  const { bavail, bsize } = fs.statfsSync(path.dirname(ballast));
  fs.writeFileSync(ballast, Buffer.alloc(bavail * bsize - below(3) * BLOCK));

  const tasks = ['first'];
  const commands = [];
  let reply = { ok: true };
  while (reply.ok && tasks.length < MOST_WRITES) {
    const text = `make ${tasks.length} ${'y'.repeat(below(900))}z`;
    if (!isError(await agent.run(text))) commands.push(text);
    reply = await agent.add(text);
    if (reply.ok) tasks.push(text);
  }
  promise('the refusal names the cause', isError(reply) && reply.text.includes('ENOSPC'), reply);
  promise('the document has what was acknowledged, and nothing that was refused', read() === planOf(tasks), places);
  promise('no draft stays in the project', fs.readdirSync(path.dirname(document)).length === 1);
  count('writes acknowledged on a nearly full disk', tasks.length - 1 + commands.length);

  if (places.includes('home')) {
    fs.appendFileSync(ballast, Buffer.alloc(fs.statfsSync(ballast).bavail * bsize));
    for (let calls = 0; calls < MOST_WRITES && !isError(await agent.run('make filler')); ) calls++;
    const end = await agent.end();
    promise('the turn closes, with a notice', isError(end), end);
  }

  fs.rmSync(ballast);
  await agent.prompt();
  promise('every acknowledged call is recorded', unrecorded(commands).length === 0);
  promise('work goes on once there is room', (await agent.add('last')).ok && (await agent.end()).action === 'continue');
}
