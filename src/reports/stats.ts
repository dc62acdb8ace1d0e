// What the gate has done in a project. Its shape is public: `odd stats --json` prints it.
import type { Goal } from '../goal/model.ts';
import type { LeftAlone } from '../odd/gate.ts';
import type { SessionRecord } from '../records.ts';
import { sessionsOf } from '../runtime/session/journals.ts';
import { reduce } from '../runtime/session/state.ts';

import { historyOf, type PastTurn, type Step, turnsOf } from './history.ts';
import type { SessionView } from './views.ts';

const LEFT_ALONE: LeftAlone[] = ['aside', 'asked', 'scope'];

export type Stats = ReturnType<typeof projectStats>;

export function projectStats({ root, ports: { store } }: SessionView) {
  const sessions = sessionsOf(store, root);
  // A session may have moved between projects.
  const each = sessions.map(({ id }) => summarise(historyOf(store, id).filter(({ before }) => before.root === root)));
  const turns = each.flatMap((session) => session.turns);
  const sum = (count: (turn: TurnSummary) => number) => turns.reduce((total, turn) => total + count(turn), 0);
  const starts = each.flatMap(({ since }) => since ?? []);
  return {
    since: starts.length > 0 ? Math.min(...starts) : null,
    sessions: sessions.length,
    turns: turns.length,
    turnsSentBack: sum(({ returns }) => Number(returns > 0)),
    returns: sum(({ returns }) => returns),
    tasksClosed: sum(({ closed }) => closed),
    tasksClosedAfterReturn: sum(({ closedAfterReturn }) => closedAfterReturn),
    tasksClosedOnWord: sum(({ closedOnWord }) => closedOnWord),
    turnsWithUnbackedClaims: sum(({ contradicted }) => Number(contradicted)),
    weakenedTests: each.reduce((total, { weakened }) => total + weakened, 0),
    providerErrors: sum(({ providerFailed }) => Number(providerFailed)),
    doubts: tally(turns.flatMap(({ doubts }) => doubts)),
    leftAlone: tally(turns.flatMap(({ leftAlone }) => leftAlone ?? [])),
    refusals: tally(turns.flatMap(({ refusals }) => refusals)),
    endings: tally(turns.flatMap(({ ending }) => ending ?? [])),
    goals: tally(each.flatMap(({ goals }) => goals)),
  };
}

function summarise(steps: Step[]) {
  const findings = steps.flatMap(({ record }) => (record.type === 'weakened' ? record.findings : []));
  return {
    weakened: new Set(findings.map(({ key }) => key)).size,
    since: steps[0]?.record.at,
    turns: turnsOf(steps).map(summariseTurn),
    goals: fatesOfGoals(steps),
  };
}

type TurnSummary = ReturnType<typeof summariseTurn>;

function summariseTurn({ records, ending }: PastTurn) {
  const firstReturn = records.findIndex(isReturn);
  const decisions = records.filter((record) => record.type === 'decision');
  const doubts = decisions.flatMap((decision) => decision.doubts ?? []);
  return {
    ending,
    doubts: [...new Set(doubts.map(({ kind }) => kind))],
    // An unknown result does not contradict the reply.
    contradicted: doubts.some(({ about, kind }) => about !== undefined && kind !== 'unknown'),
    leftAlone: LEFT_ALONE.find((cause) => cause === decisions.at(-1)?.waiting),
    providerFailed: records.some((record) => record.type === 'cancel' && record.cause === 'provider'),
    closedOnWord: closedByAgent(records).filter(({ onWord }) => onWord).length,
    returns: records.filter(isReturn).length,
    closed: closedByAgent(records).length,
    closedAfterReturn: firstReturn < 0 ? 0 : closedByAgent(records.slice(firstReturn)).length,
    refusals: records.flatMap((record) => (record.type === 'refusal' ? record.code : [])),
  };
}

/** A goal's continuation is not the gate's doing. */
function isReturn(record: SessionRecord): boolean {
  return record.type === 'decision' && record.action === 'continue' && record.outcome !== 'goal';
}

/** A task counts once, and not at all if it was opened again. */
function closedByAgent(records: SessionRecord[]) {
  const tasks = records.filter((record) => record.type === 'task');
  const latest = new Map(tasks.map((task) => [`${task.feature}\n${task.id}`, task]));
  return [...latest.values()].filter(({ state, by }) => state === 'done' && by === 'agent');
}

/** How each goal stood when it was replaced or discarded, or stands now. */
function fatesOfGoals(steps: Step[]): (Goal['state'] | 'discarded')[] {
  const past = steps.flatMap(({ record, before: { goal } }) => {
    const isOver = record.type === 'goal_start' || (record.type === 'goal_clear' && record.confirmed);
    if (!goal || !isOver) return [];
    return goal.state === 'complete' ? goal.state : ('discarded' as const);
  });
  const last = steps.at(-1);
  const current = last && reduce(last.before, last.record).goal;
  return current ? [...past, current.state] : past;
}

/** The commonest first. */
function tally<Code extends string>(codes: Code[]): { code: Code; count: number }[] {
  return [...new Set(codes)]
    .map((code) => ({ code, count: codes.filter((each) => each === code).length }))
    .sort((a, b) => b.count - a.count);
}
