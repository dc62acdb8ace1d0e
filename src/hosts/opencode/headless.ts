import type { HeadlessRun, Launch } from '../host.ts';

/** On stdin the prompt arrives as it is; as an argument it would be put in quotes. */
export function headless({ prompt, resume, args }: HeadlessRun): Launch {
  return { argv: ['opencode', 'run', ...(resume ? ['--session', resume] : []), ...args], input: prompt };
}
