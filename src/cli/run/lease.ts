// One run at a time in a folder. A lease lasts as long as its holder lives, however long that is.
import { runWords } from '../../../flows/goal/run.ts';
import type { Place } from '../../hosts/host.ts';
import { notes } from '../../system/cache.ts';
import { withLock } from '../../system/lock.ts';
import { endFamily, type Identity, identify, isAlive } from './processes.ts';
import { pauseGoal, sessionOfRun } from './session.ts';

interface Holder {
  run: string;
  runner?: Identity;
  agent?: Identity;
}

const holders = notes<Holder>('run');

export interface Lease {
  /** It was taken from a run that had been killed. */
  recovered: boolean;
  noteAgent(pid: number): Promise<void>;
  release(): void;
}

export async function takeLease(run: string, place: Place): Promise<Lease> {
  const { root, language } = place;
  const holder = { run, runner: await identify(process.pid) };
  const recovered = await withLock(`odd run in ${root}`, async () => {
    const earlier = holders.get(root);
    if (earlier?.runner && (await isAlive(earlier.runner))) {
      throw new Error(runWords[language].overlap(root, earlier.runner.pid));
    }
    if (earlier) await clearUpAfter(earlier, place);
    holders.set(root, holder);
    return earlier !== undefined;
  });
  return {
    recovered,
    async noteAgent(pid) {
      const agent = await identify(pid);
      await withLock(`odd run in ${root}`, () => holders.set(root, { ...holder, agent }));
    },
    release: () => holders.delete(root),
  };
}

async function clearUpAfter({ run, agent }: Holder, place: Place): Promise<void> {
  if (agent && (await isAlive(agent))) await endFamily(agent.pid, run);
  pauseGoal(sessionOfRun(run, place), { kind: 'run', detail: runWords[place.language].stopped.killed });
}
