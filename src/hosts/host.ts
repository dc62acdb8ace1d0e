// What a host's folder provides. An adapter translates and installs; it decides nothing.

import type { Language } from '../common/language.ts';
import type { Event, Reply } from '../events.ts';
import type { HostCapabilities } from '../ports.ts';
import type { FileEdit } from './install/file-edit.ts';
import type { PastSessions } from './past.ts';

/** Each role is a file of its own, so that a hook loads nothing but its translator. */
export interface Host {
  /** As typed after `odd init`. */
  name: string;
  title: string;
  /** Its executable, looked up on the PATH. */
  program: string;
  /** The command that opens a session again for a person, in the folder where it was started. */
  reopen: (session: string) => string[];
  /** For a host that runs `odd hook <name>`. */
  hook?: () => Promise<{ hook: Hook }>;
  /** For a host that shows no `systemMessage`: the line to print before a hook's answer instead. */
  noticeLine?: (notice: string) => object;
  /** How often in a row it lets the agent be sent back, if that can cut a goal short. */
  mostReturns?: number;
  /** For a host that runs `odd mcp <name>`. */
  server?: () => Promise<{ server: ToolServer }>;
  setup: () => Promise<{ setup: Setup }>;
  inspect: () => Promise<{ inspect: (place: Place) => Promise<Inspection> }>;
  /** The personal settings that may hold hooks of release 0.1, which answer before a project's: see twin.ts. */
  olderHooks?: (folder: string) => string[];
  headless: () => Promise<{ headless: (run: HeadlessRun) => Launch; readOutput?: (line: string) => Printed }>;
  /** For `odd audit`. */
  past?: () => Promise<{ past: PastSessions }>;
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

/** For the user in this project, for the user everywhere, or for a team, in files that it commits. */
export type Scope = 'project' | 'global' | 'shared';

/** Where `odd init` was asked to install. */
export interface Place {
  scope: Scope;
  cwd: string;
  /** The project's root, as the flows see it. */
  root: string;
  /** The top of this worktree, and of the repository's main one. Outside git, both are `root`. */
  checkout: string;
  project: string;
  /** The git folder that the worktrees share. */
  gitFolder: string | undefined;
  language: Language;
  platform: NodeJS.Platform;
  /** Holds the starter and the list of setups. */
  dataFolder: string;
  /** The absolute paths that start this copy of odd. */
  node: string;
  script: string;
}

/** What `odd init` writes for a host, and so what `odd doctor` expects. */
export interface Setup {
  /** Our hooks and server: in the user's own settings or, given a folder, in that project's. */
  attach: (place: Place, project?: string) => FileEdit[];
  /** What a personal setup adds for itself alone, since in the user's settings it would show in every project. */
  extras?: (place: Place) => FileEdit[];
  /** What only the user can do after installing, in their language. */
  steps: (place: Place) => string[];
  /** The projects that the host knows of. Release 0.1 kept no list of its setups. */
  knownProjects?: (place: Place) => string[];
}

/** What only the host's own settings can tell, of the setup in `place.scope`. */
export interface Inspection {
  /** What keeps our hooks from running, such as missing trust, in the user's language. */
  faults: { problem: string; cure: string }[];
  /** Other loops named in the host's settings. */
  rivals: string[];
  /** Our hook, with a payload that it must answer on stdout and that changes nothing. */
  probe: Launch;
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
