import type { HeadlessRun, Launch } from '../host.ts';

export function headless({ prompt, resume, args }: HeadlessRun): Launch {
  return { argv: ['claude', '--print', ...(resume ? ['--resume', resume] : []), ...args], input: prompt };
}
