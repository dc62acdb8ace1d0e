import { endingWords } from '../../flows/odd/endings.ts';
import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import type { Outcome } from '../events.ts';
import { countTasks, holdsTurn, isBlocked, progressOf, type TaskList } from '../project/lists.ts';
import type { SessionRecord } from '../records.ts';
import type { Activity } from './activity.ts';

export type Phase = 'idle' | 'exploring' | 'planning' | 'implementing' | 'checking' | 'deciding';

export function reducePhase(phase: Phase, record: SessionRecord): Phase {
  if (record.type === 'tracked') return 'planning';
  if (record.type !== 'call') return phase;
  if (record.name === 'read' || record.kind === 'reading') return 'exploring';
  if (record.name === 'edit') return 'implementing';
  if (record.kind === 'checking') return 'checking';
  if (record.name === 'ask') return 'deciding';
  return phase;
}

/** `ODD · implementing (2/5)` while a turn runs, and afterwards how it ended: `ODD · done (5/5)`. */
export function labelOf(
  { phase, activity }: { phase: Phase; activity: Activity },
  lists: TaskList[],
  language: Language,
): string {
  const { done, total } = progressOf(lists);
  const doing = describeEnding(activity, lists, language) ?? oddWords[language].phase[phase];
  return `ODD · ${doing}${total > 0 ? ` (${done}/${total})` : ''}`;
}

function describeEnding({ ending, asking }: Activity, lists: TaskList[], language: Language): string | undefined {
  const words = endingWords[language];
  if (asking || ['question', 'plan', 'asked'].includes(ending?.waiting ?? '')) return words.waitingForYou;
  if (!ending) return undefined;
  const { outcome, cause = 'user' } = ending;
  if (outcome === 'cancelled') return words.cancelled[cause];

  // The user may have edited the list since.
  const [open, blocked] = [countTasks(lists, holdsTurn), countTasks(lists, isBlocked)];
  const outdated: Partial<Record<Outcome, boolean>> = {
    done: open + blocked > 0,
    needs_decision: blocked === 0,
    no_progress: open === 0,
    limit: open === 0,
  };
  const said: Partial<Record<Outcome, string>> = words.outcome;
  return (!outdated[outcome] && said[outcome]) || oddWords[language].phase.idle;
}
