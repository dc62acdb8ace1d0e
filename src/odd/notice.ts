// What the gate tells the user at a turn's end.
import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import { countsOf, countTasks, holdsTurn } from '../project/lists.ts';
import type { StoredFinding } from '../records.ts';
import { type GateFacts, inScope, MAX_RETURNS, type Verdict } from './gate.ts';
import {
  blockedTasks,
  closedTasks,
  describeAmendments,
  describeDoubts,
  describeFindings,
  describeWarnings,
  fileNameOf,
  openTasks,
  problemOf,
  section,
} from './paragraphs.ts';

export interface NoticeFacts extends GateFacts {
  root: string;
  language: Language;
  /** Weakened tests that the user has not been told of. */
  findings: StoredFinding[];
  /** For a closed task that was to create a file, by its text, that file if it is not there. */
  missingFiles: Map<string, string>;
}

export function listsBlocked({ outcome }: Verdict): boolean {
  return ['needs_decision', 'unverified', 'no_progress', 'limit'].includes(outcome);
}

export function gateNotice(verdict: Verdict, facts: NoticeFacts): string[] {
  const { outcome } = verdict;
  const { turn, lists, language } = facts;
  const words = oddWords[language].notice;
  const attempt = `${turn.returns + 1}/${MAX_RETURNS}`;
  const doubts = describeDoubts(facts.doubts, language);
  if (outcome === 'open_tasks') return [words.open_tasks(countTasks(inScope(lists, turn), holdsTurn), attempt)];
  if (outcome === 'recheck') return [doubts, words.recheck(attempt)];

  const wasLeftAlone = verdict.waiting === 'scope' || verdict.waiting === 'asked';
  const accountsForTasks = listsBlocked(verdict) || outcome === 'done' || outcome === 'amended' || wasLeftAlone;
  return [
    ...lead(verdict, facts),
    listsBlocked(verdict) && outcome !== 'needs_decision' ? section(words.blocked, blockedTasks(lists, language)) : '',
    ...(accountsForTasks ? closedTasks(turn.closed, facts.missingFiles, language) : []),
    describeAmendments(turn.amendments, language),
    doubts,
    describeFindings(facts.findings, language),
    accountsForTasks || outcome === 'idle' ? describeWarnings(lists, facts.root, language) : '',
  ].filter(Boolean);
}

function lead({ outcome, waiting = 'question' }: Verdict, facts: NoticeFacts): string[] {
  const { turn, lists, root, language } = facts;
  const words = oddWords[language].notice;

  switch (outcome) {
    case 'error':
      return [words.error(facts.fault ?? '')];
    case 'idle':
      return lists.filter((list) => !list.missing).map((list) => oddWords[language].noTasks(fileNameOf(list, root)));
    case 'unreadable':
    case 'amended':
      return lists.flatMap((list) => problemOf(list, root, language) ?? []).map(words.unreadable);
    case 'needs_decision':
      return [section(words.needs_decision, blockedTasks(lists, language))];
    case 'done': {
      const { open, done, dropped } = countsOf(lists);
      return turn.closed.length > 0 ? [words.done(Math.max(done, turn.closed.length), dropped, open)] : [];
    }
    case 'waiting':
      if (waiting === 'aside' || waiting === 'asked' || waiting === 'scope') {
        return [words.stillOpen(countTasks(lists, holdsTurn))];
      }
      return [words.waiting(oddWords[language].waitingFor[waiting])];
    case 'unverified':
      return [words.unverified];
    case 'no_progress':
    case 'limit':
      return [section(words[outcome], openTasks(inScope(lists, turn), language))];
    default:
      return [];
  }
}

/** A notice that says nothing new would only nag, unless it is a fault or the turn did some work. */
export function isWorthShowing({ outcome }: Verdict, notice: string[], { turn, doubts }: GateFacts): boolean {
  const isFault = outcome === 'error' || outcome === 'unreadable';
  const isOnlyOfOldList = outcome === 'done' && turn.closed.length + doubts.length === 0;
  return (
    isFault ||
    (turn.editedAnyFile && !isOnlyOfOldList) ||
    notice.some((paragraph) => !turn.lastNotice.includes(paragraph))
  );
}
