// What the runtime needs of the world. `system/disk.ts` and `system/memory.ts` each provide all of it.
import type { EventOf } from './events.ts';

export interface Ports {
  store: Store;
  workspace: Workspace;
  clock: Clock;
  env: Env;
  host: HostCapabilities;
}

export type Env = Record<string, string | undefined>;

export interface Clock {
  /** Epoch milliseconds. */
  now(): number;
  /** Milliseconds on a clock that never jumps. */
  elapsed(): number;
  sleep(milliseconds: number): Promise<void>;
}

/** odd's own state, which is never inside a project. */
export interface Store {
  journal<Entry, State>(kind: JournalKind<Entry, State>, key: string): Journal<Entry, State>;
  /** Every journal of a kind, whose keys are not kept. */
  journals<Entry, State>(kind: JournalKind<Entry, State>): Journal<Entry, State>[];
  /** Values that nothing could work out again. Each is written at once, and a failure to write is thrown. */
  notes<Value>(name: string): Values<Value>;
  /** Values that only save time. Any may be absent, and none outlives the build that stored it. */
  cache<Value>(name: string): Values<Value>;
  /** Runs `work` while no other process holds this file's lock. Rejects after `patience` milliseconds of waiting. */
  withLock<Result>(file: string, work: () => Result | Promise<Result>, patience?: number): Promise<Result>;
  /** Removes what has long been idle. */
  prune(): void;
}

/** JSON values by key. One that is damaged is absent. */
export interface Values<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  delete(key: string): void;
}

export interface JournalKind<Entry, State> {
  area: 'sessions' | 'projects';
  /** `later`: a later release wrote it. */
  read(stored: unknown): Entry | 'later' | 'damaged';
  initial: State;
  /** Pure: no clock, no I/O, and the given state is left as it was. */
  reduce(state: State, entry: Entry): State;
}

/** An append-only list of records, folded into a state. */
export interface Journal<Entry, State> {
  /** Where it is kept, for those who watch it. */
  readonly file: string;
  /** The state after every record so far. Its cost does not grow with the journal. */
  load(): { state: State; damaged: number };
  append(entries: Entry[]): void;
  /** Every record, oldest first. */
  scan(): Entry[];
  /** When it was last appended to; undefined if it has no records. */
  lastWrite(): number | undefined;
}

/** The user's files, their repository and their programs. All paths are absolute. */
export interface Workspace {
  /** The path with its symlinks resolved, as far as they can be: the file itself need not exist. */
  realPath(file: string): string;
  /** Each symlink that opening this path would follow, in order. */
  linksOn(file: string): string[];
  exists(file: string): boolean;
  /** Changes whenever the file does. Null: there is no such file. */
  stamp(file: string): string | null;
  /** Undefined for anything but a regular file. `changed` is also moved by a rename, which `modified` is not. */
  info(file: string): { size: number; modified: number; changed: number } | undefined;
  /** Names a file's content. Null: there is no such file. */
  contentDigest(file: string): string | null;
  /** The text keeps its BOM and its line ends. */
  read(file: string, maxBytes: number): FileRead;
  /** The finished lines of a growing file from a byte offset on, and the offset after the last of them. */
  linesFrom(file: string, offset: number): { lines: string[]; offset: number };
  /** The names in a folder; none if it is not there. */
  list(folder: string): string[];
  glob(root: string, globs: string[]): Promise<string[]>;
  save(file: string, text: string, options?: SaveOptions): 'saved' | 'overtaken';
  /** The user's own settings for odd. */
  userSettingsFile(): string;

  git(): Promise<Git>;
  isRunning(pid: number): boolean;
  /** Resolves to what the program printed, and rejects with the cause if it fails. An abort kills it. */
  run(argv: string[], options: { input: string; cwd: string; env: Env; signal: AbortSignal }): Promise<string>;
  /** To the user's command or, with none, to the desktop. Resolves to the cause if it failed at once. */
  notify(
    notification: { message: string; project: string },
    command: string[] | undefined,
  ): Promise<string | undefined>;
}

export type FileProblem = { kind: 'too_large' | 'not_utf8' | 'not_a_file' } | { kind: 'cannot_read'; cause: string };

export type FileRead<Problem = FileProblem> =
  { kind: 'text'; text: string } | { kind: 'missing' } | { kind: 'unreadable'; problem: Problem };

interface SaveOptions {
  /** The stamp of the text that this one was made from. If the file has changed since, the save is `overtaken`. */
  expected?: string | null;
  /** Runs once the new content is safe in a draft. If it throws, the file stays as it was. */
  whenReady?: (draft: string) => void;
}

/** `repository` is the top folder of a work tree. Paths from git are absolute too, and a failure is `undefined`. */
export interface Git {
  /** The commit that is checked out, and the tracked files that differ from it, in submodules too. */
  status(repository: string): { head: string | null; files: GitChange[] } | undefined;
  /** The files that differ between two commits. Null stands for no commit yet. */
  changesBetween(repository: string, from: string | null, to: string | null): GitChange[] | undefined;
  isIgnored(file: string): boolean;
  isTracked(file: string): boolean | undefined;
  /** Each file's text in a commit; undefined for one that the commit lacks. */
  textsAt(repository: string, commit: string, files: string[]): (string | undefined)[] | undefined;
}

export interface GitChange {
  file: string;
  /** Git did not have the file before. */
  added: boolean;
}

/** What the runtime may need of a host. An adapter passes in those that its host has. */
export interface HostCapabilities {
  /** Recorded with the session. A named host is sent a continuation only once it is due, so `delay_ms` is 0. */
  name?: string;
  /** The host has a `/goal` of its own, so that command is not ours. */
  hasGoalCommand?: boolean;
  /** The host can take context only with a prompt, and not as a session starts. */
  needsPromptForContext?: boolean;
  /** The agent's own process, where it is known. It may come with only some of a session's events. */
  readonly pid?: number;
  askModel?: AskModel;
  /** Ends the running turn. */
  abort?: () => unknown;
  transcripts?: Transcripts;
}

/** The tokens of one model message. `input` leaves out cached tokens, and `output` leaves out reasoning. */
export type Usage = Pick<
  EventOf<'usage'>,
  'id' | 'at' | 'input' | 'output' | 'reasoning' | 'cache_read' | 'cache_write'
>;

/**
 * Asks a small model on the session's own provider, with no tools and no history. Rejects on any failure.
 * `unavailable` is no failure: it says why this session cannot have such a model at all.
 */
export type AskModel = (
  request: { system: string; prompt: string },
  signal: AbortSignal,
) => Promise<{ text: string; usage?: Usage } | { unavailable: string }>;

/** Append-only JSONL files in which a host notes its token usage. The runtime reads only what is new in them. */
export interface Transcripts {
  files: () => string[];
  usageIn: (line: string) => Usage | undefined;
}
