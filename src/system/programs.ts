// The one way to start a program: from a list of arguments, with no shell, and through Windows' `.cmd` shims too.
import { type ChildProcess, type SpawnOptions, type SpawnSyncOptions, spawn, spawnSync } from 'node:child_process';
import path from 'node:path';
import crossSpawn from 'cross-spawn';
import { oneLine, shorten } from '../common/text.ts';
import { behindShim, findOnWindows } from './executables.ts';

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
const MAX_CAUSE_LENGTH = 200;

/** `cause` is one line that names the program and says what went wrong. */
export type ProgramResult =
  { ok: true; stdout: string; bytes: Buffer } | { ok: false; status: number | null; cause: string };

export function startProgram(argv: string[], options: SpawnOptions = {}): ChildProcess {
  const [program = '', ...args] = located(argv, options);
  return (isBatchFile(program) ? crossSpawn : spawn)(program, args, { windowsHide: true, ...options });
}

function located([program = '', ...args]: string[], { cwd }: Pick<SpawnOptions, 'cwd'>): string[] {
  if (process.platform !== 'win32') return [program, ...args];
  const file = findOnWindows(program, cwd?.toString());
  // One that is missing gets a folder too, so that Windows says so and does not search.
  return [...(file ? behindShim(file) : [path.resolve(path.dirname(process.execPath), program)]), ...args];
}

/** Node will not start one. `cross-spawn` quotes its arguments for cmd. */
const isBatchFile = (program: string) => /\.(bat|cmd)$/i.test(program);

/** Windows has neither process groups nor a request to end. This fails, and does no harm, if the process has gone. */
export function endTreeOnWindows(pid: number): void {
  runProgramSync(['taskkill', '/pid', String(pid), '/t', '/f']);
}

/** Its message is the cause. `code` is the system's, if the program could not be started. */
export class ProgramFailure extends Error {
  readonly status?: number | null;
  readonly code?: string;
  readonly stdout: string;
  readonly stderr: string;

  constructor(argv: string[], ending: Ending) {
    super(causeOf(argv, ending));
    this.status = ending.status;
    this.code = ending.error?.code;
    this.stdout = String(ending.stdout);
    this.stderr = String(ending.stderr);
  }
}

/** Resolves to what it printed, and rejects with a `ProgramFailure` if it fails. An abort kills it. */
export function runProgram(
  argv: string[],
  { input = '', ...options }: Pick<SpawnOptions, 'signal' | 'env' | 'cwd'> & { input?: string } = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = startProgram(argv, { ...options, killSignal: 'SIGKILL' });
    const printed = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream]?.setEncoding('utf8').on('data', (text: string) => {
        printed[stream] += text;
        if (printed[stream].length > MAX_OUTPUT_BYTES) child.kill('SIGKILL');
      });
    }
    child.on('error', (error) => reject(new ProgramFailure(argv, { ...printed, error })));
    child.on('close', (status, signal) =>
      status === 0 ? resolve(printed.stdout) : reject(new ProgramFailure(argv, { ...printed, status, signal })),
    );
    // A program need not read its input.
    child.stdin?.on('error', () => {}).end(input);
  });
}

export function runProgramSync(
  argv: string[],
  options: Pick<SpawnSyncOptions, 'input' | 'env' | 'cwd' | 'timeout'> = {},
): ProgramResult {
  const [program = '', ...args] = located(argv, options);
  const ended = (isBatchFile(program) ? crossSpawn.sync : spawnSync)(program, args, {
    ...options,
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  });
  const [stdout = '', stderr = ''] = [ended.stdout, ended.stderr].map((bytes) => bytes?.toString());
  if (ended.status === 0) return { ok: true, stdout, bytes: Buffer.from(ended.stdout) };
  return { ok: false, status: ended.status, cause: causeOf(argv, { ...ended, stdout, stderr }) };
}

interface Ending {
  stdout: string;
  stderr: string;
  status?: number | null;
  signal?: string | null;
  error?: NodeJS.ErrnoException | null;
}

/** Some programs give their reason on stdout. */
function causeOf([program]: string[], { stdout, stderr, status, signal, error }: Ending): string {
  const cause = error?.code ?? signal ?? `exit ${status} ${stderr.trim() || stdout}`;
  return shorten(oneLine(`${program}: ${cause}`), MAX_CAUSE_LENGTH);
}
