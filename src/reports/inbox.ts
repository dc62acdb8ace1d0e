// What every session on this machine has to say, those that need the user first.
import { inboxWords } from '../../flows/cli/inbox.ts';
import { goalWords } from '../../flows/goal/goal.ts';
import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import { oneLine, shorten } from '../common/text.ts';
import { describeReason, describeState, describeUsageBriefly } from '../goal/describe.ts';
import { MINUTE } from '../goal/model.ts';
import { isUsersDoing, type ShownGoal } from '../goal/standing.ts';
import { awaitsWork } from '../odd/activity.ts';
import { isAside } from '../odd/gate.ts';
import type { Ports } from '../ports.ts';
import { heldFeatures } from '../runtime/session/features.ts';
import { projectJournals, sessionJournal } from '../runtime/session/journals.ts';
import { type Standing, standingOf } from '../runtime/session/presence.ts';
import type { SessionState } from '../runtime/session/state.ts';

const WEEK = 7 * 24 * 60 * 60 * 1000;
const OBJECTIVE_SHOWN = 200;

export const INBOX_STATES = ['needs_you', 'stopped', 'working', 'finished'] as const;
export type InboxState = (typeof INBOX_STATES)[number];

interface News {
  state: InboxState;
  headline: string;
  /** A line each: the blocked tasks, the doubts, the auditor's note. */
  details: string[];
  /** What to type once the session is open again. */
  next?: string;
}

export interface InboxRow extends News {
  id: string;
  host?: string;
  project: string;
  /** Where its agent was started. */
  folder: string;
  at: number;
  /** The goal's objective, or the names of its lists. */
  about: string;
}

/** `unreadable` counts the journals that could not be opened. */
export function inboxOf(ports: Ports, language: Language): { rows: InboxRow[]; unreadable: number } {
  const { workspace, clock } = ports;
  const { sessions, unreadable } = recentSessions(ports);
  const projects = new Set(
    [...new Set(sessions.map(({ summary }) => summary.root))].filter((root) => root && workspace.exists(root)),
  );

  const rows = sessions.flatMap(({ id, host, run, summary }): InboxRow[] => {
    const { root, activity, features } = summary;
    if (!root || !projects.has(root) || clock.now() - activity.heardAt > WEEK) return [];
    const standing = standingOf(ports, summary);
    const ofGoal = standing.goal && newsOfGoal(standing.goal, standing, run !== undefined, language);
    const ofTurn = newsOfTurn(summary, standing, language);
    const news = INBOX_STATES.map((state) => [ofGoal, ofTurn].find((each) => each?.state === state)).find(Boolean);
    if (!news) return [];
    const about = (news === ofGoal && standing.goal?.objective) || features.join(', ');
    const folder =
      activity.folder && activity.folder !== root && workspace.exists(activity.folder) ? activity.folder : root;
    return [{ ...news, id, host, project: root, folder, at: activity.heardAt, about: oneLine(about) }];
  });
  const rank = ({ state }: InboxRow) => INBOX_STATES.indexOf(state);
  return { rows: rows.sort((a, b) => rank(a) - rank(b) || b.at - a.at), unreadable };
}

function newsOfGoal(
  goal: ShownGoal,
  { activity: { ending }, now }: Standing,
  isRun: boolean,
  language: Language,
): News | undefined {
  const words = goalWords[language];
  const { next } = inboxWords[language];

  const remarks = ending?.outcome.startsWith('goal_') ? noticeLines(ending.notice) : [];
  const note = goal.note && goal.note !== goal.reason?.detail ? [words.note(goal.note)] : [];
  const news = (state: InboxState, details: string[], command?: string): News => ({
    state,
    headline: describeState(goal, language),
    details,
    next: command,
  });

  switch (goal.state) {
    case 'blocked':
      return news('needs_you', [...remarks, ...note], next.answer);
    case 'limited':
      return news('needs_you', [...remarks, ...note], next.extend);
    case 'paused': {
      // In an unattended run, a cancel with a reason is a tool that the host refused by itself.
      const wasRefused = isRun && goal.reason?.detail !== undefined;
      return isUsersDoing(goal.reason) && !wasRefused
        ? undefined
        : news('needs_you', [...remarks, ...note], next.resume);
    }
    case 'waiting':
      return news('needs_you', []);
    case 'stopped':
      return news('stopped', note, next.resume);
    case 'retrying':
      return news('working', [
        inboxWords[language].nextTry(Math.max(1, Math.ceil(((goal.retryAt ?? now) - now) / MINUTE))),
      ]);
    case 'active':
      return { ...news('working', note), headline: words.headline(words.state.active, describeUsageBriefly(goal)) };
    case 'complete': {
      if (ending?.outcome !== 'goal_complete') return undefined;
      const finished = news('finished', [words.summary(oneLine(goal.completion?.summary ?? '')), ...remarks]);
      return goal.unaudited ? { ...finished, headline: words.completeUnaudited } : finished;
    }
  }
}

