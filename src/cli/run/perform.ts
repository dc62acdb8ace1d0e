// A run from its request to its result.
import { randomUUID } from 'node:crypto';
import { runWords } from '../../../flows/goal/run.ts';
import { messageOf } from '../../common/text.ts';
import { MINUTE, usedUp } from '../../goal/model.ts';
import type { HeadlessRun, Host, Place } from '../../hosts/host.ts';
import { HOSTS, hostNamed } from '../../hosts/list.ts';
import type { SessionRecord } from '../../records.ts';
import { loadSettings } from '../../settings/load.ts';
import { disk } from '../../system/disk.ts';
import { isFault } from '../doctor/finding.ts';
import { examineHost } from '../doctor/host.ts';
import { examineSettings, examineState } from '../doctor/project.ts';
import { trackChanges } from './changes.ts';
import { takeLease } from './lease.ts';
import { objectiveOf, withPrompt } from './objective.ts';
import { RESUME, superviseWithPatience } from './patience.ts';
import { say, showRecord, showStart } from './progress.ts';
import type { Ended, Result } from './report.ts';
import { Misuse, type Request } from './request.ts';
import { follow, goalOf, lastRunIn, widen } from './session.ts';
import { type Job, runOutcome, type Stop } from './supervise.ts';
import { enterWorktree, placeIn, type Worktree, worktreeNamed } from './worktree.ts';

/** Sets the agent to work on a prompt, and resolves once there is nothing more to try. */
type Start = (asked: Omit<HeadlessRun, 'args'>) => Promise<Result>;

/** Throws `Misuse` before it has started or changed anything. */
export async function perform(request: Request, here: Place): Promise<Ended> {
  const { work } = request;
  const worktree = request.worktree === undefined ? undefined : await worktreeNamed(request.worktree, here);
  if (work.kind === 'resume') return resumeRun(request, work.answer, here, worktree);

  const host = hostNamed(request.host ?? '');
  if (!host) throw new Misuse(runWords[here.language].misuse.noHost(HOSTS.map(({ name }) => name)));
  const objective = await objectiveOf(work, here.language);
  const unready = worktree && !worktree.exists && (await whyNotReady(host, here));
  if (unready) return { ...unready, host, place: here, objective };
  const place = worktree ? await enterWorktree(worktree, host, here) : here;
  const ended = await alone(request, host, place, (start) => withPrompt(objective, (prompt) => start({ prompt })));
  return { ...ended, objective };
}

async function resumeRun(
  request: Request,
  answer: string,
  here: Place,
  worktree: Worktree | undefined,
): Promise<Ended> {
  const words = runWords[here.language];
  const place = worktree ? placeIn(worktree) : here;
  const last = lastRunIn(place);
  const host = hostNamed(last?.host ?? '');
  if (!last || !host) throw new Misuse(words.misuse.nothingToResume(worktree?.folder ?? here.root));
  if (request.host && request.host !== host.name) throw new Misuse(words.misuse.otherHost(host.title));

  return alone(request, host, place, async (start) => {
    const before = goalOf(last.id);
    if (before && before.state !== 'complete') widen(last.id, before, request.limits, minutesOfDeadline(request));
    const goal = goalOf(last.id);
    const isSpent = !goal || goal.state === 'complete' || (goal.state === 'limited' && usedUp(goal));
    if (isSpent) return { outcome: runOutcome(goal), session: last.id, remarks: answer ? [words.answerUnsent] : [] };
    return start({ prompt: answer ? `${RESUME}: ${answer}` : RESUME, resume: last.id });
  });
}

/** Whoever gives a run eight hours does not want it to stop after the settings' fifteen minutes. */
function minutesOfDeadline({ deadline, limits }: Request): number | undefined {
  return deadline && limits.minutes === undefined ? Math.ceil((deadline.length / MINUTE) * 100) / 100 : undefined;
}

/** Does the work once the gate is known to be attached, and no other run is in the folder. */
async function alone(
  request: Request,
  host: Host,
  place: Place,
  work: (start: Start) => Promise<Result>,
): Promise<Ended> {
  const unready = await whyNotReady(host, place);
  if (unready) return { ...unready, host, place };

  const limits = { ...request.limits, minutes: request.limits.minutes ?? minutesOfDeadline(request) };
  const job = { run: { id: randomUUID(), limits }, request, host, place, ...listenForStop(request) };
  try {
    const lease = await takeLease(job.run.id, place);
    if (lease.recovered) say('warning', runWords[place.language].recovered);
    return { ...(await work((asked) => setToWork({ ...job, lease }, asked)).finally(lease.release)), host, place };
  } catch (error) {
    return { outcome: 'failed', error: messageOf(error), host, place };
  }
}

async function setToWork(
  job: Omit<Job, 'catchUp' | 'onRecord' | 'onRefusal'>,
  asked: Parameters<Start>[0],
): Promise<Result> {
  const { run, request, place } = job;
  const block = loadSettings(disk, place.root).settings.goal;
  const { continuations = block.continuations, minutes = block.minutes, tokens = block.tokens } = run.limits;
  showStart(job, goalOf(asked.resume)?.limits ?? { continuations, minutes, tokens });

  const changesSince = trackChanges(place.cwd);
  const [edited, refused] = [new Set<string>(), new Set<string>()];
  function onRecord(record: SessionRecord): void {
    if (record.type === 'call' && record.name === 'edit') for (const file of record.paths ?? []) edited.add(file);
    showRecord(record, place);
  }
  function onRefusal(tool: string): void {
    if (!refused.has(tool)) say('warning', runWords[place.language].progress.notAllowed(job.host.title, tool));
    refused.add(tool);
  }
  const catchUp = follow(run.id, place, { resumes: asked.resume }, onRecord);
  const result = await superviseWithPatience(
    { ...job, catchUp, onRecord, onRefusal },
    { ...asked, args: request.hostArgs },
    { failures: 0, left: request.patience.length, stopAt: job.stopAt },
  );
  return { ...result, ...changesSince([...edited]), refused: [...refused] };
}

const STOP_OF_SIGNAL = { SIGINT: 'signal', SIGBREAK: 'signal', SIGTERM: 'signal', SIGHUP: 'hangup' } as const;

function listenForStop({ deadline }: Request): Pick<Job, 'stopAt' | 'mustStop'> {
  // By the wall clock, which goes on while the machine sleeps.
  const stopAt = performance.timeOrigin + (deadline?.length ?? Infinity);
  let signalled: Stop | undefined;
  for (const [signal, stop] of Object.entries(STOP_OF_SIGNAL)) {
    process.on(signal, () => {
      signalled ??= stop;
    });
  }
  return { stopAt, mustStop: () => signalled ?? (Date.now() >= stopAt ? 'deadline' : undefined) };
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
