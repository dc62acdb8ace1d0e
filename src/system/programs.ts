import { execFile } from 'node:child_process';
import { oneLine, shorten } from '../common/text.ts';

interface Options {
  input?: string;
  signal?: AbortSignal;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
}

const MAX_OUTPUT_BYTES = 8 * 1024 * 1024;
const MAX_CAUSE_LENGTH = 200;

/** Runs a program with no shell and resolves to what it printed. An abort kills it. */
export function runProgram(
  [program = '', ...args]: string[],
  { input = '', ...options }: Options = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const settings = { ...options, killSignal: 'SIGKILL', maxBuffer: MAX_OUTPUT_BYTES } as const;
    const child = execFile(program, args, settings, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      const cause = typeof error.code === 'number' ? `exit ${error.code} ${stderr}` : (error.code ?? error.signal);
      reject(new Error(shorten(oneLine(`${program}: ${cause}`), MAX_CAUSE_LENGTH)));
    });
    // A program need not read its input.
    child.stdin?.on('error', () => {}).end(input);
  });
}