const STOPPED_SHORT = ['unverified', 'amended', 'no_progress', 'limit'];

function newsOfTurn(summary: Summary, { activity, isSilent }: Standing, language: Language): News | undefined {
  const words = inboxWords[language];
  const { ending, asking, inTurn } = activity;
  const saying = (state: InboxState, headline: string): News => ({ state, headline, details: [] });
  const asNoticeSaid = (state: InboxState): News => {
    const [lead = '', ...rest] = ending?.notice ?? [];
    // A notice ends with its reservations. Of finished work, they are what the few lines of a row must show.
    const [headline = '', ...details] = noticeLines([lead, ...(state === 'finished' ? rest.toReversed() : rest)]);
    return { state, headline, details };
  };

  if (asking?.kind || (asking && !summary.goal)) {
    const reason = describeReason({ kind: `awaits_${asking.kind ?? 'user'}`, detail: asking.reason }, language);
    return saying('needs_you', words.waiting(reason));
  }
  if (inTurn || awaitsWork(activity)) {
    return summary.features.length > 0 && !isSilent
      ? saying('working', words.working(oddWords[language].phase[summary.phase]))
      : undefined;
  }
  if (ending?.outcome === 'needs_decision') return asNoticeSaid('needs_you');
  if (ending?.waiting === 'question' || ending?.waiting === 'asked') {
    return {
      ...saying('needs_you', words.asked),
      details: summary.goal?.state === 'active' ? [] : noticeLines(ending.notice),
    };
  }
  if (STOPPED_SHORT.includes(ending?.outcome ?? '') && !summary.wasAside) return asNoticeSaid('stopped');
  return ending?.outcome === 'done' && summary.closedTasks ? asNoticeSaid('finished') : undefined;
}

function noticeLines(notice: string[]): string[] {
  return notice.flatMap((paragraph) => paragraph.split('\n').map(oneLine)).filter(Boolean);
}

type Summary = ReturnType<typeof summaryOf>;

/** All that a row needs of a session, and nothing that depends on the time or the language. */
function summaryOf(state: SessionState) {
  const { root, phase, activity, goal, turn } = state;
  const bulk = { calls: [], earlierCalls: [], features: [], amendments: [], earlierFindings: [] };
  // A goal's closing notice opens with the goal itself, which the row says in its own way.
  const ending = activity.ending?.outcome.startsWith('goal_')
    ? { ...activity.ending, notice: activity.ending.notice.slice(1) }
    : activity.ending;
  return {
    root,
    phase,
    activity: { ...activity, ending, lastCommand: undefined },
    goal: goal && { ...goal, ...bulk, objective: shorten(goal.objective, OBJECTIVE_SHOWN) },
    features: heldFeatures(state).map(({ name }) => name),
    // An earlier release did not record what a message asked for, but a turn that was sent back was no aside.
    wasAside: isAside(turn) && turn.returns === 0,
    closedTasks: turn.closed.length > 0,
  };
}

interface Kept {
  file: string;
  stamp: string | null;
  /** Absent if the session had been idle for too long to be listed. */
  summary?: Summary;
}

/** Folding a thousand journals takes too long for every look, so their summaries are kept until they grow. */
function recentSessions({ store, workspace, clock }: Ports) {
  const cache = store.cache<[id: string, Kept][]>('inbox');
  const before = new Map(cache.get(''));
  let unreadable = 0;

  function unlessUnreadable<Item>(read: () => Item[]): Item[] {
    try {
      return read();
    } catch {
      unreadable++;
      return [];
    }
  }

  function lookAt(id: string): Kept {
    const known = before.get(id);
    if (known?.stamp && known.stamp === workspace.stamp(known.file)) return known;
    const { file, lastWrite, load } = sessionJournal(store, id);
    const stamp = workspace.stamp(file);
    return { file, stamp, summary: clock.now() - (lastWrite() ?? 0) > WEEK ? undefined : summaryOf(load().state) };
  }

  // A session that moved into a worktree is in the journals of both projects.
  const listed = projectJournals(store).flatMap((journal) => unlessUnreadable(() => journal.load().state.sessions));
  const sessions = [...new Map(listed.map((each) => [each.id, each])).values()].flatMap(({ id, host, run }) =>
    unlessUnreadable(() => [{ id, host, run, kept: lookAt(id) }]),
  );
  const stored = sessions.filter(({ kept }) => kept.stamp !== null);
  if (stored.some(({ id, kept }) => kept !== before.get(id)))
    cache.set(
      '',
      stored.map(({ id, kept }) => [id, kept]),
    );
  return {
    sessions: sessions.flatMap(({ kept: { summary }, ...each }) => (summary ? { ...each, summary } : [])),
    unreadable,
  };
}
