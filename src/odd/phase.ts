import { oddWords } from '../../flows/odd/gate.ts';
import type { Language } from '../common/language.ts';
import type { TaskList } from '../project/lists.ts';
import { progressOf } from '../project/lists.ts';
import type { SessionRecord } from '../records.ts';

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

/** `ODD · implementing (2/5)`. */
export function labelOf(phase: Phase, lists: TaskList[], language: Language): string {
  const { done, total } = progressOf(lists);
  return `ODD · ${oddWords[language].phase[phase]}${total > 0 ? ` (${done}/${total})` : ''}`;
}
