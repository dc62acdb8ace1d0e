// Starts the agent once, watches it until there is a reason to stop, and says how that ended.
import { setTimeout as sleep } from 'node:timers/promises';
import { runWords } from '../../../flows/goal/run.ts';
import { shorten } from '../../common/text.ts';
import { describeState } from '../../goal/describe.ts';
import { type Goal, isEvaluating, MINUTE } from '../../goal/model.ts';
import type { HeadlessRun, Host, Place } from '../../hosts/host.ts';
import { type ProviderError, readProviderError } from '../../hosts/provider-errors.ts';
import type { SessionRecord } from '../../records.ts';
import type { Run } from '../../runtime/agent-env.ts';
import { type Agent, startAgent, withoutKeys } from './agent.ts';
import type { Lease } from './lease.ts';
import type { Result } from './report.ts';
import type { Request } from './request.ts';
import { limitGoal, pauseGoal, type Seen } from './session.ts';

export const POLL_MS = 200;
/** How long a host may take to exit once the goal has stopped. A server that the agent left running can hold it for ever. */
const LINGER_MS = 10_000;
/** A turn's tokens may be reported only as it ends, and then its own end should decide. */
const OVERRUN_GRACE_MS = 5000;
/** A longer gap between two looks means that the machine slept. */
const LONGEST_LOOK_MS = 5000;
const JOB_WAIT_MS = 30 * MINUTE;
/** A host that fails prints its reason last. Lines before these may be the agent's own talk of errors. */
const ERROR_LINES = 4;
const CAUSE_LENGTH = 300;

/** What ends a run from outside. */
export type Stop = 'deadline' | 'signal' | 'hangup';
type Overrun = 'minutes' | 'tokens' | 'job';
/** What can cut the work short. */
type Cut = Stop | Overrun | 'exited';

export interface Job {
  run: Run;
  request: Request;
  host: Host;
  place: Place;
  lease: Lease;
  stopAt: number;
  mustStop: () => Stop | undefined;
  catchUp: () => Seen;
  onRecord: (record: SessionRecord) => void;
  onRefusal: (tool: string) => void;
}

/** `cause` is one line of the provider's words. */
export type Outage = ProviderError & { cause: string };

export async function supervise(job: Job, asked: HeadlessRun): Promise<Result & { outage?: Outage }> {
  const { run, host, place, lease, catchUp } = job;
  const { starts } = catchUp();
  const hasStarted = () => catchUp().starts > starts;
  const agent = await startAgent(host, asked, place.cwd, run, job.onRefusal);
  let cut: Cut | undefined;
  try {
    await lease.noteAgent(agent.pid);
    cut = await watch(job, agent, hasStarted);
    // First, so that no hook sends the agent back while it is being ended.
    if (cut && cut !== 'exited') stopGoal(job, cut);
  } finally {
    await agent.end();
  }
  const outage = outageOf(job, agent, cut);
  // The goal may have started in the meantime.
  if (outage) pauseGoal(catchUp().session, { kind: 'provider', detail: outage.cause });
  else stopGoal(job, cut ?? 'exited');

  const result = jobResult(job, agent, cut, hasStarted());
  // The goal's reason is the provider's words, and the rest of the output adds nothing to them.
  return outage && hasStarted() ? { ...result, output: [], outage } : { ...result, outage };
}

/** Resolves to nothing if the goal came to a stop by itself. */
async function watch({ catchUp, mustStop, request }: Job, agent: Agent, hasStarted: () => boolean) {
  let [lastLook, lastAtWork, lastInBounds] = [Date.now(), Date.now(), Date.now()];
  let quiet = { since: catchUp().goal?.clock, length: 0 };
  for (; ; await sleep(POLL_MS)) {
    const stop = agent.ending() === null ? mustStop() : 'exited';
    const started = hasStarted();
    const [now, seen] = [Date.now(), catchUp()];
    // The prompt that is on its way would undo the user's pause.
    if (seen.cancelled && (!started || seen.goal?.state === 'active')) return 'signal';

    const awake = Math.min(Math.max(now - lastLook, 0), LONGEST_LOOK_MS);
    quiet = { since: seen.goal?.clock, length: quiet.since === seen.goal?.clock ? quiet.length + awake : 0 };
    lastLook = now;
    const isAtWork = !started || seen.goal?.state === 'active';
    const overrun = overrunOf(seen, quiet.length, request.patience.length, now);
    if (isAtWork) lastAtWork = now;
    if (!overrun) lastInBounds = now;
    if (stop || now - lastAtWork > LINGER_MS) return isAtWork ? stop : undefined;
    if (now - lastInBounds > OVERRUN_GRACE_MS) return overrun;
  }
}

