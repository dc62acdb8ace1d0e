// The clock jumps back, by a second to a year: between the events of a goal, and under writers that share a lock.
import { newScene } from '../scene.mjs';
import { race } from '../writers.mjs';

const JUMPS = [1000, 60_000, 3_600_000, 365 * 24 * 3_600_000];
const CONTINUATIONS = 10;
const LONGEST_DELAY_MS = 1500;
const STEP_MS = 30_000;

export async function play(run) {
  for (let trial = 0; trial < run.trials; trial++) await goalThroughJumps(run);

  const scene = newScene();
  await scene.agent.prompt();
  const writers = JUMPS.map((clockJump) => ({ clockJump, rounds: run.trials }));
  await race(scene, writers, run);
}

async function goalThroughJumps({ below, count, promise }) {
  const { agent, project } = newScene();
  let at = Date.now();
  const send = (event, fields) => {
    const jumps = below(3) === 0;
    at += jumps ? -JUMPS[below(JUMPS.length)] : below(STEP_MS);
    count('jumps between events', jumps);
    return agent.send(event, { ...fields, at });
  };

  await send('prompt', { text: 'goal: finish plan.md' });
  for (let turn = 0; turn < CONTINUATIONS; turn++) {
    await send('tool', { name: 'bash', command: `make part${turn}`, exit: 0 });
    const end = await send('turn_end');
    promise('the goal goes on, with no long wait', end.outcome === 'goal' && end.delay_ms <= LONGEST_DELAY_MS, end);
  }
  await send('tool', { name: 'edit', path: `${project}/main.c` });
  const cited = await agent.cite('T1', 'make part0');
  promise('a later edit still makes evidence stale', cited.code === 'stale', cited);

  const end = await send('turn_end');
  promise('the goal stops at its limit', end.outcome === 'goal_limited', end);
  const { goal } = agent.status();
  const mostMinutes = ((2 * CONTINUATIONS + 2) * STEP_MS) / 60_000;
  promise('a jump neither adds time nor takes it away', goal.minutes >= 0 && goal.minutes <= mostMinutes, goal);
}
