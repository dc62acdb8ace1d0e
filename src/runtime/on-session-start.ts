// What the agent is told when a session starts or a turn begins.
import { oddWords } from '../../flows/odd/gate.ts';
import { oneLine, paragraphs } from '../common/text.ts';
import type { EventOf, Reply } from '../events.ts';
import { briefing } from '../goal/messages.ts';
import { isUnfinished } from '../goal/model.ts';
import { heldFeatures } from './session/features.ts';
import type { Session } from './session/session.ts';
import { adoptSettings, recordStop } from './session/session.ts';

export function onSessionStart(session: Session, { source }: EventOf<'session_start'>): Reply {
  recordStop(session, { type: 'start', source: source ?? 'startup' });
  adoptSettings(session);
  // The first prompt teaches instead. A start pauses the goal, and resuming it brings its briefing.
  if (session.host.needsPromptForContext && source !== 'compact') return {};
  const { goal } = session.state;
  return { context: paragraphs(teach(session), isUnfinished(goal) && briefing(goal, session.language)) };
}

/** The prompt section, unless the agent has it already. */
export function teach(session: Session): string | undefined {
  if (!session.settings.odd.enabled || session.state.taught) return undefined;
  session.record({ type: 'taught' });
  const words = oddWords[session.language];
  const names = heldFeatures(session.state).map(({ name }) => oneLine(name));
  return paragraphs(words.promptSection, names.length > 0 && words.agent.working(names.join(', ')));
}
