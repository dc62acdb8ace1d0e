// How a run ended. The shape of `reportOf` is public: `odd run --json` prints it.
import { goalWords } from '../../../flows/goal/goal.ts';
import { runWords } from '../../../flows/goal/run.ts';
import { lines, oneLine, shorten } from '../../common/text.ts';
import { describeReason, describeState } from '../../goal/describe.ts';
import { type Goal, MINUTE, usedUp } from '../../goal/model.ts';
import type { Host, Place } from '../../hosts/host.ts';
import { loadSettings } from '../../settings/load.ts';
import { hideInArguments } from '../../shell/secrets.ts';
import { disk } from '../../system/disk.ts';
import type { Finding } from '../doctor/finding.ts';
import { lineToPaste } from '../views/command-line.ts';
import type { Changes } from './changes.ts';
import { DEFAULT_PATIENCE, type Request } from './request.ts';
import { goalUsage } from './session.ts';

export const EXIT_STATUS = { complete: 0, failed: 1, blocked: 3, limited: 4, deadline: 4, paused: 5 };

const HOUR = 60 * MINUTE;

export interface Result extends Partial<Changes> {
  outcome: keyof typeof EXIT_STATUS;
  session?: string;
  /** The user ended it, and so needs no notification. */
  byUser?: boolean;
  /** What went wrong, with the faults that kept the host from being started, or the last that it printed. */
  error?: string;
  faults?: Finding[];
  output?: string[];
  /** What there is to say besides the goal, such as the blocked tasks. */
  remarks?: string[];
  /** When the provider lifts the limit that the run did not wait for. */
  resetsAt?: number;
  /** The tools that the host did not let the agent use. */
  refused?: string[];
}

/** `objective` is what was asked for, which a run that fails early has no goal to hold. */
export type Ended = Result & { host: Host; place: Place; objective?: string };

export function reportOf(ended: Ended, goal: Goal | undefined, request: Request) {
  const { outcome, host, place, session = null, error, faults = [], output = [], remarks = [] } = ended;
  const { changed = [], commits = [], refused = [] } = ended;
  const completion = goal?.state === 'complete' ? goal.completion : undefined;
  const cures = faults.map(({ message, cure }) => lines(message, cure ?? undefined));
  return {
    outcome,
    reason: lines(error, ...cures, ...output) || (goal?.reason ? describeReason(goal.reason, place.language) : null),
    summary: completion?.summary ?? null,
    evidence: (completion?.evidence ?? []).map(({ citation, proof }) => ({
      text: citation.text,
      command: proof.shown,
    })),
    unaudited: goal?.unaudited ?? false,
    note: goal?.note ?? null,
    remarks,
    ...{ changed, commits, refused },
    usage: goal ? goalUsage(goal) : null,
    limits: goal?.limits ?? null,
    host: host.name,
    session,
    folder: place.cwd,
    next: nextCommand(ended, goal, request) ?? null,
  };
}

/** The same run again, with another block of each ceiling that is used up, and the patience to outlast a limit. */
export function nextCommand(
  { place, resetsAt = 0 }: Ended,
  goal: Goal | undefined,
  request: Request,
): string | undefined {
  if (!goal || goal.state === 'complete') return undefined;
  const { worktree, deadline, hostArgs, limits } = request;
  const untilReset = resetsAt - Date.now();
  const patience = untilReset > request.patience.length ? `${Math.ceil(untilReset / HOUR)}h` : request.patience.text;
  const block = loadSettings(disk, place.root).settings.goal;
  const unlimited = { continuations: Infinity, minutes: 0, tokens: 0 };
  const isUsedUp = (name: keyof typeof unlimited) =>
    goal.reason?.kind === name || usedUp({ ...goal, limits: { ...unlimited, [name]: goal.limits[name] } });
  const more = (['continuations', 'minutes', 'tokens'] as const)
    // A deadline brings its own minutes, unless they were given with it.
    .filter((name) => (name === 'minutes' && deadline ? limits.minutes !== undefined : isUsedUp(name)))
    .flatMap((name) => [`--${name}`, String(limits[name] ?? block[name])]);
  return lineToPaste([
    ...['odd', 'run', '--resume', ...more],
    ...(worktree ? ['--worktree', worktree] : []),
    ...(deadline ? ['--deadline', deadline.text] : []),
    ...(patience === DEFAULT_PATIENCE.text ? [] : ['--patience', patience]),
    ...(hostArgs.length > 0 ? ['--', ...hideInArguments(hostArgs)] : []),
  ]);
}

const OUTCOME_NOTIFIED = {
  complete: 'goal_complete',
  failed: 'error',
  blocked: 'goal_blocked',
  limited: 'goal_limited',
  deadline: 'goal_paused',
  paused: 'goal_paused',
} as const;
const MESSAGE_SENT = 500;
const OBJECTIVE_SENT = 1000;

/** The run's one notification: under a run the hooks send none. Resolves to a warning if the user's command failed. */
export async function notifyOfEnd(ended: Ended, goal: Goal | undefined): Promise<string | undefined> {
  const { outcome, session = null, error, faults = [], remarks = [], place } = ended;
  const { root, language } = place;
  const command = loadSettings(disk, root).settings.notifyCommand;
  if (ended.byUser || command?.length === 0) return undefined;

  const headline = error ?? (goal && describeState(goal, language));
  const details = goal?.state === 'complete' ? [goal.unaudited && runWords[language].report.unaudited] : remarks;
  const notification = {
    outcome: OUTCOME_NOTIFIED[outcome],
    state: goal?.state ?? null,
    message: shorten(
      [headline, faults[0]?.message, ...details].flatMap((part) => (part ? oneLine(part) : [])).join(' · '),
      MESSAGE_SENT,
    ),
    objective: shorten(goal?.objective ?? ended.objective ?? '', OBJECTIVE_SENT),
    project: root,
    session,
  };
  const failure = await disk.workspace.notify(notification, command);
  return failure && command && goalWords[language].notifyFailed(failure);
}
