// The status as plain data. Its shape is public: `odd status --json` prints it.
import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import { describeReason, minutesOf } from '../goal/describe.ts';
import type { Goal } from '../goal/model.ts';
import type { ShownGoal } from '../goal/standing.ts';
import { problemOf, warningsOf } from '../odd/paragraphs.ts';
import { countsOf, type TaskList } from '../project/lists.ts';
import { heldFeatures } from '../runtime/session/features.ts';
import { sessionJournal, sessionsOf } from '../runtime/session/journals.ts';
import { standingOf } from '../runtime/session/presence.ts';
import { displayCommand } from '../shell/display.ts';

import type { ProjectView, SessionView } from './views.ts';

export type SessionStatus = ReturnType<typeof sessionStatuses>[number];

export function statusOf(view: ProjectView) {
  const { root, language, settings, state, goal, label, lists, strays } = view;
  return {
    enabled: settings.odd.enabled,
    label: settings.odd.enabled ? label : null,
    features: lists.map((list) => featureStatus(list, root, language)),
    warnings: strays.map(oddWords[language].stray),
    turn: turnSoFar(view),
    goal: goalStatus(state.goal, goal, language),
  };
}

/** Null between turns. Under a goal the tokens are the goal's, and 0 where the host reports none. */
export function turnSoFar({ activity: { inTurn, lastCommand, tokens }, state: { goal } }: SessionView) {
  if (!inTurn) return null;
  const { at, command = '', exit = null, checks = [] } = lastCommand ?? {};
  const failed = checks.some(({ result }) => result === 'failed');
  return {
    command: at === undefined ? null : { at, text: displayCommand(command), exit, failed },
    tokens: goal?.state === 'active' ? goal.tokens : tokens,
  };
}

/** The project's sessions, the latest first. */
export function sessionStatuses({ root, language, ports }: SessionView) {
  return sessionsOf(ports.store, root).map(({ id, host = null, lastEvent }) => {
    const { state } = sessionJournal(ports.store, id).load();
    return {
      id,
      host,
      at: Math.round(lastEvent),
      features: heldFeatures(state).map(({ name }) => name),
      goal: goalStatus(state.goal, standingOf(ports, state).goal, language),
    };
  });
}

function featureStatus(list: TaskList, root: string, language: Language) {
  return {
    name: list.feature.name,
    counts: countsOf([list]),
    tasks: list.tasks.map(
      ({ id, text, state, line, optional, manual, reason = null, evidence = null, check = null }) => ({
        ...{ id, text, state, line },
        ...{ optional, manual, reason, evidence, check },
      }),
    ),
    warnings: warningsOf(list, root, language),
    error: problemOf(list, root, language) ?? null,
  };
}

/** `state` is what was recorded, and `standing` what the screens call it now. */
function goalStatus(recorded: Goal | undefined, goal: ShownGoal | undefined, language: Language) {
  if (!recorded || !goal) return null;
  const { objective, reason, note = null, continuations, tokens, limits } = goal;
  return {
    state: recorded.state,
    standing: goal.state,
    objective,
    reason: reason ? describeReason(reason, language) : null,
    note,
    evaluating: goal.evaluating === true,
    continuations,
    minutes: minutesOf(goal),
    tokens,
    limits,
  };
}
