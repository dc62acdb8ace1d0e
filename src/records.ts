// What a session's journal stores. Users keep these files across releases: add optional fields, and change nothing.
import * as z from 'zod/mini';
import type { Union } from './common/tagged-union.ts';
import { type Parsed, taggedUnion } from './common/tagged-union.ts';
import { OUTCOMES } from './events.ts';
import { settingsSchema } from './settings/schema.ts';

const text = z.string();
const maybeText = z.optional(text);
const texts = z.array(text);
const number = z.number();
const flag = z.optional(z.boolean());
/** For a field with choices: one that a later release added must not cost the whole record. */
const maybe = <Schema extends z.ZodMiniType>(schema: Schema) => z.optional(z.catch(z.optional(schema), undefined));

const feature = z.object({ name: text, path: text });
const taskState = z.enum(['open', 'done', 'blocked', 'dropped']);
const limits = z.object({ continuations: number, minutes: number, tokens: number });
export const citation = z.object({ text: maybeText, call_id: maybeText, command: maybeText });

const testCounts = z.object({ passed: number, failed: number, skipped: number });

/** One checking command of a line, and how it went. Its text and its folder tell it from other commands. */
const check = z.object({
  kinds: z.array(z.enum(['tests', 'build', 'lint', 'types'])),
  text,
  folder: text,
  result: z.enum(['passed', 'failed', 'no_tests', 'unknown']),
  tests: z.optional(testCounts),
  /** It has a leading `!`. */
  negated: flag,
});
const checks = maybe(z.array(check));

/** An accepted citation. `shown` is the command as people may see it, with its secrets hidden. */
const proof = z.object({ call: text, command: text, cwd: text, shown: text, checking: z.boolean(), checks });

/** A test that gave way, in the user's language. `key` stays the same while its lines move. */
const finding = z.object({ key: text, text });

const amendment = z.object({
  kind: z.enum([
    'removed',
    'dropped',
    'optional',
    'blocked',
    'check',
    'deleted',
    'broken',
    'settings',
    'released',
    'unjudged',
  ]),
  /** The feature's name, or the settings file. */
  where: text,
  task: maybeText,
  /** The reason for a drop, or the check as it was. */
  detail: maybeText,
  /** The text or the check as it is now, and why. */
  now: maybeText,
  reason: maybeText,
  /** Git did it, and may yet undo it, as after a `stash`. A later record that is `undone` takes it back. */
  byGit: flag,
  undone: flag,
});

const CANCEL_CAUSES = ['user', 'provider', 'unended'] as const;

/** Why a goal is not active. */
const goalReason = z.object({
  kind: z.enum([
    ...CANCEL_CAUSES,
    ...(['restart', 'fault', 'off', 'rival', 'run', 'auditor_failed', 'no_progress', 'unasked'] as const),
    ...(['declared', 'tasks_blocked', 'auditor_blocked', 'amended', 'unreadable'] as const),
    ...(['continuations', 'minutes', 'tokens'] as const),
  ]),
  detail: maybeText,
});

const audit = z.object({ verdict: z.enum(['continue', 'complete', 'blocked', 'failed', 'absent']), note: text });

