// What the gate tells the user at a turn's end.
import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import { countsOf, countTasks, holdsTurn } from '../project/lists.ts';
import { type GateFacts, type GateOutcome, MAX_RETURNS } from './gate.ts';
import {
  blockedTasks,
  closedTasks,
  describeAmendments,
  describeDoubt,
  describeWarnings,
  fileNameOf,
  openTasks,
  problemOf,
  section,
} from './paragraphs.ts';

export interface NoticeFacts extends GateFacts {
  root: string;
  language: Language;
  /** The turn's last `checking` command, if it failed. */
  failingCheck?: string;
}

export function listsBlocked(outcome: GateOutcome): boolean {
  return ['needs_decision', 'unverified', 'no_progress', 'limit'].includes(outcome);
}

export function gateNotice(outcome: GateOutcome, facts: NoticeFacts): string[] {
  const { turn, lists, doubt, language } = facts;
  const words = oddWords[language].notice;
  const attempt = `${turn.returns + 1}/${MAX_RETURNS}`;
  if (outcome === 'open_tasks') return [words.open_tasks(countTasks(lists, holdsTurn), attempt)];

  const doubted = doubt ? describeDoubt(doubt, language) : '';
  if (outcome === 'recheck') return [words.recheck(attempt), doubted];

  const accountsForTasks = listsBlocked(outcome) || outcome === 'done' || outcome === 'amended';
  return [
    ...lead(outcome, facts),
    listsBlocked(outcome) && outcome !== 'needs_decision' ? section(words.blocked, blockedTasks(lists, language)) : '',
    ...(accountsForTasks ? closedTasks(turn.closed, language) : []),
    describeAmendments(turn.amendments, language),
    doubted,
    accountsForTasks || outcome === 'idle' ? describeWarnings(lists, facts.root, language) : '',
  ].filter(Boolean);
}

function lead(outcome: Exclude<GateOutcome, 'open_tasks' | 'recheck'>, facts: NoticeFacts): string[] {
  const { turn, lists, doubt, root, language, failingCheck } = facts;
  const words = oddWords[language].notice;
  const problems = lists.flatMap((list) => problemOf(list, root, language) ?? []).map(words.unreadable);
  const failing = turn.editedProject && failingCheck && !doubt ? words.failingCheck(failingCheck) : '';

  switch (outcome) {
    case 'cancelled':
    case 'off':
      return [];
    case 'error':
      return [words.error(facts.fault ?? '')];
    case 'idle':
      return [
        ...lists.filter((list) => !list.missing).map((list) => oddWords[language].noTasks(fileNameOf(list, root))),
        failing,
      ];
    case 'unreadable':
    case 'amended':
      return problems;
    case 'needs_decision':
      return [section(words.needs_decision, blockedTasks(lists, language))];
    case 'done': {
      const { open, done, dropped } = countsOf(lists);
      return [words.done(done, dropped, open), failing];
    }
    case 'waiting':
      return [words.waiting(oddWords[language].waitingFor[facts.waiting ?? 'question'])];
    case 'unverified':
      return [words.unverified];
    case 'no_progress':
    case 'limit':
      return [section(words[outcome], openTasks(lists, language))];
  }
}

/** A notice that says nothing new would only nag, unless it is a fault or the turn did some work. */
export function isWorthShowing(outcome: GateOutcome, notice: string[], { turn }: GateFacts): boolean {
  const isFault = outcome === 'error' || outcome === 'unreadable';
  const workedOnIt = turn.editedAnyFile && (outcome !== 'done' || turn.closed.length > 0);
  return isFault || workedOnIt || notice.some((paragraph) => !turn.lastNotice.includes(paragraph));
}
