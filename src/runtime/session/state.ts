// A session's state: a pure fold over its records. It holds the current turn and goal, never all calls.

import type { CheckState } from '../../evidence/checks.ts';
import { initialChecks, reduceChecks } from '../../evidence/checks.ts';
import { type Goal, isUnfinished } from '../../goal/model.ts';
import { reduceGoal } from '../../goal/state.ts';
import { afterReport, type Report } from '../../goal/tokens.ts';
import { type ActiveLists, noActiveLists, reduceActiveLists } from '../../odd/active-lists.ts';
import { type Activity, noActivity, reduceActivity } from '../../odd/activity.ts';
import { type Phase, reducePhase } from '../../odd/phase.ts';
import { initialTurn, reduceTurn, type Turn } from '../../odd/turn.ts';
import type { WeakenedState } from '../../odd/weakened.ts';
import { noWeakened, reduceWeakened } from '../../odd/weakened.ts';
import type { RecordOf, SessionRecord } from '../../records.ts';

const REMEMBERED_FILES = 500;

export interface SessionState {
  /** Counts the records that make a decision in progress out of date. */
  revision: number;
  /** Counts those of them after which that turn's end is no longer ours to decide. */
  interruptions: number;
  lastDecision?: string;
  lastAt: number;
  hostTurn?: { id: string; ended: boolean };

  root?: string;
  configuration?: RecordOf<'settings'>;
  taught: boolean;
  damageTold: number;
  /** How each file looked when it was last compared, by path. */
  documents: Record<string, RecordOf<'document_seen'>>;
  settingsFiles: Record<string, RecordOf<'settings_seen'>>;
  /** The project files that its edit tools wrote, which are watched whether or not git tracks them. */
  written: string[];
  transcripts: Record<string, number>;
  reports: Report[];

  phase: Phase;
  activity: Activity;
  activeLists: ActiveLists;
  turn: Turn;
  checks: CheckState;
  /** The same for a goal's completion, which may outlive the turn that declared it. */
  checksOnCompletion?: CheckState;
  weakened: WeakenedState;
  goal?: Goal;
}

export const initialState: SessionState = {
  revision: 0,
  interruptions: 0,
  lastAt: 0,
  taught: false,
  damageTold: 0,
  documents: {},
  settingsFiles: {},
  written: [],
  transcripts: {},
  reports: [],
  phase: 'idle',
  activity: noActivity,
  activeLists: noActiveLists,
  turn: initialTurn,
  checks: initialChecks,
  weakened: noWeakened,
};

// Stored decisions name the revision that they saw, so these lists are part of the format.
type RecordTypes = SessionRecord['type'][];
const INTERRUPTIONS: RecordTypes = ['prompt', 'cancel', 'decision'];
const GOAL_CHANGES: RecordTypes = [
  'goal_start',
  'goal_edit',
  'goal_limits',
  'goal_pause',
  'goal_resume',
  'goal_clear',
  'goal_claim',
  'goal_block',
];

export function isOvertaken(state: SessionState, record: SessionRecord): boolean {
  return record.type === 'decision' && record.revision < state.revision;
}

export function reduce(state: SessionState, record: SessionRecord): SessionState {
  if (isOvertaken(state, record)) return state;
  if (record.type === 'usage') {
    const { reports, added } = afterReport(state.reports, record);
    return { ...state, reports, activity: reduceActivity(state.activity, added), goal: reduceGoal(state.goal, added) };
  }
  const isRestart = record.type === 'start' && record.source !== 'compact';
  const interrupts = isRestart || INTERRUPTIONS.includes(record.type);
  const outdates = interrupts || GOAL_CHANGES.includes(record.type);
  // A decision may have seen a record that has since been damaged, and then the count catches up with it.
  const revision = record.type === 'decision' ? record.revision : state.revision;
  const goal = reduceGoal(state.goal, record);
  return {
    ...state,
    ...bookkeeping(state, record),
    revision: revision + Number(outdates),
    interruptions: state.interruptions + Number(interrupts),
    phase: reducePhase(state.phase, record),
    activity: reduceActivity(state.activity, record),
    activeLists: reduceActiveLists(state.activeLists, record),
    turn: reduceTurn(state.turn, record),
    checks: reduceChecks(state.checks, record),
    weakened: reduceWeakened(state.weakened, record),
    checksOnCompletion: isUnfinished(goal) && goal.completion ? acrossTurns(state, record) : undefined,
    goal,
  };
}

function acrossTurns({ checks, checksOnCompletion = checks }: SessionState, record: SessionRecord): CheckState {
  if (record.type === 'prompt') return checksOnCompletion;
  return reduceChecks(record.type === 'goal_claim' ? checks : checksOnCompletion, record);
}

function bookkeeping(state: SessionState, record: SessionRecord): Partial<SessionState> {
  const endedTurn = state.hostTurn && { ...state.hostTurn, ended: true };
  switch (record.type) {
    case 'place':
      return { root: record.root, documents: {}, settingsFiles: {} };
    case 'settings':
      return { configuration: record };
    case 'start':
      return record.source === 'compact' ? { taught: false } : { taught: false, hostTurn: endedTurn };
    case 'taught':
      return { taught: true };
    case 'damage_told':
      return { damageTold: record.count };
    case 'document_seen': {
      const { path } = record.feature;
      return {
        documents: {
          ...state.documents,
          [path]: { ...record, states: record.states ?? state.documents[path]?.states },
        },
      };
    }
    case 'settings_seen':
      return { settingsFiles: { ...state.settingsFiles, [record.path]: record } };
    case 'transcripts_read':
      return { transcripts: { ...state.transcripts, ...record.offsets } };
    case 'host_turn':
      return { hostTurn: { id: record.id, ended: false }, lastAt: record.at };
    case 'cancel':
      return { hostTurn: endedTurn };
    case 'decision':
      return {
        lastDecision: record.id,
        lastAt: record.at,
        hostTurn: record.action === 'close' ? endedTurn : state.hostTurn,
      };
    case 'call': {
      const paths = record.name === 'edit' && record.changed?.length ? (record.paths ?? []) : [];
      const written =
        paths.length > 0 ? [...new Set([...state.written, ...paths])].slice(-REMEMBERED_FILES) : state.written;
      return { lastAt: record.at, written };
    }
    case 'prompt':
    case 'tracked':
    case 'wait':
      return { lastAt: record.at };
    default:
      return {};
  }
}
