import type { HeadlessRun, Launch, Printed } from '../host.ts';

/** `resume` takes only some of the options of `exec`, so they go before it. */
export function headless({ prompt, resume, args }: HeadlessRun): Launch {
  return { argv: ['codex', 'exec', ...args, ...(resume ? ['resume', resume] : []), '-'], input: prompt };
}

/** It logs what it rejects itself. A command that fails inside its sandbox looks like any other failure. */
const REFUSALS = {
  apply_patch: /tools::router: error=patch rejected/,
  exec_command: /tools::router: error=.*\breject command/,
};

export function readOutput(text: string): Printed {
  return { text, refused: Object.entries(REFUSALS).find(([, words]) => words.test(text))?.[0] };
}
