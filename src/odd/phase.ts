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
