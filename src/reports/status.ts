// The status as plain data. Its shape is public: `odd status --json` prints it.
import type { Language } from '../common/language.ts';
import { describeReason, minutesOf } from '../goal/describe.ts';
import { type Goal, isEvaluating } from '../goal/model.ts';
import { problemOf, warningsOf } from '../odd/paragraphs.ts';
import { labelOf } from '../odd/phase.ts';
import { countsOf, type TaskList } from '../project/lists.ts';
import { heldFeatures } from '../runtime/session/features.ts';
import { sessionJournal, sessionsOf } from '../runtime/session/journals.ts';
import { disk } from '../system/disk.ts';
import type { ProjectView, SessionView } from './views.ts';

export type SessionStatus = ReturnType<typeof sessionStatuses>[number];

export function statusOf({ root, language, settings, state, lists, held }: ProjectView) {
  return {
    enabled: settings.odd.enabled,
    label: settings.odd.enabled ? labelOf(state.phase, held, language) : null,
    features: lists.map((list) => featureStatus(list, root, language)),
    goal: state.goal ? goalStatus(state.goal, language) : null,
  };
}

/** The project's sessions, the latest first. */
export function sessionStatuses({ root, language }: SessionView) {
  return sessionsOf(disk.store, root).map(({ id, host = null, lastEvent }) => {
    const { state } = sessionJournal(disk.store, id).load();
    return {
      id,
      host,
      at: Math.round(lastEvent),
      features: heldFeatures(state).map(({ name }) => name),
      goal: state.goal ? goalStatus(state.goal, language) : null,
    };
  });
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
  const { state, objective, reason, note = null, continuations, tokens, limits } = goal;
  return {
    state,
    objective,
    reason: reason ? describeReason(reason, language) : null,
    note,
    evaluating: isEvaluating(goal, Date.now()),
    continuations,
    minutes: minutesOf(goal),
    tokens,
    limits,
  };
}
