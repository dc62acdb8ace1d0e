import type { HeadlessRun, Launch, Printed } from '../host.ts';

/** On stdin the prompt arrives as it is; as an argument it would be put in quotes. */
export function headless({ prompt, resume, args }: HeadlessRun): Launch {
  return { argv: ['opencode', 'run', ...(resume ? ['--session', resume] : []), ...args], input: prompt };
}

/** It rejects a tool that would need a question, and does not offer one that the settings deny. */
const REFUSAL = /^! +permission requested: (\S+) |^The arguments .* tried to call unavailable tool '([^']+)'/;

export function readOutput(text: string): Printed {
  const [, rejected, denied] = REFUSAL.exec(text) ?? [];
  return { text, refused: rejected ?? denied };
}
