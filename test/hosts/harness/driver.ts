import type { Action, Dialect, Model, ToolCall } from './model.ts';
import type { Sandbox } from './sandbox.ts';

/** How to play one real agent. Each host has one, in `test/hosts/<name>/driver.ts`. */
export interface Driver {
  /** As typed after `odd init`. */
  host: string;
  dialect: Dialect;
  /** The shared scenarios that apply to this host, besides those that every host must play. */
  plays: ('subfolder' | 'jobs' | 'pid')[];
  toolCall(action: Action): ToolCall;
  /** Links the pinned program, points it at the model, and switches its updates and telemetry off. Before `odd init`. */
  prepare(sandbox: Sandbox, model: Model): void;
  /** Starts one session, with `sandbox.spawn`. */
  start(sandbox: Sandbox, cwd: string): Promise<Session>;
  /** For a host whose hook reads `transcript_path`: the lines that a recording must keep. */
  keepsLine?(line: string): boolean;
}

interface Session {
  /** Resolves when the host is idle again, after all continuations, an interrupt or an error. */
  prompt(text: string): Promise<void>;
  /** What Esc does. */
  interrupt(): Promise<void> | void;
  /** All that odd has shown the user so far, the answers to commands included. */
  notices(): string[];
}
