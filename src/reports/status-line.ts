// The status on one line. Hosts ask for it many times a turn, so it reads only the session's own documents.

import { viewsWords } from '../../flows/cli/views.ts';
import { goalWords } from '../../flows/goal/goal.ts';
import type { Language } from '../common/language.ts';
import type { ShownGoal } from '../goal/standing.ts';
import { labelOf } from '../odd/phase.ts';
import { countTasks, isBlocked, loadList } from '../project/lists.ts';
import { heldFeatures } from '../runtime/session/features.ts';

import type { SessionView } from './views.ts';

/** `ODD · planning (1/3) · 1 blocked · goal active (2/10)`. A flow that is off says nothing. */
export async function statusLine(view: SessionView): Promise<string> {
  const { settings, fault, language, state, activity, marked, ports } = view;
  const words = viewsWords[language];
  const goal = settings.goal.enabled && view.goal ? describeBriefly(view.goal, language) : '';
  if (!settings.odd.enabled) return goal;
  if (fault) return words.statusline.fault;
  if (!marked && state.root === undefined) return words.statusline.noProject;

  const lists = await Promise.all(heldFeatures(state).map((feature) => loadList(ports, feature)));
  const blocked = countTasks(lists, isBlocked);
  const unreadable = lists.filter(({ problem }) => problem).length;
  const parts = [
    labelOf({ phase: state.phase, activity }, lists, language),
    blocked > 0 && words.blocked(blocked),
    unreadable > 0 && words.statusline.unreadable(unreadable),
    goal,
  ];
  return parts.filter(Boolean).join(' · ');
}

function describeBriefly(goal: ShownGoal, language: Language): string {
  const words = viewsWords[language];
  const state = words.statusline.goal(goalWords[language].state[goal.state]);
  if (goal.state !== 'active') return state;
  const evaluating = goal.evaluating ? ` · ${words.evaluating}` : '';
  return `${state} (${goal.continuations}/${goal.limits.continuations})${evaluating}`;
}
