import { displayCommand } from '../shell/display.ts';
import { masksFailure } from '../shell/masking.ts';
import type { Command, LastWord } from './last-word.ts';

/** Why a turn's ticks may no longer hold. `command` is as people may see it; passing `rerun` would settle it. */
export type Doubt = { command: string; rerun: Command } & ({ kind: 'failed' } | { kind: 'edited'; file: string });

export function doubtOf({ cited, failing, uncheckedEdit, passes }: LastWord): Doubt | undefined {
  const lastCited = cited.findLast((each) => each.checking) ?? cited.at(-1);
  if (!lastCited) return undefined;
  const failed = cited.find((each) => each.failed) ?? failing;
  if (failed) {
    // `npm test | grep FAIL` fails when all is well, so running it again would settle nothing.
    const rerun = lastCited.checking && failed === failing && isMasked(failed) ? lastCited : failed;
    return { kind: 'failed', command: displayCommand(failed.command), rerun };
  }
  if (!uncheckedEdit || !passes.every(isMasked)) return undefined;
  return { kind: 'edited', command: displayCommand(lastCited.command), rerun: lastCited, file: uncheckedEdit };
}

function isMasked({ shell, command }: Command): boolean {
  return !shell && masksFailure(command);
}
