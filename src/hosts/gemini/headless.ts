import type { HeadlessRun, Launch, Printed } from '../host.ts';

/** A prompt on stdin is what makes it headless. */
export function headless({ prompt, resume, args }: HeadlessRun): Launch {
  return { argv: ['gemini', ...(resume ? ['--resume', resume] : []), ...args], input: prompt };
}

/** A tool that would need a question is not offered at all, so a call to it is "not found". */
const REFUSAL =
  /^Error executing tool (\S+): Tool (?:"\1" not found|execution .*(?:denied|requires user confirmation))/;

export function readOutput(line: string): Printed {
  return { text: line.replace(/^An unexpected critical error occurred: ?/, ''), refused: REFUSAL.exec(line)?.[1] };
}
