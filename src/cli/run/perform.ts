// A run from its request to its result.
import { randomUUID } from 'node:crypto';
import { runWords } from '../../../flows/goal/run.ts';
import { messageOf } from '../../common/text.ts';
import { usedUp } from '../../goal/model.ts';
import type { Host, Place } from '../../hosts/host.ts';
import { HOSTS, hostNamed } from '../../hosts/list.ts';
import { isFault } from '../doctor/finding.ts';
import { examineHost } from '../doctor/host.ts';
import { examineSettings, examineState } from '../doctor/project.ts';
import { takeLease } from './lease.ts';
import { objectiveOf, withPrompt } from './objective.ts';
import { say } from './progress.ts';
import type { Ended, Result } from './report.ts';
import { Misuse, type Request } from './request.ts';
import { goalOf, lastRunIn, widen } from './session.ts';
import { type Job, outcomeOf, supervise } from './supervise.ts';
import { enterWorktree, placeIn, type Worktree, worktreeNamed } from './worktree.ts';

/** Throws `Misuse` before it has started or changed anything. */
export async function perform(request: Request, here: Place): Promise<Ended> {
  const { work, hostArgs: args } = request;
  const worktree = request.worktree === undefined ? undefined : await worktreeNamed(request.worktree, here);
  if (work.kind === 'resume') return resume(request, here, worktree);

  const host = hostNamed(request.host ?? '');
  if (!host) throw new Misuse(runWords[here.language].misuse.noHost(HOSTS.map(({ name }) => name)));
  const objective = await objectiveOf(work, here.language);
  const unready = worktree && !worktree.exists && (await whyNotReady(host, here));
  if (unready) return { ...unready, host, place: here };
  const place = worktree ? await enterWorktree(worktree, host, here) : here;
  return alone(request, host, place, (job) =>
    withPrompt(objective, work, (prompt) => supervise(job, { prompt, args })),
  );
}

async function resume(request: Request, here: Place, worktree: Worktree | undefined): Promise<Ended> {
  const words = runWords[here.language].misuse;
  const place = worktree ? placeIn(worktree) : here;
  const last = lastRunIn(place);
  const host = hostNamed(last?.host ?? '');
  if (!last || !host) throw new Misuse(words.nothingToResume(worktree?.folder ?? here.root));
  if (request.host && request.host !== host.name) throw new Misuse(words.otherHost(host.title));

  return alone(request, host, place, async (job) => {
    const before = goalOf(last.id);
    if (before && before.state !== 'complete') widen(last.id, before, request.limits);
    const goal = goalOf(last.id);
    const isSpent = !goal || goal.state === 'complete' || (goal.state === 'limited' && usedUp(goal));
    if (isSpent) return { outcome: outcomeOf(goal), session: last.id };
    return supervise(job, { prompt: 'goal: resume', resume: last.id, args: request.hostArgs });
  });
}

/** Does the work once the gate is known to be attached, and no other run is in the folder. */
async function alone(request: Request, host: Host, place: Place, work: (job: Job) => Promise<Result>): Promise<Ended> {
  const unready = await whyNotReady(host, place);
  if (unready) return { ...unready, host, place };

  const mustStop = listenForStop(request);
  const run = { id: randomUUID(), limits: request.limits };
  try {
    const lease = await takeLease(run.id, place);
    if (lease.recovered) say('warning', runWords[place.language].recovered);
    return { ...(await work({ run, host, place, lease, mustStop }).finally(lease.release)), host, place };
  } catch (error) {
    return { outcome: 'failed', error: messageOf(error), host, place };
  }
}

function listenForStop({ deadline }: Request): Job['mustStop'] {
  // By the wall clock, which goes on while the machine sleeps.
  const stopAt = performance.timeOrigin + (deadline?.length ?? Infinity);
  let signalled = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      signalled = true;
    });
  }
  return () => (signalled ? 'signal' : Date.now() >= stopAt ? 'deadline' : undefined);
}

/** With the gate silently off, an agent would work unchecked and stop when it pleased. Undefined if all is well. */
async function whyNotReady(host: Host, place: Place): Promise<Result | undefined> {
  const { findings: ofHost } = await examineHost(host, place, true);
  const findings = [...ofHost, ...examineSettings(place, 'goal'), examineState(place)];
  const faults = findings.filter(isFault);
  if (faults.length > 0)
    return { outcome: 'failed', error: runWords[place.language].notReady(host.title, place.cwd), faults };
  for (const { message } of findings.filter(({ status }) => status === 'warning')) say('warning', message);
  return undefined;
}
