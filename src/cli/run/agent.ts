// The host's process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { oneLine } from '../../common/text.ts';
import type { Launch } from '../../hosts/host.ts';
import { type Run, runEnv } from '../../runtime/agent-env.ts';
import { endFamily } from './processes.ts';

const OUTPUT_KEPT = 2000;
const LINES_SHOWN = 8;
const DRAIN_MS = 500;

export type Agent = Awaited<ReturnType<typeof startAgent>>;

export async function startAgent({ argv: [program = '', ...args], input, env }: Launch, cwd: string, run: Run) {
  // In a session of its own, Ctrl-C reaches only us, and we pause the goal before we end the agent.
  // Some hosts take their folder from PWD.
  const child = spawn(program, args, {
    cwd,
    detached: true,
    env: { ...process.env, ...env, ...runEnv(run), PWD: cwd },
  });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  const pid = Number(child.pid);

  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output = (output + text).slice(-OUTPUT_KEPT);
    });
  }
  // A host that refuses its arguments never reads the prompt.
  child.stdin.on('error', () => {}).end(input);

  return {
    pid,
    /** Its exit status or signal; null while it runs. */
    ending: () => child.exitCode ?? child.signalCode,
    lastOutput: () => stripVTControlCharacters(output).split('\n').map(oneLine).filter(Boolean).slice(-LINES_SHOWN),
    async end() {
      await endFamily(pid, run.id);
      // A process that has left the family may hold the pipes open for ever.
      await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
      for (const stream of child.stdio) stream?.destroy();
    },
  };
}
