// The host's process, and what it prints.
import { once } from 'node:events';
import readline from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { oneLine, shorten } from '../../common/text.ts';
import type { HeadlessRun, Host, Printed } from '../../hosts/host.ts';
import { type Run, runEnv } from '../../runtime/agent-env.ts';
import { namesSecret } from '../../shell/secret-words.ts';
import { hideCredentials, hideInArguments } from '../../shell/secrets.ts';
import { startProgram } from '../../system/programs.ts';
import { endFamily } from './processes.ts';

const LINES_KEPT = 8;
const LINE_LENGTH = 1000;
const DRAIN_MS = 500;
const STACK_FRAME = /^\s+at .*:\d+:\d+\)?( \{)?$/;

const ON_WINDOWS = process.platform === 'win32';

export type Agent = Awaited<ReturnType<typeof startAgent>>;

export async function startAgent(
  host: Host,
  asked: HeadlessRun,
  cwd: string,
  run: Run,
  onRefusal: (tool: string) => void,
) {
  const { headless, readOutput = (text: string): Printed => ({ text }) } = await host.headless();
  const { argv, input, env } = headless(asked);
  // In a session of its own (on Windows, a hidden console), Ctrl-C reaches only us, and we pause the goal before we
  // end the agent. Some hosts take their folder from PWD.
  const child = startProgram(argv, {
    cwd,
    detached: !ON_WINDOWS,
    env: { ...process.env, ...env, ...runEnv(run), PWD: cwd },
  });
  await once(child, 'spawn');
  const closed = new Promise((resolve) => child.on('close', resolve));
  const pid = Number(child.pid);
  const ending = () => child.exitCode ?? child.signalCode;

  let output: string[] = [];
  function take(line: string): void {
    const { text = '', refused } = readOutput(stripVTControlCharacters(line));
    if (refused) onRefusal(refused);
    const said = text.split('\n').filter((each) => each.trim() && !STACK_FRAME.test(each));
    output = [...output, ...said].slice(-LINES_KEPT);
  }
  for (const stream of [child.stdout, child.stderr]) if (stream) readline.createInterface(stream).on('line', take);
  // A host that refuses its arguments never reads the prompt.
  child.stdin?.on('error', () => {}).end(input);

  return {
    pid,
    /** Its exit status or signal; null while it runs. */
    ending,
    lastOutput: () => output.map((line) => shorten(oneLine(withoutKeys(line, asked.args)), LINE_LENGTH)),
    async end() {
      // Windows may give the id of a process that has ended to another at once.
      if (!ON_WINDOWS || ending() === null) await endFamily(pid, run.id);
      // A process that has left the family may hold the pipes open for ever.
      await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
      for (const stream of child.stdio) stream?.destroy();
    },
  };
}

/** A shorter value may be an ordinary word as well. */
const KEY = /[\w+/.~-]{8,}/g;

/** Hosts and providers quote a key that they reject, and it may look like nothing in particular. */
export function withoutKeys(text: string, hostArgs: string[], env = process.env): string {
  const shown = hideInArguments(hostArgs);
  const inArguments = hostArgs.flatMap(
    (arg, index) => arg.match(KEY)?.filter((it) => !shown[index]?.includes(it)) ?? [],
  );
  const inVariables = Object.entries(env).flatMap(([name, value]) => (namesSecret(name) && value?.match(KEY)) || []);
  return hideCredentials([...inArguments, ...inVariables].reduce((rest, key) => rest.replaceAll(key, '***'), text));
}
