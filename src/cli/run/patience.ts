// Outlasts the provider: after an error that time mends, the run waits and then resumes the same session.
import { setTimeout as sleep } from 'node:timers/promises';
import { runWords } from '../../../flows/goal/run.ts';
import { type Goal, MINUTE } from '../../goal/model.ts';
import type { HeadlessRun } from '../../hosts/host.ts';
import type { ProviderError } from '../../hosts/provider-errors.ts';
import { timeOf } from '../views/parts.ts';
import { withPrompt } from './objective.ts';
import { say } from './progress.ts';
import type { Result } from './report.ts';
import { follow, noteRetry } from './session.ts';
import { type Job, POLL_MS, runOutcome, stopGoal, stoppedResult, supervise } from './supervise.ts';

const FIRST_WAIT_MS = 2000;
/** With hours of patience, doubling without end would sleep through a recovery. */
const LONGEST_WAIT_MS = 5 * MINUTE;

export const RESUME = 'goal: resume';

interface Patience {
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

/** Resolves once there is nothing more to try. */
export async function superviseWithPatience(job: Job, asked: HeadlessRun, patience: Patience): Promise<Result> {
  const { request, place, catchUp } = job;
  const words = runWords[place.language].outage;
  const stop = job.mustStop();
  if (stop) {
    stopGoal(job, stop);
    return stoppedResult(job, stop);
  }

  const before = catchUp();
  const { outage, ...result } = await supervise(job, asked);
  const [now, seen] = [Date.now(), catchUp()];
  const couldNotResume = asked.prompt === RESUME && result.outcome === 'failed' && seen.starts === before.starts;
  if (couldNotResume && !outage && isUntouched(seen.goal)) return startOver(job, asked, seen.goal, patience);
  // The host's guard against an endless loop ended the turn. The goal has ceilings of its own.
  const returns = (seen.goal?.continuations ?? 0) - (before.goal?.continuations ?? 0);
  if (returns > (job.host.mostReturns ?? Infinity) && seen.goal?.reason?.kind === 'provider') {
    return superviseWithPatience(job, { ...asked, prompt: RESUME, resume: seen.session }, patience);
  }
  if (!outage || outage.kind === 'lasting' || request.patience.length === 0) return result;

  const failures = seen.calls > before.calls ? 0 : patience.failures;
  const at = nextTry(outage, { ...patience, failures }, now);
  if (typeof at === 'string') {
    const { resetsAt = now } = outage;
    const reset = resetsAt > now ? timeOf(resetsAt, place.language) : undefined;
    return { ...result, resetsAt, remarks: [words.gaveUp[at](request.patience.text, reset)] };
  }

  // Until the goal has started, the first prompt is still to be delivered.
  const session = seen.starts > 0 ? seen.session : undefined;
  if (session) noteRetry(session, outage.cause, at);
  say('warning', words[outage.kind](outage.cause));
  say('paused', words.waiting(lengthOf(at - now), at - now < MINUTE ? undefined : timeOf(at, place.language)));
  if (!(await waitUntil(at, job, session))) {
    return { outcome: runOutcome(catchUp().goal), session: seen.session, byUser: true };
  }
  const again = session ? { ...asked, prompt: RESUME, resume: session } : asked;
  return superviseWithPatience(job, again, { ...patience, failures: failures + 1, left: patience.left - (at - now) });
}

function isUntouched(goal: Goal | undefined): goal is Goal {
  return goal?.tokens === 0 && goal.continuations === 0 && goal.calls.length === 0;
}

/** A host may keep no session in which the model never answered. Then a new one loses nothing. */
function startOver(job: Job, { resume, args }: HeadlessRun, goal: Goal, patience: Patience): Promise<Result> {
  const { run, host, place } = job;
  say('plain', runWords[place.language].outage.startingOver(host.title));
  const catchUp = follow(run.id, place, { replaces: resume }, job.onRecord);
  const anew = { ...job, catchUp, run: { ...run, limits: goal.limits } };
  return withPrompt(goal.objective, (prompt) => superviseWithPatience(anew, { prompt, args }, patience));
}

/** By the wall clock, or until the run must stop. False if the user pauses, resumes or clears the goal meanwhile. */
async function waitUntil(at: number, job: Job, session: string | undefined): Promise<boolean> {
  for (; ; await sleep(POLL_MS)) {
    const { goal, cancelled } = job.catchUp();
    if (session && goal?.retryAt === undefined) return false;
    if (cancelled) {
      // The pause came just before the wait began.
      stopGoal(job, 'signal');
      return false;
    }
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
