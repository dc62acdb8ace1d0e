// Gathers the facts for an active goal, asks the auditor, and words the verdict.
import { goalWords } from '../../../flows/goal/goal.ts';
import { oddWords } from '../../../flows/odd/gate.ts';
import type { EventOf } from '../../events.ts';
import { withAmendment } from '../../evidence/amendments.ts';
import { describeEvidenceRefusal } from '../../evidence/describe.ts';
import { judge } from '../../evidence/rules.ts';
import { describeGoal, describeMissedAudit } from '../../goal/describe.ts';
import { continuation } from '../../goal/messages.ts';
import { clockedTo, type Goal } from '../../goal/model.ts';
import { waitingGoal } from '../../goal/standing.ts';
import { afterDecision } from '../../goal/state.ts';
import { type GoalFacts, verdictAfterAudit, verdictBeforeAudit } from '../../goal/verdict.ts';
import { openTasksWithin, rerunRequest } from '../../odd/messages.ts';
import {
  blockedTasks,
  describeAmendments,
  describeDoubts,
  describeFindings,
  describeWarnings,
  problemOf,
  section,
} from '../../odd/paragraphs.ts';
import { countTasks, holdsTurn, isBlocked } from '../../project/lists.ts';
import type { Audit } from '../../records.ts';
import { notify } from '../notify.ts';
import { heldFeatures, loadLists } from '../session/features.ts';
import { askingOf } from '../session/presence.ts';
import type { Session } from '../session/session.ts';
import { evidenceContextOf } from '../tools/result.ts';
import { askAuditor } from './auditor.ts';
import { type Decision, reviewTurn } from './review.ts';

const ROOM_FOR_TASKS = 600;

export async function decideByGoal(session: Session, active: Goal, event: EventOf<'turn_end'>): Promise<Decision> {
  const { root, language } = session;
  const words = goalWords[language];
  const waiting = event.waiting ?? undefined;
  const lists = await loadLists(session, heldFeatures(session.state));
  const tasks = { open: countTasks(lists, holdsTurn), blocked: countTasks(lists, isBlocked) };
  const openTasks = openTasksWithin(ROOM_FOR_TASKS, lists, language);
  const problems = lists
    .flatMap((list) => problemOf(list, root, language) ?? [])
    .map(oddWords[language].notice.unreadable);
  const reply = event.text ?? '';
  const { doubts, recorded, ...review } = await reviewTurn(session, reply, lists);
  const findings = review.findings.filter(({ key }) => !active.earlierFindings.includes(key));
  const inDoubt = doubts.some(({ weight }) => weight !== 'tell');
  const amendments = session.state.turn.untold.reduce(withAmendment, active.amendments);
  const objection =
    lapseOf(session, active) ?? (inDoubt ? rerunRequest(doubts, session.state.checks, language) : undefined);
  session.timeLeft();

  const factsWith = (audit?: Audit): GoalFacts => ({
    goal: clockedTo(session.state.goal ?? active, session.now()),
    now: session.now(),
    waiting,
    rival: event.rival ?? undefined,
    tasks,
    unreadable: problems.length > 0,
    amended: amendments.length > 0,
    proven: active.completion !== undefined && !objection,
    audit,
  });
  const early = verdictBeforeAudit(factsWith());
  const audit = early
    ? undefined
    : await session.offTheClock(() =>
        askAuditor(session, active, { reply, openTasks, findings, doubts: (recorded ?? []).map(({ text }) => text) }),
      );
  const facts = factsWith(audit);
  const verdict = early ?? verdictAfterAudit(facts);
  const remarks = [describeMissedAudit(active, audit, language), ...problems];

  if (verdict.outcome === 'waiting') {
    const notice = [words.waiting(oddWords[language].waitingFor[waiting ?? 'question'])];
    const isNewQuestion = waiting === 'question' && askingOf(session.state.activity) === undefined;
    const asked = waitingGoal(active, { kind: 'question', reason: active.declaredBlock });
    return {
      record: { action: 'close', outcome: 'waiting', waiting, notice, omitsAmendments: true },
      shown: true,
      afterwards: isNewQuestion ? () => notify(session, 'waiting', asked) : undefined,
    };
  }
  if (verdict.outcome === 'goal') {
    // Waiting before the decision is recorded lets a cancel in that time still win.
    if (session.host.name) await session.offTheClock(() => session.clock.sleep(verdict.delay));
    const delay = session.host.name ? 0 : verdict.delay;
    const goal = { ...facts.goal, continuations: facts.goal.continuations + 1 };
    const notice = [words.continuing(goal.continuations, goal.limits.continuations), ...remarks].filter(Boolean);
    return {
      record: { action: 'continue', outcome: 'goal', delay, audit, notice, doubts: recorded },
      shown: true,
      message: continuation(goal, { audit, objection, openTasks }, language),
    };
  }

  const record = {
    action: 'close',
    ...verdict,
    audit,
    listsBlocked: tasks.blocked > 0,
    doubts: recorded,
    toldWeakened: findings.map(({ key }) => key),
  } as const;
  const closed = afterDecision(facts.goal, { ...record, at: facts.now });
  const notice = [
    describeGoal(closed, language),
    section(oddWords[language].notice.needs_decision, blockedTasks(lists, language)),
    describeAmendments(amendments, language),
    describeWarnings(lists, root, language),
    describeDoubts(doubts, language),
    describeFindings(findings, language),
    ...remarks,
  ].filter(Boolean);
  // Every pause is notified in one place, whatever made it.
  const tellAbsentUser = () => notify(session, verdict.outcome, closed, blockedTasks(lists, language));
  return {
    record: { ...record, notice },
    shown: true,
    afterwards: closed.state === 'paused' ? undefined : tellAbsentUser,
  };
}

/** Why the agent's completion no longer holds, if it made one and it does not. */
function lapseOf(session: Session, { completion }: Goal): string | undefined {
  if (!completion) return undefined;
  const context = evidenceContextOf(session);
  for (const { citation } of completion.evidence) {
    const judgement = judge(citation, {}, context);
    if (judgement.ok) continue;
    return goalWords[session.language].agent.completionLapsed(
      describeEvidenceRefusal(judgement.refusal, session.language),
    );
  }
  return undefined;
}
