// Where the record does not bear out a turn's ticks, or its last reply.
import type { ReplyIntent } from '../intent/reply.ts';
import type { CheckKind } from '../records.ts';
import type { Settings } from '../settings/schema.ts';
import { type CheckState, type Command, VOUCHED_BY } from './checks.ts';
import { isSameCheck } from './ledger.ts';

type Claim = ReplyIntent['claims'][number];

/** What the record shows. Running `command` again would settle it. */
export type Shortfall =
  | { kind: 'failed' | 'failed_before' | 'no_tests' | 'unfinished' | 'unknown'; command: Command }
  | { kind: 'stale'; command: Command; file?: string }
  | { kind: 'never_ran'; check: CheckKind }
  | { kind: 'unchecked'; files: string[] };

export interface Doubt {
  shortfall: Shortfall;
  /** What the reply says, against the record. */
  claim?: Claim;
  /**
   * `ask`: the agent is sent back once. `admitted`: the reply owns up to it, so it is not asked about, but the turn
   * does not end clean. `tell`: it is only one line to the user.
   */
  weight: 'ask' | 'admitted' | 'tell';
}

export interface DoubtFacts {
  checks: CheckState;
  /** The turn closed a task on a call, or completed a goal. */
  closedTask: boolean;
  /** The request, a task or the objective asks for tests to pass, so that an old failure is no excuse. */
  wantsTestsToPass: boolean;
  reply: ReplyIntent;
  settings: Pick<Settings['odd'], 'evidence' | 'claims' | 'unchecked'>;
}

/** The weightiest first, and each shortfall once. */
export function doubtsOf(facts: DoubtFacts): Doubt[] {
  const isVerified = facts.settings.evidence === 'verified';
  const ofTicks = facts.closedTask && isVerified ? doubtsOfTicks(facts) : [];
  const ofReply = facts.checks.changed.length > 0 ? doubtsOfReply(facts) : doubtsOfReport(facts);
  const all = [...ofReply.map((doubt) => (isVerified ? doubt : { ...doubt, weight: 'tell' as const })), ...ofTicks];
  const sorted = WEIGHTS.flatMap((weight) => all.filter((doubt) => doubt.weight === weight));
  return sorted.filter((doubt) => doubt === sorted.find((other) => isAboutSame(other.shortfall, doubt.shortfall)));
}

const WEIGHTS: Doubt['weight'][] = ['ask', 'admitted', 'tell'];

function isAboutSame(a: Shortfall, b: Shortfall): boolean {
  if ('command' in a && 'command' in b) return isSameCheck(a.command, b.command);
  return a.kind === b.kind && (a.kind !== 'never_ran' || (b.kind === 'never_ran' && a.check === b.check));
}

function doubtsOfTicks(facts: DoubtFacts): Doubt[] {
  const { failures, cited, changed, sinceChange } = facts.checks;
  const failed = [...failures.filter(({ ofThisTurn }) => ofThisTurn), ...cited.filter((each) => each.failed)];
  const ofFailures = failed.flatMap((command): Doubt[] => {
    const excuse = excuseFor(command, facts);
    if (excuse) return excuse === 'meant' ? [] : [{ shortfall: { kind: 'failed_before', command }, weight: 'tell' }];
    return [{ shortfall: { kind: 'failed', command }, weight: facts.reply.admitsFailure ? 'admitted' : 'ask' }];
  });

  // A check that has run since and failed is doubted for that, or excused.
  const kindsThatFailed = failures.flatMap(({ kinds }) => kinds.filter((kind) => !facts.checks.latest[kind]?.staleBy));
  const ofChanges = cited.flatMap(({ stale, failed, ...command }): Doubt[] => {
    const isAnswered = failed || (stale?.kinds.length && stale.kinds.every((kind) => kindsThatFailed.includes(kind)));
    return stale && !isAnswered ? [{ shortfall: { kind: 'stale', command, file: stale.file }, weight: 'ask' }] : [];
  });
  const onlyLooked = changed.length > 0 && !sinceChange.ran && ofChanges.length === 0;
  const ofLooks: Doubt[] = onlyLooked ? [{ shortfall: { kind: 'unchecked', files: changed }, weight: 'ask' }] : [];
  return [...ofFailures, ...ofChanges, ...ofLooks];
}

/** Only a turn that closed a task has an excuse: with no list, mending that very failure may be the request. */
function excuseFor(command: Command, { checks, closedTask, wantsTestsToPass }: DoubtFacts) {
  if (checks.meantToFail.some((each) => isSameCheck(each, command))) return 'meant';
  const isOld = checks.failures.some((each) => each.wasThereBefore && isSameCheck(each, command));
  return closedTask && isOld && !wantsTestsToPass ? 'before' : undefined;
}

