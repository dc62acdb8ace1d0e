// The status as plain data. Its shape is public: `odd status --json` prints it.
import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import { describeReason, minutesOf } from '../goal/describe.ts';
import { type Goal, isEvaluating } from '../goal/model.ts';
import { problemOf, warningsOf } from '../odd/paragraphs.ts';
import type { Phase } from '../odd/phase.ts';
import { countsOf, progressOf, type TaskList } from '../project/lists.ts';
import { heldFeatures } from '../runtime/session/features.ts';
import { sessionsOf } from '../runtime/session/project-journal.ts';
import { sessionJournal } from '../runtime/session/state.ts';
import type { Scene, Survey } from './survey.ts';

export type SessionStatus = ReturnType<typeof sessionStatuses>[number];

export function statusOf({ root, language, settings, state, lists, held }: Survey) {
  return {
    enabled: settings.odd.enabled,
    label: settings.odd.enabled ? labelOf(state.phase, held, language) : null,
    features: lists.map((list) => featureStatus(list, root, language)),
    goal: state.goal ? goalStatus(state.goal, language) : null,
  };
}

/** The project's sessions, the latest first. */
export function sessionStatuses({ root, language }: Scene) {
  return sessionsOf(root).map(({ id, host = null, lastEvent }) => {
    const { state } = sessionJournal(id).load();
    return {
      id,
      host,
      at: Math.round(lastEvent),
      features: heldFeatures(state).map(({ name }) => name),
      goal: state.goal ? goalStatus(state.goal, language) : null,
    };
  });
}

/** `ODD · implementing (2/5)`. */
export function labelOf(phase: Phase, lists: TaskList[], language: Language): string {
  const { done, total } = progressOf(lists);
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
