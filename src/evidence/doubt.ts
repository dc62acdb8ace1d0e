import { displayCommand } from '../shell/display.ts';
import { masksFailure } from '../shell/masking.ts';
import type { LastWord } from './last-word.ts';

/** Why a turn's ticks may no longer hold, and the command whose passing would settle it. */
export type Doubt = { kind: 'failed'; command: string } | { kind: 'edited'; command: string; file: string };

export function doubtOf({ cited, failing, uncheckedEdit, passes }: LastWord): Doubt | undefined {
  const lastCited = cited.findLast((each) => each.checking) ?? cited.at(-1);
  if (!lastCited) return undefined;
  const failed = failing ?? cited.find((each) => each.failed);
  if (failed) return { kind: 'failed', command: displayCommand(failed.command) };
  if (!uncheckedEdit || passes.some((pass) => pass.shell || !masksFailure(pass.command))) return undefined;
  return { kind: 'edited', command: displayCommand(lastCited.command), file: uncheckedEdit };
}
