// The goal as a fold over the session's records.
import { digest } from '../common/digest.ts';
import { withAmendment } from '../evidence/amendments.ts';
import { distinctFeatures } from '../project/features.ts';
import type { GoalReason, RecordOf, SessionRecord } from '../records.ts';
import { clockedTo, type Goal, type Streaks } from './model.ts';
import { isVeto, streaksAfter } from './verdict.ts';

const REMEMBERED_CALLS = 200;
const NO_STREAKS: Streaks = { auditorBlocked: 0, auditorFailed: 0, noProgress: 0 };

export function reduceGoal(goal: Goal | undefined, record: SessionRecord): Goal | undefined {
  if (record.type === 'goal_start') return started(record);
  if (!goal) return undefined;
  switch (record.type) {
    case 'goal_clear':
      return record.confirmed ? undefined : { ...goal, askedToClear: true };
    case 'goal_edit':
      return {
        ...goal,
        objective: record.objective,
        byAgent: undefined,
        completion: undefined,
        note: undefined,
        auditingSince: undefined,
      };
    case 'goal_limits':
      return { ...goal, limits: record.limits, toldToWrapUp: undefined };
    case 'goal_resume':
      return { ...clockedTo(goal, record.at), ...activated(record.at) };
    case 'release':
      return { ...goal, features: goal.features.filter((feature) => !record.paths.includes(feature.path)) };
    case 'place':
      return {
        ...goal,
        features: goal.features.map(({ name, path }) => ({ name, path: record.moved?.[path] ?? path })),
      };
    case 'command':
      return { ...goal, askedToClear: false };
    case 'prompt':
      return {
        ...clockedTo(goal, record.at),
        askedToClear: false,
        heardSinceStop: true,
        auditingSince: undefined,
        // A block that came with a question has now had its answer.
        declaredBlock: goal.awaitsAnswer ? undefined : goal.declaredBlock,
      };
    default:
      return goal.state === 'active' || replacesPause(goal, record) ? whileActive(goal, record) : goal;
  }
}

/** After a provider's error, a run pauses the goal again as it starts to wait, and so does whatever ends that wait. */
function replacesPause({ reason, retryAt }: Goal, record: SessionRecord): boolean {
  if (record.type === 'goal_pause') return reason?.kind === 'provider';
  return record.type === 'cancel' && record.cause === 'user' && retryAt !== undefined;
}

function activated(at: number) {
  return {
    state: 'active',
    reason: undefined,
    retryAt: undefined,
    declaredBlock: undefined,
    activeSince: at,
    clock: at,
    streaks: NO_STREAKS,
    toldToWrapUp: undefined,
  } as const;
}

function started({ at, objective, limits, features, byAgent, earlierFindings = [] }: RecordOf<'goal_start'>): Goal {
  const usage = { continuations: 0, activeMs: 0, tokens: 0, cacheReads: 0 };
  const progress = { calls: [], earlierCalls: [], progressed: false };
  const told = { toldNoAuditor: false, askedToClear: false };
  return {
    ...activated(at),
    ...usage,
    ...progress,
    ...told,
    objective,
    byAgent,
    limits,
    features,
    earlierFindings,
    amendments: [],
  };
}

function whileActive(goal: Goal, record: SessionRecord): Goal {
  const ticking = clockedTo(goal, record.at);
  switch (record.type) {
    case 'cancel':
      return stopped(ticking, 'paused', { kind: record.cause, detail: record.detail });
    case 'goal_pause':
      return { ...stopped(ticking, 'paused', record.reason), retryAt: record.until };
    case 'start':
      // The time that the host was down is not counted.
      return record.source === 'compact' ? goal : stopped(goal, 'paused', { kind: 'restart' });
    case 'wait':
      return { ...ticking, clock: undefined };
    case 'call':
      if (record.agent && goal.awaitsAnswer) return afterCall(goal, record);
      // A question's time was the user's.
      return afterCall(record.name === 'ask' ? { ...goal, clock: record.at } : ticking, record);
    case 'usage':
      return { ...goal, tokens: goal.tokens + record.tokens, cacheReads: goal.cacheReads + record.cacheReads };
    case 'take':
      return { ...goal, features: distinctFeatures([...goal.features, record.feature]) };
    case 'task':
      return { ...ticking, progressed: goal.progressed || (record.state === 'done' && record.by === 'agent') };
    case 'amendment':
      return { ...goal, amendments: withAmendment(goal.amendments, record.amendment) };
    case 'goal_claim':
      return {
        ...ticking,
        completion: { summary: record.summary, evidence: record.evidence },
        declaredBlock: undefined,
      };
    case 'goal_block':
      return { ...ticking, declaredBlock: record.reason, completion: undefined };
    case 'goal_wrap_up':
      return { ...goal, toldToWrapUp: true };
    case 'goal_audit':
      return { ...ticking, auditingSince: record.at };
    case 'decision':
      return afterDecision({ ...ticking, auditingSince: undefined }, record);
    default:
      return goal;
  }
}

function stopped(goal: Goal, state: Goal['state'], reason: GoalReason | undefined): Goal {
  return {
    ...goal,
    state,
    reason,
    retryAt: undefined,
    clock: undefined,
    auditingSince: undefined,
    heardSinceStop: false,
  };
}

function afterCall(goal: Goal, call: RecordOf<'call'>): Goal {
  const made = digest(JSON.stringify([call.name, call.command, call.cwd, call.paths, call.digest, call.exit]));
  return {
    ...goal,
    calls: goal.calls.includes(made) ? goal.calls : [...goal.calls, made].slice(-REMEMBERED_CALLS),
    progressed:
      goal.progressed ||
      call.name === 'edit' ||
      Boolean(call.changed?.length) ||
      Boolean(call.changed) ||
      !goal.earlierCalls.includes(made),
  };
}

export function afterDecision(
  goal: Goal,
  decision: Pick<RecordOf<'decision'>, 'at' | 'outcome' | 'waiting' | 'audit' | 'reason' | 'delay'>,
): Goal {
  const { outcome, waiting, audit, reason } = decision;
  const awaitsAnswer = waiting === 'plan' || waiting === 'question';
  if (outcome === 'waiting') return awaitsAnswer ? { ...goal, clock: undefined, awaitsAnswer } : goal;

  const ended: Goal = {
    ...goal,
    completion: isVeto(audit) ? undefined : goal.completion,
    note: audit?.note || goal.note,
    toldNoAuditor: goal.toldNoAuditor || audit?.verdict === 'absent',
    streaks: streaksAfter(goal, audit),
    calls: [],
    earlierCalls: goal.calls,
    progressed: false,
  };
  switch (outcome) {
    case 'goal':
      return { ...ended, continuations: goal.continuations + 1, lastContinuation: decision.at + (decision.delay ?? 0) };
    case 'goal_complete':
      return { ...stopped(ended, 'complete', undefined), unaudited: audit?.verdict !== 'complete' };
    case 'goal_blocked':
      // The user has now been shown the amendments, so resuming accepts them.
      return stopped({ ...ended, amendments: [] }, 'blocked', reason);
    case 'goal_limited':
      return stopped(ended, 'limited', reason);
    case 'goal_paused':
      return stopped(ended, 'paused', reason);
    default:
      // The gate decides in an active goal's place only when the turn was cancelled or could not be checked.
      return stopped(ended, 'paused', { kind: outcome === 'cancelled' ? 'user' : 'fault' });
  }
}
