// Stop is a command hook, so it runs even when the server that records the tool calls does not.
import { cache } from '../../system/cache.ts';

/** The process that last served each session. */
const servers = cache<number>('claude-server');

let lastNoted: string | undefined;

/** Each prompt notes it. A tool call need only if this process has yet to, as after a restart in mid-turn. */
export function noteServing(session: string, atPrompt: boolean): void {
  if (atPrompt || session !== lastNoted) servers.set(session, process.pid);
  lastNoted = session;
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
