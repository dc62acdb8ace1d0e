// `kill -9` on a process that does nothing but write. Half of the kills come after a random delay. Most of a write's
// time is spent parsing, so the other half are set off by the draft of the new document appearing.
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newScene, planOf } from '../scene.mjs';
import { startWriter, textsOf } from '../writers.mjs';

const KILLS_A_DOCUMENT = 10;
const LONGEST_DELAY_MS = 40;

export async function play(run) {
  for (let kills = 0; kills < run.trials; kills += KILLS_A_DOCUMENT) {
    const scene = newScene();
    await scene.agent.prompt();
    let tasks = ['first'];
    for (let kill = 0; kill < KILLS_A_DOCUMENT; kill++) tasks = await killOne(scene, tasks, kill, run);

    const reply = await scene.cold.add('last');
    run.promise('the next write succeeds', reply.ok && scene.read() === planOf([...tasks, 'last']), reply);
    run.promise('no draft stays in the project', !hasDraft(scene));
    run.promise('the gate still holds', (await scene.cold.end()).outcome === 'open_tasks');
    scene.remove();
  }
}

async function killOne(scene, before, kill, { below, count, promise }) {
  const name = `k${kill}`;
  const writer = await startWriter({ project: scene.project, name });
  writer.go();
  await writer.until('added');
  await (kill % 2 === 0 ? sleep(below(LONGEST_DELAY_MS)) : nextChange(path.dirname(scene.document)));
  writer.kill();
  await writer.ended;

  const [ran, added] = ['ran', 'added'].map((kind) => textsOf(writer.said, kind));
  const acknowledged = [...before, ...added];
  const withOneMore = [...acknowledged, `make ${name}-${added.length}`];
  const after = [acknowledged, withOneMore].find((tasks) => planOf(tasks) === scene.read());
  promise('the document is whole, with every acknowledged task', after, scene.read());
  promise('every acknowledged call is recorded', scene.unrecorded(ran).length === 0, scene.unrecorded(ran));
  promise('a dead writer does not hold up the next', textsOf(writer.said, 'failed').length === 0, writer.said);

  count('kills');
  count("of them with the document's lock held", holdsLock(scene));
  count('of them with the draft begun, and not yet renamed', hasDraft(scene));
  count('of them with the document saved, and not yet acknowledged', after === withOneMore);
  count('writes acknowledged', ran.length + added.length);
  return after ?? acknowledged;
}

async function nextChange(folder) {
  const watcher = fs.watch(folder);
  await once(watcher, 'change');
  watcher.close();
}

const hasDraft = ({ document }) => fs.readdirSync(path.dirname(document)).length > 1;
const holdsLock = (scene) =>
  scene.stateFiles('locks').some((lock) => !path.basename(lock).includes('.') && fs.readdirSync(lock).length > 0);
