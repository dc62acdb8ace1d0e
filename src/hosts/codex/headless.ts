import type { HeadlessRun, Launch } from '../host.ts';

/** `resume` takes only some of the options of `exec`, so they go before it. */
export function headless({ prompt, resume, args }: HeadlessRun): Launch {
  return { argv: ['codex', 'exec', ...args, ...(resume ? ['resume', resume] : []), '-'], input: prompt };
}
