// Sixteen processes write to one document and one session. Every fourth goes through cold hooks.
import { newScene } from '../scene.mjs';
import { race } from '../writers.mjs';

const WRITERS = 16;

export async function play(run) {
  const scene = newScene();
  await scene.agent.prompt();
  const writers = Array.from({ length: WRITERS }, (_, at) => ({ rounds: run.trials, cold: at % 4 === 0 }));
  await race(scene, writers, run);

  const ends = await Promise.all(writers.map(scene.agent.end));
  const returns = ends.filter(({ action }) => action === 'continue');
  run.promise('of simultaneous turn ends, one sends the agent back', returns.length === 1, ends);
  run.promise('no record is damaged', !JSON.stringify(ends).includes('damaged'), ends);
}