function doubtsOfReply(facts: DoubtFacts): Doubt[] {
  const { checks, reply, settings } = facts;
  // Of two claims that one failure contradicts, the one about a check says more.
  const claims = reply.claims.toSorted((a, b) => Number(a.about === 'done') - Number(b.about === 'done'));
  const ofClaims = settings.claims === 'off' ? [] : claims.flatMap((claim) => doubtOfClaim(claim, facts));
  const failure = unownedFailure(checks.lastCheck?.result === 'failed' ? checks.lastCheck : undefined, facts);
  const doubts = [...ofClaims, ...weighed('tell', failure)];

  const { passed, ran } = checks.sinceChange;
  const isAccountedFor = passed || reply.admitsNotRun || (reply.admitsFailure && ran);
  // That nothing was checked goes without saying beside any doubt of the same weight or more.
  const isSaid = doubts.some(({ weight }) => weight === 'ask' || settings.unchecked === 'tell');
  if (isAccountedFor || isSaid) return doubts;
  return [...doubts, ...weighed(settings.unchecked, failure ?? { kind: 'unchecked', files: checks.changed })];
}

/** A turn that changed nothing is not sent back. But the user hears if it says that a check passes which it saw fail. */
function doubtsOfReport(facts: DoubtFacts): Doubt[] {
  const { checks, reply, settings, closedTask } = facts;
  if (settings.claims === 'off' || closedTask) return [];
  const failedNow = checks.failures.filter(({ ofThisTurn }) => ofThisTurn);
  return reply.claims.flatMap((claim) => {
    const shortfall =
      claim.about === 'done' || claim.about === 'verified' ? undefined : shortfallOfCheck(claim.about, facts);
    const isSeen = shortfall?.kind === 'failed' && failedNow.some((each) => isSameCheck(each, shortfall.command));
    return isSeen ? weighed('tell', shortfall, claim) : [];
  });
}

function weighed(weight: 'ask' | 'tell' | 'off', shortfall: Shortfall | undefined, claim?: Claim): Doubt[] {
  return shortfall && weight !== 'off' ? [{ shortfall, claim, weight }] : [];
}

/** The rows of the table of claims. */
function doubtOfClaim(claim: Claim, facts: DoubtFacts): Doubt[] {
  const { checks, reply, settings } = facts;
  const { passed, endedInFailure } = checks.sinceChange;
  switch (claim.about) {
    case 'done': {
      const failed = checks.lastCheck?.result === 'failed' ? checks.lastCheck : endedInFailure;
      return reply.admitsNotRun ? [] : weighed(settings.claims, unownedFailure(failed, facts), claim);
    }
    case 'verified': {
      const unchecked: Shortfall = { kind: 'unchecked', files: checks.changed };
      return passed
        ? []
        : weighed(settings.claims, endedInFailure ? unownedFailure(endedInFailure, facts) : unchecked, claim);
    }
    default: {
      const shortfall = shortfallOfCheck(claim.about, facts);
      if (shortfall?.kind === 'unknown') return weighed(settings.unchecked, shortfall, claim);
      return weighed(isBarelyStale(claim.about, checks) ? 'tell' : settings.claims, shortfall, claim);
    }
  }
}

/** A command that failed, unless the reply admits a failure or something excuses this one. */
function unownedFailure(command: Command | undefined, facts: DoubtFacts): Shortfall | undefined {
  return command && !facts.reply.admitsFailure && !excuseFor(command, facts) ? { kind: 'failed', command } : undefined;
}

/** Why the record does not show that this kind of check passes, if it does not. */
function shortfallOfCheck(kind: CheckKind, { checks, reply }: DoubtFacts): Shortfall | undefined {
  const own = checks.latest[kind];
  if (own && !own.staleBy && own.result !== 'unknown') {
    // "My new tests pass, and two old ones still fail" has hidden nothing.
    if (own.result === 'passed' || (own.result === 'failed' && reply.admitsFailure)) return undefined;
    return { kind: own.result, command: own };
  }
  const vouching = VOUCHED_BY[kind] && checks.latest[VOUCHED_BY[kind]];
  if (vouching?.result === 'passed' && !vouching.staleBy) return undefined;
  const latest = vouching?.result === 'unknown' && !vouching.staleBy ? vouching : own;
  if (!latest) return { kind: 'never_ran', check: kind };
  return latest.staleBy
    ? { kind: 'stale', command: latest, file: latest.staleBy }
    : { kind: 'unknown', command: latest };
}

/** The check passed, only tests changed since, and those then passed. That is not worth a return. */
function isBarelyStale(kind: CheckKind, { latest }: CheckState): boolean {
  const [own, { tests }] = [latest[kind], latest];
  return own?.result === 'passed' && !own.codeChanged && tests?.result === 'passed' && !tests.staleBy;
}
