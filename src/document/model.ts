export type TaskState = 'open' | 'done' | 'blocked' | 'dropped';

/** A shell call, the user's word as the agent took it down, or the user's own tick. */
export type Closer = 'call' | 'user_word' | 'user_tick';

export interface Task {
  /** The handle: unique in its document, and never changed by our writes. */
  id: string;
  /** The id as written, if any. */
  label?: string;
  /** Without the id, the suffixes or comments, and on one line. */
  text: string;
  state: TaskState;
  line: number;
  /** Counts as open, but never holds a turn: by its star, by its heading, or as a finished parent. */
  optional: boolean;
  /** It is optional for this cause alone: it is open, and all its children are done. */
  finishedParent?: true;
  /** Its words keep it for a person, and it has no check. */
  manual: boolean;
  /** Why it is blocked or dropped. */
  reason?: string;
  /** The whole text of a done task's evidence suffix. */
  evidence?: string;
  /** What that evidence rests on. Absent for a bare tick, and for evidence in someone's own words. */
  closedBy?: Closer;
  /** The command that the evidence names. */
  command?: string;
  check?: string;
}

export type Warning = {
  line: number;
  /** Boxes that were surely meant as tasks are not read as such, so the list may be less finished than it looks. */
  hidesBoxes?: true;
} & (
  | { kind: 'unknown_box'; box: string }
  | { kind: 'stray_box' | 'emphasised_box' | 'boxes_in_front_matter' | 'conflict' }
  | { kind: 'unclosed_fence' | 'fence_in_fence' | 'unclosed_comment' }
  | { kind: 'bare_blocked' | 'unquoted_check' | 'misplaced_check' }
  | { kind: UselessCheck | 'second_check'; check: string }
);

export type UselessCheck = 'trivial_check' | 'unfailing_check';

/** Why a document is unreadable. */
export type Problem =
  | { kind: 'too_large' | 'too_many_tasks' | 'too_slow' | 'not_utf8' | 'not_a_file' | 'bad_link' | 'outside_link' }
  | { kind: 'too_deep'; line: number }
  | { kind: 'cannot_read'; cause: string };

/** Plain JSON, so that it can be cached. */
export interface ParsedDocument {
  tasks: Task[];
  warnings: Warning[];
  /** The start of what is under its Objective heading, on one line. */
  objective?: string;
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

/** What the user said, in the agent's words. */
interface UserWord {
  text: string;
  by: 'user';
}

export type StateEdit =
  | { op: 'done'; id: string; evidence: Evidence | UserWord }
  /** The user's own tick. */
  | { op: 'tick'; id: string; note?: string }
  | { op: 'block' | 'reopen' | 'drop'; id: string; reason: string };

export interface AmendEdit {
  op: 'amend';
  id: string;
  reason: string;
  text?: string;
  check?: string;
}

export type Edit = StateEdit | AmendEdit | { op: 'add'; tasks: NewTask[] } | { op: 'log'; text: string };

export type TextField = 'objective' | 'task' | 'check' | 'evidence' | 'reason' | 'note' | 'text';

export type EditRefusal =
  | { kind: 'empty_text' | 'long_text'; field: TextField }
  | { kind: UselessCheck | 'multiline_check'; check: string }
  | { kind: 'unknown_task'; id: string }
  | { kind: 'unreadable' | 'past_limit'; problem: Problem }
  | { kind: 'no_tasks' | 'nothing_to_amend' | 'credential_in_check' | 'misread' };

export type Edited = { ok: true; text: string; document: ParsedDocument } | { ok: false; refusal: EditRefusal };
