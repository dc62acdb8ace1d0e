// The last decision and the story of the latest turn. Its shape is public: `odd why --json` prints it.
import { type PastTurn, stepsOf, turnsOf } from './history.ts';
import { explain, storyOf } from './story.ts';
import type { SessionView } from './views.ts';

export type Why = ReturnType<typeof whyOf>;

export function whyOf({ id, language }: SessionView) {
  const turns = id === undefined ? [] : turnsOf(stepsOf(id));
  const turn = turns.at(-1);
  const decision = turns.map(decisionOf).findLast(Boolean);
  return {
    decision: decision ? { ...decision, ...explain(decision, language) } : null,
    running: turn !== undefined && turn.ending === undefined,
    story: storyOf(turn?.records ?? [], language),
  };
}

/** Many hosts report no turn's end after a cancel, so the cancel itself is the decision. */
function decisionOf({ records, ending }: PastTurn) {
  const cancel = ending === 'cancelled' ? records.find(({ type }) => type === 'cancel') : undefined;
  const decision = records.findLast((record) => record.type === 'decision');
  if (cancel && decision?.outcome !== 'cancelled') {
    return { at: cancel.at, action: 'close' as const, outcome: 'cancelled' as const, notice: '' };
  }
  if (!decision) return undefined;
  const { at, action, outcome, notice } = decision;
  return { at, action, outcome, notice: notice.join('\n') };
}
