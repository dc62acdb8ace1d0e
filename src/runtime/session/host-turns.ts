// Some hosts report no interruption. There, a new turn that finds the last one unended is the only sign of it.

import { lines } from '../../common/text.ts';
import type { Event, Reply } from '../../events.ts';
import { cancelTurn } from './cancel.ts';
import type { Session } from './session.ts';

/** Answers an event within the turn that its host names. */
export async function withinHostTurn(session: Session, event: Event, answer: () => Promise<Reply>): Promise<Reply> {
  const id = event.agent || event.event === 'session_start' ? undefined : event.turn;
  const { hostTurn: last, lastAt } = session.state;
  if (!id || id === last?.id) return answer();

  const paused = last && !last.ended ? cancelTurn(session, 'unended', { at: lastAt }) : undefined;
  const enter = () => session.record({ type: 'host_turn', id });
  // A message opens a turn only if it turns out not to be a command.
  if (event.event !== 'prompt') enter();
  const reply = await answer();
  if (event.event === 'prompt' && !reply.handled) enter();

  const isNews = session.state.goal?.state === 'paused' && !reply.notice?.includes('goal: resume');
  return { ...reply, notice: lines(reply.notice, isNews && paused) };
}