export const recordSchema = taggedUnion(
  'type',
  { at: number },
  {
    // The session
    /** `folder` is the agent's own. `moved` has the new path of each task list that the session followed into another worktree. */
    place: () => ({ root: text, folder: maybeText, moved: z.optional(z.record(text, text)) }),
    settings: () => ({ settings: settingsSchema, warnings: texts, fault: maybeText }),
    start: () => ({ source: text }),
    agent_process: () => ({ pid: number }),
    host_turn: () => ({ id: text }),
    /** What the message asked for. Its words are never stored. */
    prompt: () => ({
      /** It asks for work on the list. */
      asks: flag,
      /** Only these tasks, or only so many of the next. */
      scope: z.optional(z.union([texts, number])),
      /** Not these. */
      excluded: z.optional(texts),
      planOnly: flag,
      wantsTestsToPass: flag,
      asksForGoal: flag,
      /** It says something that a task can be closed on, and these are the tasks that it names. */
      reports: flag,
      mentions: z.optional(texts),
    }),
    /** The last return never reached the agent. */
    undelivered: () => ({}),
    command: () => ({}),
    cancel: () => ({ cause: z.enum(CANCEL_CAUSES), detail: maybeText }),
    wait: () => ({ kind: maybe(z.enum(['question', 'permission'])), reason: maybeText, agent: maybeText }),
    taught: () => ({}),
    damage_told: () => ({ count: number }),
    /** `states` has a letter for each task, from which a tick can be told if the baseline is lost. */
    document_seen: () => ({ feature, stamp: z.nullable(text), states: maybeText }),
    settings_seen: () => ({ path: text, stamp: z.nullable(text), flows: text }),
    transcripts_read: () => ({ offsets: z.record(text, number) }),

    // The ledger
    call: () => ({
      name: text,
      id: maybeText,
      agent: maybeText,
      cwd: text,
      /** With no credential and no here-document. `key` is given if the command has redirections or filters after it. */
      command: maybeText,
      key: maybeText,
      shell: maybeText,
      kind: maybe(z.enum(['checking', 'reading', 'trivial', 'other'])),
      negated: flag,
      checks,
      /** The line's status is none of its checks'. */
      hidesStatus: flag,
      /** It has no `exit`, but it ended, and its output gave each check's result. */
      endedByOutput: flag,
      /** It ran something that could try the work out. */
      works: flag,
      /** A job that is a server or a watcher, and one that has printed something while it ran. */
      endless: flag,
      printed: flag,
      exit: z.optional(number),
      job: maybeText,
      paths: z.optional(texts),
      /** The project files that it changed, from the root. */
      changed: z.optional(texts),
      /** It changed them after its checks. */
      changedLast: flag,
      /** The files that it changed which are no project files, and the project files that git brought in. */
      otherChanged: z.optional(texts),
      brought: z.optional(texts),
      /** Git failed, so it may have changed more. */
      unseen: flag,
      digest: maybeText,
    }),
    usage: () => ({ id: maybeText, tokens: number, cacheReads: number }),

    /** The commit with which test files are compared from now on. */
    base: () => ({ commit: z.nullable(text) }),
    /** The findings in the test files as they now stand, or one more from a command's counts. */
    weakened: () => ({ findings: z.array(finding), ofCounts: flag }),

    // Features and their tasks
    /** `added` has the tasks that the agent added or reworded, and `created` says that it made the list. */
    tracked: () => ({ feature: maybeText, added: z.optional(texts), created: flag }),
    read: () => ({ feature }),
    take: () => ({ feature, how: z.enum(['wrote', 'named', 'read', 'chosen', 'unasked']) }),
    release: () => ({ paths: texts, declined: flag }),
    task: () => ({
      feature: text,
      id: text,
      text,
      state: taskState,
      was: maybe(taskState),
      by: z.enum(['agent', 'user']),
      /** The agent closed it on the user's word. */
      onWord: flag,
      proof: z.optional(proof),
      hasCheck: flag,
    }),
    amendment: () => ({ amendment }),
    refusal: () => ({ code: text, task: maybeText, command: maybeText }),

    // The goal
    /** `earlierFindings` has the keys of the weakened tests that the user knew of before it. */
    goal_start: () => ({
      objective: text,
      limits,
      features: z.array(feature),
      byAgent: flag,
      earlierFindings: z.optional(texts),
    }),
    goal_edit: () => ({ objective: text }),
    goal_limits: () => ({ limits }),
    /** `until`: `odd run` is waiting for the provider, and will resume the goal then. */
    goal_pause: () => ({ reason: goalReason, until: z.optional(number) }),
    goal_resume: () => ({}),
    goal_clear: () => ({ confirmed: z.boolean() }),
    goal_claim: () => ({ summary: text, evidence: z.array(z.object({ citation, proof })) }),
    goal_block: () => ({ reason: text }),
    goal_audit: () => ({}),
    /** The agent was told that it has passed a ceiling. */
    goal_wrap_up: () => ({}),

    decision: () => ({
      id: text,
      /** The revision that it saw. The fold ignores a decision that something else overtook. */
      revision: number,
      action: z.enum(['close', 'continue']),
      outcome: z.enum(OUTCOMES),
      /** What the host waits for; or `aside`, `asked` or `scope`, if the turn was left alone for that. */
      waiting: maybeText,
      attempt: z.optional(number),
      delay: z.optional(number),
      /** The notice in paragraphs, whether or not it was new enough to be shown. */
      notice: texts,
      /** A digest of the open tasks, which now count as returned. */
      list: maybeText,
      /** The reply offered to go on, so that a bare yes is a go-ahead. */
      offered: flag,
      /** Where the record fell short. `about` is what the reply claimed, if it did, and `text` what the record shows. */
      doubts: z.optional(z.array(z.object({ kind: text, about: maybeText, weight: text, text }))),
      /** The keys of the weakened tests that the notice names. */
      toldWeakened: z.optional(texts),
      listsBlocked: flag,
      /** The notice has nothing of the amendments, which are therefore still to be told. */
      omitsAmendments: flag,
      reason: maybe(goalReason),
      audit: maybe(audit),
    }),
  },
);

export type SessionRecord = Parsed<typeof recordSchema>;
export type RecordOf<Type extends SessionRecord['type']> = Extract<SessionRecord, { type: Type }>;

type Undated<Dated> = Dated extends unknown ? Omit<Dated, 'at'> & { at?: number } : never;
/** A record before it is appended, which dates it. */
export type NewRecord = Undated<SessionRecord>;

export type Feature = z.infer<typeof feature>;
export type Limits = z.infer<typeof limits>;
export type Citation = z.infer<typeof citation>;
export type CheckRecord = z.infer<typeof check>;
export type CheckKind = CheckRecord['kinds'][number];
export type TestCounts = z.infer<typeof testCounts>;
export type StoredFinding = z.infer<typeof finding>;
export type Proof = z.infer<typeof proof>;
export type Amendment = z.infer<typeof amendment>;
export type GoalReason = z.infer<typeof goalReason>;
export type Audit = z.infer<typeof audit>;

/** A later release may add a type of record, or a value to a list of choices. Any other misfit is damage. */
export function readStored<Entry>(schema: Union<Entry>, stored: unknown): Entry | 'later' | 'damaged' {
  const parsed = schema.safeParse(stored);
  if (parsed.success) return parsed.data;
  const isNewChoice = ({ code, path }: z.core.$ZodIssue) =>
    code === 'invalid_value' && typeof path.reduce((value, key) => Object(value)[key], stored) === 'string';
  return parsed.error.issues.every(isNewChoice) ? 'later' : 'damaged';
}
