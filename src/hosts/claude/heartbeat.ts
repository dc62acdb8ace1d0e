// Stop is a command hook, so it runs even when the server that records the tool calls does not.
import { cache } from '../../journal/cache.ts';
import type { Caller } from '../host.ts';

/** The process that last served each session. */
const servers = cache<number>('claude-server');

let lastNoted: Caller | undefined;

/** Once a turn is enough. */
export function noteServing(caller: Caller): void {
  if (caller.session === lastNoted?.session && caller.turn && caller.turn === lastNoted.turn) return;
  lastNoted = caller;
  if (servers.get(caller.session) !== process.pid) servers.set(caller.session, process.pid);
}

export function isServed(session: string): boolean {
  const pid = servers.get(session);
  try {
    return pid !== undefined && process.kill(pid, 0);
  } catch {
    // Gone, or its id now belongs to someone else's process.
    return false;
  }
}
