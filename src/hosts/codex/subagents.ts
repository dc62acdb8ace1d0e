// Each subagent has a transcript of its own, which only its own hooks name.
import fs from 'node:fs';
import { unlessMissing } from '../../common/errors.ts';
import { statePath, withStateFile } from '../../system/home.ts';
import { linesFrom } from '../../system/lines.ts';
import { rolloutOf } from './rollout.ts';

const { O_APPEND, O_CREAT, O_RDONLY, O_WRONLY } = fs.constants;

const subagentsFile = (session: string) => statePath('notes', `codex-subagents\n${session}`);

/** Several may start at once, so the list is appended to. */
export function noteSubagent(session: string, transcript: string): void {
  withStateFile(subagentsFile(session), O_WRONLY | O_CREAT | O_APPEND, (fd) => fs.writeSync(fd, `${transcript}\n`));
}

export function subagentTranscripts(session: string): string[] {
  return [
    ...new Set(unlessMissing(() => withStateFile(subagentsFile(session), O_RDONLY, (fd) => linesFrom(fd, 0).lines))),
  ];
}

/** Only those of this turn count: one that a crash cut short never ends. */
export function hasRunningSubagent(session: string, mainTurn: string | null | undefined): boolean {
  return subagentTranscripts(session).some((transcript) => {
    const { turn } = rolloutOf(transcript);
    return turn !== undefined && !turn.ended && turn.root === mainTurn;
  });
}
