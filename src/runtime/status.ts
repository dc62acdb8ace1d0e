// The model behind every view. Reading it changes no session.
import { oddWords } from '../../flows/odd/index.ts';
import { describeReason, minutesOf } from '../goal/describe.ts';
import { AUDIT_TIME_LIMIT_MS, type Goal } from '../goal/model.ts';
import type { Language } from '../language.ts';
import { problemOf, warningsOf } from '../odd/paragraphs.ts';
import type { Phase } from '../odd/phase.ts';
import { allFeatures, distinct } from '../project/features.ts';
import { countsOf, loadList, type TaskList } from '../project/lists.ts';
import { findRoot } from '../project/root.ts';
import { loadSettings } from '../settings/load.ts';
import { heldFeatures } from './features.ts';
import { sessionsOf } from './project-journal.ts';
import { initialState, sessionJournal } from './state.ts';

export type Status = Awaited<ReturnType<typeof statusOf>>;

/** Of the given session, or the project's latest. An unknown session is an empty one. */
export async function statusOf(cwd: string, sessionId?: string) {
  const { root } = findRoot(cwd);
  const { settings } = loadSettings(root, process.env);
  const { language, odd } = settings;
  const id = sessionId ?? sessionsOf(root)[0]?.id;
  const state = id === undefined ? initialState : sessionJournal(id).load().state;

  const held = heldFeatures(state);
  const features = distinct([...(await allFeatures(root, odd.files)), ...held]);
  const lists = (await Promise.all(features.map(loadList))).filter(({ missing }) => !missing);
  const heldLists = lists.filter(({ feature }) => held.some(({ path }) => path === feature.path));
  return {
    enabled: odd.enabled,
    label: odd.enabled ? labelOf(state.phase, heldLists, language) : null,
    features: lists.map((list) => featureStatus(list, root, language)),
    goal: state.goal ? goalStatus(state.goal, language) : null,
  };
}

/** `ODD · implementing (2/5)`. A dropped task counts on neither side. */
export function labelOf(phase: Phase, lists: TaskList[], language: Language): string {
  const { open, done, blocked } = countsOf(lists);
  const total = open + done + blocked;
  return `ODD · ${oddWords[language].phase[phase]}${total > 0 ? ` (${done}/${total})` : ''}`;
}

function featureStatus(list: TaskList, root: string, language: Language) {
  return {
    name: list.feature.name,
    counts: countsOf([list]),
    tasks: list.tasks.map(({ id, text, state, line, optional, reason = null, evidence = null, check = null }) => ({
      ...{ id, text, state, line },
      ...{ optional, reason, evidence, check },
    })),
    warnings: warningsOf(list, root, language),
    error: problemOf(list, root, language) ?? null,
  };
}

function goalStatus(goal: Goal, language: Language) {
  const { state, objective, reason, note = null, auditingSince, continuations, tokens, limits } = goal;
  return {
    state,
    objective,
    reason: reason ? describeReason(reason, language) : null,
    note,
    // A hook that was killed in mid-audit never records its end.
    evaluating: auditingSince !== undefined && Date.now() - auditingSince < AUDIT_TIME_LIMIT_MS,
    continuations,
    minutes: minutesOf(goal),
    tokens,
    limits,
  };
}
