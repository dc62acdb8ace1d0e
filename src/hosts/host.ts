// What a host's folder provides. An adapter translates and installs; it decides nothing.

import type { Language } from '../common/language.ts';
import type { Event, Reply } from '../events.ts';
import type { HostCapabilities } from '../ports.ts';
import type { FileEdit } from './install/file-edit.ts';

/** Each role is a file of its own, so that a hook loads nothing but its translator. */
export interface Host {
  /** As typed after `odd init`. */
  name: string;
  title: string;
  /** Its executable, looked up on the PATH. */
  program: string;
  /** For a host that runs `odd hook <name>`. */
  hook?: () => Promise<{ hook: Hook }>;
  /** For a host that runs `odd mcp <name>`. */
  server?: () => Promise<{ server: ToolServer }>;
  setup: () => Promise<{ setup: (place: Place) => Promise<Setup> }>;
  inspect: () => Promise<{ inspect: (cwd: string) => Promise<Inspection> }>;
  headless: () => Promise<{ headless: (run: HeadlessRun) => Launch; readOutput?: (line: string) => Printed }>;
}

/** The runtime's `handle`. */
export type Send = (event: Event, capabilities?: HostCapabilities) => Promise<Reply>;

/** Sends the events that a payload stands for, and returns the host's form of the reply. May throw on a bad payload. */
export type Hook = (payload: unknown, send: Send) => Promise<object | undefined>;

/** Who made a call. */
export type Caller = Pick<Event, 'session' | 'cwd' | 'agent' | 'turn'>;

export interface ToolServer {
  capabilities: HostCapabilities;
  /** MCP does not say who is calling. Returns that, with the input as the agent wrote it; undefined if it is not known. */
  identify: (input: Record<string, unknown>, meta: unknown) => { caller: Caller; input: unknown } | undefined;
  /** The `_meta` of each listed tool. */
  toolMeta?: Record<string, unknown>;
  /** Answers the unlisted tool `HOOK_TOOL`, for a host that can send hook payloads to the running server. */
  hook?: Hook;
}

export type Scope = 'project' | 'global';

/** Where `odd init` was asked to install. */
export interface Place {
  scope: Scope;
  cwd: string;
  /** The project's root, as the flows see it. */
  root: string;
  language: Language;
  /** The absolute paths that start this copy of odd. */
  node: string;
  script: string;
}

export interface Setup {
  /** Installing adds these, and removing takes them out. */
  edits: FileEdit[];
  /** What only the user can do after installing, in their language. */
  steps: string[];
}

export interface Inspection {
  /** Where our hooks are registered. Empty if nowhere. */
  scopes: Scope[];
  /** The files that the registered entries name, which must still exist. */
  paths: string[];
  /** What keeps registered hooks from running, such as missing trust, in the user's language. */
  faults: { problem: string; cure: string }[];
  /** Other loops named in the host's settings. */
  rivals: string[];
  /** The registered hook, with a payload that it must answer on stdout and that changes nothing. */
  probe?: Launch;
}

export interface HeadlessRun {
  prompt: string;
  /** The session to go on with; a new one by default. */
  resume?: string;
  /** The user's own arguments for the host. We grant no permission of our own. */
  args: string[];
}

/** What one line of a headless host's output holds. */
export interface Printed {
  /** For a person to read. */
  text?: string;
  /** The name of a tool that the agent was not allowed to use. */
  refused?: string;
}

export interface Launch {
  argv: string[];
  /** For its stdin. */
  input?: string;
  env?: Record<string, string>;
}
