// Starts the agent, watches it until there is a reason to stop, and says how the run ended.
import { setTimeout as sleep } from 'node:timers/promises';
import { runWords } from '../../../flows/goal/run.ts';
import { describeState } from '../../goal/describe.ts';
import type { Goal } from '../../goal/model.ts';
import type { HeadlessRun, Host, Place } from '../../hosts/host.ts';
import type { Run } from '../../runtime/agent-env.ts';
import { type Agent, startAgent } from './agent.ts';
import type { Lease } from './lease.ts';
import { say, showRecord } from './progress.ts';
import type { Result } from './report.ts';
import { follow, pauseGoal } from './session.ts';

const POLL_MS = 200;
/** How long a host may take to exit once the goal has stopped. A server that the agent left running can hold it for ever. */
const LINGER_MS = 10_000;

const OUTCOME_OF_STOP = { deadline: 'deadline', signal: 'paused' } as const;

type Stop = 'deadline' | 'signal';
/** What can cut the work short. */
type Cut = Stop | 'exited';

export interface Job {
  run: Run;
  host: Host;
  place: Place;
  lease: Lease;
  mustStop: () => Stop | undefined;
}

type CatchUp = ReturnType<typeof follow>;

export async function supervise(job: Job, asked: HeadlessRun): Promise<Result> {
  const { run, host, place, lease, mustStop } = job;
  const words = runWords[place.language];
  const early = mustStop();
  if (early) return { ...stoppedEarly(early, place), session: asked.resume };

  const catchUp = follow(run.id, place, asked.resume, (record) => showRecord(record, place));
  say('plain', words.progress.starting(host.title, place.cwd));
  const agent = await startAgent((await host.headless()).headless(asked), place.cwd, run);
  let cut: Cut | undefined;
  try {
    await lease.noteAgent(agent.pid);
    cut = await watch(agent, catchUp, mustStop);
    // First, so that no hook sends the agent back while it is being ended.
    if (cut) pauseGoal(catchUp().session, cut, place);
  } finally {
    await agent.end();
  }
  // The goal may have started in the meantime.
  pauseGoal(catchUp().session, cut ?? 'exited', place);

  return resultOf(job, catchUp(), cut, agent);
}

function resultOf({ host, place }: Job, seen: ReturnType<CatchUp>, cut: Cut | undefined, agent: Agent): Result {
  const words = runWords[place.language];
  const { session, goal, started, remarks, waiting } = seen;
  const isPaused = goal?.state === 'paused';
  const failure = (error: string): Result => ({
    outcome: 'failed',
    session,
    error,
    remarks,
    output: agent.lastOutput(),
  });

  if (cut === 'exited' && waiting && agent.ending() === 0) {
    // A headless host may exit where an interactive one would have waited. That is no failure.
    const needsUser = waiting === 'question' || waiting === 'plan';
    return { outcome: needsUser ? 'blocked' : 'paused', session, remarks: [...remarks, ...agent.lastOutput()] };
  }
  if (cut === 'exited') {
    const ending = agent.ending();
    const how = typeof ending === 'number' ? words.progress.exit(ending) : String(ending);
    return failure((started ? words.leftActive : words.neverStarted)(host.title, how));
  }
  if (cut && !started) return { ...stoppedEarly(cut, place), session };
  if (cut && isPaused) return { outcome: OUTCOME_OF_STOP[cut], session };
  // Some hosts report a provider's error and others just exit. It is a failure in all of them.
  if (isPaused && goal.reason?.kind === 'provider') return failure(describeState(goal, place.language));
  return { outcome: outcomeOf(goal), session, remarks };
}

/** Resolves to nothing if the goal came to a stop by itself. */
async function watch(agent: Agent, catchUp: CatchUp, mustStop: Job['mustStop']) {
  let lastAtWork = Date.now();
  for (; ; await sleep(POLL_MS)) {
    const stop = agent.ending() === null ? mustStop() : 'exited';
    const { started, goal } = catchUp();
    const isAtWork = !started || goal?.state === 'active';
    if (isAtWork) lastAtWork = Date.now();
    if (stop || Date.now() - lastAtWork > LINGER_MS) return isAtWork ? stop : undefined;
  }
}

function stoppedEarly(stop: Stop, { language }: Place): Result {
  const words = runWords[language];
  return { outcome: OUTCOME_OF_STOP[stop], error: words.stoppedEarly(words.stopped[stop]) };
}

/** A goal that the user discarded has been stopped like a paused one. */
export function outcomeOf(goal: Goal | undefined): Result['outcome'] {
  return !goal || goal.state === 'active' ? 'paused' : goal.state;
}
