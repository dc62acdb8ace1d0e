import type { Event, Reply } from './events.ts';
import { handle as handleAnything } from './runtime/handle.ts';
import { disk } from './system/disk.ts';

export type { Event, Outcome, Reply } from './events.ts';

/** Tells odd of one event of a session, and resolves to its reply. It never rejects. */
export function handle(event: Event): Promise<Reply> {
  return handleAnything(event, disk);
}
