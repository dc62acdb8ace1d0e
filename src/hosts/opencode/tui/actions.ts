import { type Goal, usedUp } from '../../../goal/model.ts';

export type Action = 'start' | 'pause' | 'resume' | 'extend' | 'edit' | 'discard' | 'details' | 'evidence';

/** What the goal dialog offers, the likeliest first. */
export function actionsFor(goal: Goal | undefined): Action[] {
  if (!goal) return ['start'];
  if (goal.state === 'complete') return ['evidence', 'start', 'discard'];
  const next = goal.state === 'active' ? 'pause' : goal.state === 'limited' && usedUp(goal) ? 'extend' : 'resume';
  return [next, 'details', 'edit', 'discard'];
}
