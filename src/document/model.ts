export type TaskState = 'open' | 'done' | 'blocked' | 'dropped';

export interface Task {
  /** The handle: unique in its document, and never changed by our writes. */
  id: string;
  /** The id as written, if any. */
  label?: string;
  /** Without the id, the suffixes or comments, and on one line. */
  text: string;
  state: TaskState;
  line: number;
  optional: boolean;
  /** Why it is blocked or dropped. */
  reason?: string;
  /** The whole text of a done task's evidence suffix. */
  evidence?: string;
  /** The command that the evidence names. */
  command?: string;
  check?: string;
}

export type Warning = { line: number } & (
  | { kind: 'unknown_box'; box: string }
  | { kind: 'stray_box' | 'boxes_in_front_matter' | 'unclosed_fence' | 'unclosed_comment' }
  | { kind: 'emphasised_box' | 'unquoted_check' }
  | { kind: 'trivial_check' | 'second_check'; check: string }
);

/** Why a document is unreadable. */
export type Problem =
  | { kind: 'too_large' | 'too_many_tasks' | 'too_slow' | 'not_utf8' | 'not_a_file' | 'bad_link' | 'outside_link' }
  | { kind: 'too_deep'; line: number }
  | { kind: 'cannot_read'; cause: string };

/** Plain JSON, so that it can be cached. */
export interface ParsedDocument {
  tasks: Task[];
  warnings: Warning[];
}

export interface NewTask {
  text: string;
  check?: string;
}

export interface Evidence {
  text: string;
  /** Already shortened, with its secrets hidden. May be empty. */
  command: string;
  /** The call's number, such as `c7`. */
  call: string;
  exit: number | null;
}

export type StateEdit =
  { op: 'done'; id: string; evidence: Evidence } | { op: 'block' | 'reopen' | 'drop'; id: string; reason: string };

export type Edit = StateEdit | { op: 'add'; tasks: NewTask[] } | { op: 'log'; text: string };

export type TextField = 'objective' | 'task' | 'check' | 'evidence' | 'reason' | 'text';

export type EditRefusal =
  | { kind: 'empty_text' | 'long_text'; field: TextField }
  | { kind: 'trivial_check' | 'multiline_check'; check: string }
  | { kind: 'unknown_task'; id: string }
  | { kind: 'unreadable' | 'past_limit'; problem: Problem }
  | { kind: 'no_tasks' | 'misread' };

export type Edited = { ok: true; text: string; document: ParsedDocument } | { ok: false; refusal: EditRefusal };
