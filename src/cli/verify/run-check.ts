// Runs a task's check again, and reads its result as a session would.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../../common/errors.ts';
import { applySplices, insertion, type Splice } from '../../document/splice.ts';
import type { CheckRun } from '../../reports/verify.ts';
import { readRun } from '../../runs/read.ts';
import { classify } from '../../shell/classify.ts';
import { neverEnds } from '../../shell/endless.ts';
import { readLine, within } from '../../shell/syntax.ts';
import { findGitBash, inPowerShell } from '../../system/executables.ts';
import { endTreeOnWindows, startProgram } from '../../system/programs.ts';

/** Summaries come last, so it is the end of a long output that is kept. */
const MAX_KEPT_OUTPUT = 1024 * 1024;
/** How long a program that the check left behind may keep its output open. */
const LINGER_MS = 1000;
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Given a pipeline's statuses, fails as `pipefail` does, except for 141: a writer whose reader had seen enough. */
const PIPE_STATUS =
  'odd_pipe_status() { local each last=0; for each; do case $each in 0|141) ;; *) last=$each ;; esac; done; return $last; }';

const ON_WINDOWS = process.platform === 'win32';
/** A cmdlet, a variable of the environment or a path, as only PowerShell writes them. */
const POWERSHELL = /(?:^|[|;(]\s*)[A-Z][a-z]+-[A-Z]\w+|\$env:|\$LASTEXITCODE|\$null\b|(?:^|\s)\.{1,2}\\\w/;
/** Fails as the last program did, or for a command that could not run, but not for a mere line on standard error. */
const POWERSHELL_STATUS =
  "$passed = $? -or $Error[0].FullyQualifiedErrorId -like 'NativeCommandError*'; if ($LASTEXITCODE) { exit $LASTEXITCODE }; exit [int](-not $passed)";

interface Options {
  cwd: string;
  minutes: number;
  /** Where the check's standard output goes. */
  out: NodeJS.WriteStream;
}

export async function runCheck(command: string, { cwd, minutes, out }: Options): Promise<CheckRun> {
  const { argv, shell } = launchOf(command);
  if (neverEnds(command, shell)) return { command, exit: null, result: 'never_ends' };
  // In a process group of its own, so that all of it can be ended.
  const child = startProgram(argv, {
    cwd,
    detached: !ON_WINDOWS,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  const shownOn = (screen: NodeJS.WriteStream) => (text: string) => {
    screen.write(text);
    output += text;
    if (output.length > 2 * MAX_KEPT_OUTPUT) output = output.slice(-MAX_KEPT_OUTPUT);
  };
  child.stdout?.setEncoding('utf8').on('data', shownOn(out));
  child.stderr?.setEncoding('utf8').on('data', shownOn(process.stderr));
  const closed = new Promise((resolve) => child.on('close', resolve));

  const passOn = (signal: NodeJS.Signals) => {
    endGroup(child.pid, signal);
    process.kill(process.pid, ON_WINDOWS ? 'SIGTERM' : signal);
  };
  for (const signal of INTERRUPTS) process.once(signal, passOn);
  const timeLimit = AbortSignal.timeout(Math.ceil(minutes * 60_000));
  timeLimit.onabort = () => endGroup(child.pid, 'SIGKILL');
  const exit: number | null = (await once(child, 'exit'))[0];
  timeLimit.onabort = null;
  const timedOut = timeLimit.aborted;
  await Promise.race([closed, sleep(LINGER_MS, undefined, { ref: false })]);
  // On Windows its id may be another program's by now.
  if (!ON_WINDOWS) endGroup(child.pid, 'SIGKILL');
  for (const stream of [child.stdout, child.stderr]) stream?.destroy();
  for (const signal of INTERRUPTS) process.off(signal, passOn);

  return { command, exit, result: timedOut ? 'timed_out' : rerunResult(command, shell, output, exit) };
}

/** On Windows, agents write their checks for Git Bash or for PowerShell. */
function launchOf(command: string): { argv: string[]; shell?: string } {
  const bash = ON_WINDOWS ? !POWERSHELL.test(command) && findGitBash() : 'bash';
  if (bash) return { argv: [bash, '-o', 'pipefail', '-c', forgivingBrokenPipes(command)] };
  return { argv: inPowerShell(`${command}\n${POWERSHELL_STATUS}`), shell: 'powershell' };
}

function rerunResult(
  command: string,
  shell: string | undefined,
  output: string,
  exit: number | null,
): CheckRun['result'] {
  if (exit !== 0) return 'failed';
  // A check that `head` cut off has no status of its own, so there its output alone can show a failure.
  const plain = classify(command, shell).checks;
  const isCutOff = plain.some((check) => check.output.filter === 'head');
  const checks = isCutOff || shell ? plain : classify(`set -o pipefail; ${command}`).checks;
  const results = readRun({ checks, exit, output }).map(({ result }) => result);
  return (['failed', 'no_tests'] as const).find((result) => results.includes(result)) ?? 'passed';
}

/** `a | head && b` becomes `{ a | head || odd_pipe_status …; } && b`, so that `b` still runs. */
function forgivingBrokenPipes(command: string): string {
  type Node = Parameters<typeof within>[0];
  const wrappingsIn = (node: Node): Splice[] =>
    within(node, 'Pipeline').flatMap((pipeline) => {
      const [first, last] = [pipeline.commands[0], pipeline.commands.at(-1)];
      if (!first || !last || first === last) return wrappingsIn(pipeline);
      const ending = ` || odd_pipe_status "\${PIPESTATUS[@]}"; }`;
      return [insertion(first.pos, '{ '), ...wrappingsIn(pipeline), insertion(last.end, ending)];
    });
  const wrappings = readLine(command, wrappingsIn) ?? [];
  return wrappings.length > 0 ? `${PIPE_STATUS}; ${applySplices(command, wrappings)}` : command;
}

function endGroup(leader: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (leader && ON_WINDOWS) endTreeOnWindows(leader);
    else if (leader) process.kill(-leader, signal);
  } catch (error) {
    if (!hasCode(error, 'ESRCH', 'EPERM')) throw error;
  }
}
