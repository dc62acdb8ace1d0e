import type { HeadlessRun, Launch } from '../host.ts';

/** A prompt on stdin is what makes it headless. */
export function headless({ prompt, resume, args }: HeadlessRun): Launch {
  return { argv: ['gemini', ...(resume ? ['--resume', resume] : []), ...args], input: prompt };
}
