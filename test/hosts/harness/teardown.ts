import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Ends all that was started in the sandbox at `base`, and removes it. */
export async function tearDown(base: string, children) {
  await Promise.all(children.map(endGroup));
  for (let left = strays(base); left.length > 0; left = strays(base)) {
    left.forEach(kill);
    await sleep(20);
  }
  // Unlike `rmSync`, this lists the folder again when it retries.
  await fs.promises.rm(base, { recursive: true, force: true, maxRetries: 10 });
}

async function endGroup(child) {
  if (!child.pid) return;
  const running = child.exitCode === null && child.signalCode === null;
  kill(-child.pid);
  if (running) await once(child, 'exit');
}

/** Hooks, jobs and tmux leave their parent's group and outlive it, but keep the sandbox's PATH or HOME. */
function strays(base: string) {
  if (process.platform !== 'linux') return [];
  const pids = fs.readdirSync('/proc').map(Number).filter(Boolean);
  return pids.filter((pid) => {
    try {
      const variables = fs.readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0');
      return variables.includes(`PATH=${base}/bin`) || variables.includes(`HOME=${base}/home`);
    } catch {
      // It has ended, or is somebody else's.
      return false;
    }
  });
}

function kill(pid: number) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}
