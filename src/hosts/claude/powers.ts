import type { HostPowers } from '../../runtime/powers.ts';
import { transcriptsOf } from './transcripts.ts';

export function powersFor(transcript: string | undefined): HostPowers {
  return {
    name: 'claude',
    askModel: async (request, signal) => (await import('./auditor.ts')).askModel(request, signal),
    transcripts: transcript ? transcriptsOf(transcript) : undefined,
  };
}
