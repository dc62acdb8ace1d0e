// Outlasts the provider: after an error that time mends, the run waits and then resumes the same session.
import { setTimeout as sleep } from 'node:timers/promises';
import { runWords } from '../../../flows/goal/run.ts';
import { MINUTE } from '../../goal/model.ts';
import type { HeadlessRun } from '../../hosts/host.ts';
import type { ProviderError } from '../../hosts/provider-errors.ts';
import { timeOf } from '../views/parts.ts';
import { say } from './progress.ts';
import type { Result } from './report.ts';
import { noteRetry } from './session.ts';
import { type Job, outcomeOf, POLL_MS, stopGoal, stoppedResult, supervise } from './supervise.ts';

const FIRST_WAIT_MS = 2000;
/** With hours of patience, doubling without end would sleep through a recovery. */
const LONGEST_WAIT_MS = 5 * MINUTE;

export const RESUME = 'goal: resume';

export interface Patience {
  /** Errors in a row since the agent last got anything done, this one aside. */
  failures: number;
  /** Milliseconds. */
  left: number;
  stopAt: number;
}

/** When to try again, or which bound is in the way. A wait that cannot succeed is not begun. */
export function nextTry({ resetsAt = 0 }: ProviderError, patience: Patience, now: number) {
  const { failures, left, stopAt } = patience;
  const backoff = Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS, left);
  const at = Math.max(now + backoff, resetsAt);
  if (at >= stopAt) return 'deadline';
  return left <= 0 || at > now + left ? 'patience' : at;
}

export async function superviseWithPatience(job: Job, first: HeadlessRun): Promise<Result> {
  const { request, place, catchUp, stopAt } = job;
  const words = runWords[place.language].outage;
  const patience: Patience = { failures: 0, left: request.patience.length, stopAt };
  let asked = first;
  for (let stop = job.mustStop(); !stop; stop = job.mustStop()) {
    const { calls } = catchUp();
    const { outage, ...result } = await supervise(job, asked);
    if (!outage || outage.kind === 'lasting' || request.patience.length === 0) return result;

    const [now, seen] = [Date.now(), catchUp()];
    if (seen.calls > calls) patience.failures = 0;
    const at = nextTry(outage, patience, now);
    const reset = (outage.resetsAt ?? 0) > now ? timeOf(outage.resetsAt ?? 0, place.language) : undefined;
    if (typeof at === 'string') return { ...result, remarks: [words.gaveUp[at](request.patience.text, reset)] };

    // Until the goal has started, the first prompt is still to be delivered.
    const session = seen.starts > 0 ? seen.session : undefined;
    if (session) noteRetry(session, outage.cause, at);
    say('warning', words[outage.kind](outage.cause));
    say('paused', words.waiting(lengthOf(at - now), timeOf(at, place.language)));
    if (!(await waitUntil(at, job, session))) return { outcome: outcomeOf(catchUp().goal), session, byUser: true };
    if (session) asked = { ...first, prompt: RESUME, resume: session };
    patience.failures++;
    patience.left -= at - now;
    if (!job.mustStop()) say('returned', words.retrying);
  }
  const stop = job.mustStop() ?? 'signal';
  stopGoal(job, stop);
  return stoppedResult(job, stop);
}

/** By the wall clock, or until the run must stop. False if the user has paused, resumed or cleared the goal meanwhile. */
async function waitUntil(at: number, job: Job, session: string | undefined): Promise<boolean> {
  for (; ; await sleep(POLL_MS)) {
    const { goal, cancelled } = job.catchUp();
    if (session && goal?.retryAt === undefined) return false;
    if (cancelled) stopGoal(job, 'signal');
    if (cancelled) return false;
    if (Date.now() >= at || job.mustStop()) return true;
  }
}

/** `8s`, `4m 16s`, `2h 3m`. */
function lengthOf(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  const shown = Object.entries(parts).filter(([, amount]) => amount > 0);
  return shown
    .slice(0, 2)
    .map(([unit, amount]) => amount + unit)
    .join(' ');
}