/** `quietMs` is the time since the goal's last step, which its own clock has not counted yet. */
export function overrunOf(
  seen: Pick<Seen, 'goal' | 'waiting'>,
  quietMs: number,
  patienceMs: number,
  now: number,
): Overrun | undefined {
  const { goal, waiting } = seen;
  if (goal?.state !== 'active' || isEvaluating(goal, now)) return undefined;
  // A turn gets as much again to wrap up in. While the host only waits for a job, there is nothing to wrap up.
  const times = waiting === 'job' ? 1 : 2;
  const { minutes, tokens } = goal.limits;
  if (minutes > 0 && goal.activeMs + quietMs >= times * minutes * MINUTE) return 'minutes';
  if (tokens > 0 && goal.tokens >= 2 * tokens) return 'tokens';
  return waiting === 'job' && quietMs >= Math.max(JOB_WAIT_MS, patienceMs) ? 'job' : undefined;
}

export function stopGoal({ catchUp, place }: Job, cut: Cut): void {
  const { session } = catchUp();
  if (cut === 'minutes' || cut === 'tokens') limitGoal(session, cut, place);
  else if (cut === 'signal') pauseGoal(session, { kind: 'user' });
  else pauseGoal(session, { kind: 'run', detail: runWords[place.language].stopped[cut] });
}

/** Some hosts report a provider's error, and others only print it as they exit. */
function outageOf({ catchUp, request }: Job, agent: Agent, cut: Cut | undefined): Outage | undefined {
  const reason = catchUp().goal?.reason;
  const reported = !cut && reason?.kind === 'provider' ? withoutKeys(reason.detail ?? '', request.hostArgs) : undefined;
  if (reported === undefined && (cut !== 'exited' || agent.ending() === 0)) return undefined;

  const printed = agent.lastOutput().slice(-ERROR_LINES);
  const read = (text: string) => readProviderError(text, Date.now());
  // What the host reported may have been cut short before the time of the reset.
  const whole = read(printed.join('\n'));
  const error = (reported && read(reported)) || whole;
  if (!error) return undefined;
  const cause = reported || (printed.findLast((line) => read(line)?.kind === error.kind) ?? printed.join(' '));
  return { ...error, resetsAt: whole?.resetsAt ?? error.resetsAt, cause: shorten(cause, CAUSE_LENGTH) };
}

function jobResult(job: Job, agent: Agent, cut: Cut | undefined, started: boolean): Result {
  const { host, place, request, catchUp } = job;
  const words = runWords[place.language];
  const { session, goal, remarks, waiting } = catchUp();
  const failure = (error: string): Result => ({ outcome: 'failed', session, error, output: agent.lastOutput() });

  if (cut === 'deadline' || cut === 'signal' || cut === 'hangup') return stoppedResult(job, cut);
  if (started && goal?.reason?.kind === 'provider') {
    return failure(withoutKeys(describeState(goal, place.language), request.hostArgs));
  }
  if (cut !== 'exited') return { outcome: runOutcome(goal), session, remarks, byUser: isStoppedByUser(goal) };
  if (waiting && agent.ending() === 0) {
    // A headless host may exit where an interactive one would have waited. That is no failure.
    const needsUser = waiting === 'question' || waiting === 'plan';
    return { outcome: needsUser ? 'blocked' : 'paused', session, remarks: [...remarks, ...agent.lastOutput()] };
  }
  const ending = agent.ending();
  const how = typeof ending === 'number' ? words.progress.exit(ending) : String(ending);
  return { ...failure((started ? words.leftActive : words.neverStarted)(host.title, how)), remarks };
}

export function stoppedResult({ catchUp, place }: Job, stop: Stop): Result {
  const words = runWords[place.language];
  const { session, goal, starts } = catchUp();
  const outcome = stop === 'deadline' ? 'deadline' : 'paused';
  const byUser = stop === 'signal';
  if (starts === 0) return { outcome, session, byUser, error: words.stoppedEarly(words.stopped[stop]) };
  // It may have come to an end of its own in the last moment.
  return { outcome: goal?.state === 'paused' ? outcome : runOutcome(goal), session, byUser };
}

/** With nobody at the keyboard, a cancel that gives a reason is the host's own refusal of a permission. */
function isStoppedByUser(goal: Goal | undefined): boolean {
  return !goal || (goal.reason?.kind === 'user' && goal.reason.detail === undefined);
}

/** A goal that the user discarded has been stopped like a paused one. */
export function runOutcome(goal: Goal | undefined): Result['outcome'] {
  return !goal || goal.state === 'active' ? 'paused' : goal.state;
}
