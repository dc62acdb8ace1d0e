import type { EventOf } from '../events.ts';

/** The tokens of one model message. `input` leaves out cached tokens, and `output` leaves out reasoning. */
export type Usage = Pick<
  EventOf<'usage'>,
  'id' | 'at' | 'input' | 'output' | 'reasoning' | 'cache_read' | 'cache_write'
>;

/** Asks a small model on the session's own provider, with no tools and no history. Rejects on any failure. */
export type AskModel = (
  request: { system: string; prompt: string },
  signal: AbortSignal,
) => Promise<{ text: string; usage?: Usage }>;

/** Append-only JSONL files in which a host notes its token usage. The runtime reads only what is new in them. */
export interface Transcripts {
  files: () => string[];
  usageIn: (line: string) => Usage | undefined;
}

/** What the runtime may need of a host. An adapter passes in those that its host has. */
export interface HostPowers {
  /** Recorded with the session. A named host is sent a continuation only once it is due, so `delay_ms` is 0. */
  name?: string;
  /** The host has a `/goal` of its own, so that command is not ours. */
  hasGoalCommand?: boolean;
  askModel?: AskModel;
  /** Ends the running turn. */
  abort?: () => unknown;
  transcripts?: Transcripts;
}
