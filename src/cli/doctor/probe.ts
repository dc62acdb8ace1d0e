import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { doctorWords } from '../../../flows/cli/doctor.ts';
import { messageOf } from '../../common/text.ts';
import type { Launch, Place } from '../../hosts/host.ts';
import { runProgram } from '../../system/programs.ts';

const TIME_LIMIT_SECONDS = 20;

/** Sends a sample event through the registered hook. Undefined if odd answered it. */
export async function whyUnanswered({ argv, input, env }: Launch, { cwd, language }: Place) {
  const words = doctorWords[language].host;
  const signal = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
  // With a state folder of its own, the sample never passes for a real session.
  const state = fs.mkdtempSync(path.join(os.tmpdir(), 'odd-doctor-'));
  try {
    const answer = await runProgram(argv, {
      input,
      cwd,
      signal,
      env: { ...process.env, ...env, XDG_STATE_HOME: state },
    });
    // A hook exits 0 whatever happens, so only a journal shows that the event got through.
    const wasRecorded = fs.existsSync(path.join(state, 'odd', 'sessions'));
    return wasRecorded && answer.trim() ? undefined : answer.trim() || words.silent;
  } catch (error) {
    return signal.aborted ? words.tooSlow(TIME_LIMIT_SECONDS) : messageOf(error);
  } finally {
    fs.rmSync(state, { recursive: true, force: true });
  }
}
