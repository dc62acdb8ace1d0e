import { lines, oneLine, shorten } from '../../common/text.ts';
import { describeNextSteps, describeState } from '../../goal/describe.ts';
import type { RecordOf } from '../../records.ts';
import type { Session } from './session.ts';

const MAX_DETAIL_LENGTH = 200;

/** Ends the turn for good. Returns the notice that is due if that paused a goal. */
export function cancelTurn(
  session: Session,
  cause: RecordOf<'cancel'>['cause'],
  { detail, at }: { detail?: string | null; at?: number } = {},
): string | undefined {
  const wasActive = session.state.goal?.state === 'active';
  session.record({
    type: 'cancel',
    cause,
    at,
    detail: detail ? shorten(oneLine(detail), MAX_DETAIL_LENGTH) : undefined,
  });
  return wasActive ? pausedNotice(session) : undefined;
}

export function pausedNotice({ state: { goal }, language }: Session): string | undefined {
  return goal?.state === 'paused' ? lines(describeState(goal, language), describeNextSteps(goal, language)) : undefined;
}
