import type { Goal } from '../goal/model.ts';

/** A symbol says without colour what its tone says with it. */
export const MARKS = {
  open: ['○', 'working'],
  active: ['●', 'working'],
  returned: ['↻', 'working'],
  done: ['✓', 'good'],
  failed: ['✗', 'bad'],
  blocked: ['!', 'bad'],
  limited: ['■', 'bad'],
  paused: ['‖', 'warning'],
  warning: ['▲', 'warning'],
  dropped: ['–', 'quiet'],
  plain: ['·', 'quiet'],
  next: ['→', 'quiet'],
} as const satisfies Record<string, [symbol: string, tone: string]>;
export type Mark = keyof typeof MARKS;

export const GOAL_MARKS = {
  active: 'active',
  paused: 'paused',
  blocked: 'blocked',
  limited: 'limited',
  complete: 'done',
} as const satisfies Record<Goal['state'], Mark>;
