// Stop is a command hook, so it runs even when the server that records the tool calls does not.
import { cache } from '../../journal/cache.ts';

/** The process that last served each session. */
const servers = cache<number>('claude-server');

export function noteServing(session: string): void {
  if (servers.get(session) !== process.pid) servers.set(session, process.pid);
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
