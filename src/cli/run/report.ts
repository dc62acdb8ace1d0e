// How a run ended. The shape of `reportOf` is public: `odd run --json` prints it.

import { lines } from '../../common/text.ts';
import { describeReason } from '../../goal/describe.ts';
import { type Goal, usedUp } from '../../goal/model.ts';
import type { Host, Place } from '../../hosts/host.ts';
import { shellLine } from '../../hosts/install/place.ts';
import { loadSettings } from '../../settings/load.ts';
import { disk } from '../../system/disk.ts';
import type { Finding } from '../doctor/finding.ts';
import type { Request } from './request.ts';
import { usageOf } from './session.ts';

export const EXIT_STATUS = { complete: 0, failed: 1, blocked: 3, limited: 4, deadline: 4, paused: 5 };

export interface Result {
  outcome: keyof typeof EXIT_STATUS;
  session?: string;
  /** What went wrong, with the faults that kept the host from being started, or the last that it printed. */
  error?: string;
  faults?: Finding[];
  output?: string[];
  /** What the closing notice says besides the goal, such as the blocked tasks. */
  remarks?: string[];
}

export type Ended = Result & { host: Host; place: Place };

export function reportOf(ended: Ended, goal: Goal | undefined, request: Request) {
  const { outcome, host, place, session = null, error, faults = [], output = [], remarks = [] } = ended;
  const claim = goal?.state === 'complete' ? goal.claim : undefined;
  const cures = faults.map(({ message, cure }) => lines(message, cure ?? undefined));
  return {
    outcome,
    reason: lines(error, ...cures, ...output) || (goal?.reason ? describeReason(goal.reason, place.language) : null),
    summary: claim?.summary ?? null,
    evidence: (claim?.evidence ?? []).map(({ citation, proof }) => ({ text: citation.text, command: proof.shown })),
    note: goal?.note ?? null,
    remarks,
    usage: goal ? usageOf(goal) : null,
    limits: goal?.limits ?? null,
    host: host.name,
    session,
    folder: place.cwd,
    next: nextCommand(goal, request, place) ?? null,
  };
}

/** The same run again, with another block of each ceiling that is used up. */
export function nextCommand(goal: Goal | undefined, request: Request, { root }: Place): string | undefined {
  if (!goal || goal.state === 'complete') return undefined;
  const { worktree, deadline, hostArgs, limits } = request;
  const block = loadSettings(disk, root).settings.goal;
  const unlimited = { continuations: Infinity, minutes: 0, tokens: 0 };
  const more = (['continuations', 'minutes', 'tokens'] as const)
    .filter((name) => usedUp({ ...goal, limits: { ...unlimited, [name]: goal.limits[name] } }))
    .flatMap((name) => [`--${name}`, String(limits[name] ?? block[name])]);
  return shellLine([
    ...['odd', 'run', '--resume', ...more],
    ...(worktree ? ['--worktree', worktree] : []),
    ...(deadline ? ['--deadline', deadline.text] : []),
    ...(hostArgs.length > 0 ? ['--', ...hostArgs] : []),
  ]);
}
