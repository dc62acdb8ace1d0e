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
const limits = z.object({ continuations: number, minutes: number, tokens: number });
export const citation = z.object({ text: maybeText, call_id: maybeText, command: maybeText });

/** An accepted citation. `shown` is the command as people may see it, with its secrets hidden. */
const proof = z.object({ call: text, command: text, cwd: text, shown: text, checking: z.boolean() });

const amendment = z.object({
  kind: z.enum(['removed', 'dropped', 'optional', 'blocked', 'check', 'deleted', 'broken', 'settings', 'released']),
  /** The feature's name, or the settings file. */
  where: text,
  task: maybeText,
  /** The reason for a drop, or the check as it was. */
  detail: maybeText,
});

const CANCEL_CAUSES = ['user', 'provider', 'unended'] as const;

/** Why a goal is not active. */
const goalReason = z.object({
  kind: z.enum([
    ...CANCEL_CAUSES,
    ...(['restart', 'fault', 'off', 'rival', 'run', 'auditor_failed', 'no_progress'] as const),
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
    place: () => ({ root: text }),
    settings: () => ({ settings: settingsSchema, warnings: texts, fault: maybeText }),
    start: () => ({ source: text }),
    host_turn: () => ({ id: text }),
    prompt: () => ({}),
    command: () => ({}),
    cancel: () => ({ cause: z.enum(CANCEL_CAUSES), detail: maybeText }),
    wait: () => ({}),
    taught: () => ({}),
    damage_told: () => ({ count: number }),
    document_seen: () => ({ feature, stamp: z.nullable(text) }),
    settings_seen: () => ({ path: text, stamp: z.nullable(text), flows: text }),
    transcripts_read: () => ({ offsets: z.record(text, number) }),

    // The ledger
    call: () => ({
      name: text,
      id: maybeText,
      agent: maybeText,
      cwd: text,
      command: maybeText,
      shell: maybeText,
      kind: maybe(z.enum(['checking', 'reading', 'trivial', 'other'])),
      negated: flag,
      exit: z.optional(number),
      job: maybeText,
      paths: z.optional(texts),
      /** Of an edit's paths, those that make evidence stale. */
      changed: z.optional(texts),
      digest: maybeText,
    }),
    usage: () => ({ id: maybeText, tokens: number, cacheReads: number }),

    // Features and their tasks
    tracked: () => ({}),
    read: () => ({ feature }),
    take: () => ({ feature, how: z.enum(['wrote', 'named', 'read', 'chosen', 'unasked']) }),
    release: () => ({ paths: texts, declined: flag }),
    task: () => ({
      feature: text,
      id: text,
      text,
      state: z.enum(['open', 'done', 'blocked', 'dropped']),
      by: z.enum(['agent', 'user']),
      proof: z.optional(proof),
      hasCheck: flag,
    }),
    amendment: () => ({ amendment }),
    refusal: () => ({ code: text, task: maybeText, command: maybeText }),

    // The goal
    goal_start: () => ({ objective: text, limits, features: z.array(feature) }),
    goal_edit: () => ({ objective: text }),
    goal_limits: () => ({ limits }),
    /** `until`: `odd run` is waiting for the provider, and will resume the goal then. */
    goal_pause: () => ({ reason: goalReason, until: z.optional(number) }),
    goal_resume: () => ({}),
    goal_clear: () => ({ confirmed: z.boolean() }),
    goal_claim: () => ({ summary: text, evidence: z.array(z.object({ citation, proof })) }),
    goal_block: () => ({ reason: text }),
    goal_audit: () => ({}),

    decision: () => ({
      id: text,
      /** The revision that it saw. The fold ignores a decision that something else overtook. */
      revision: number,
      action: z.enum(['close', 'continue']),
      outcome: z.enum(OUTCOMES),
      waiting: maybeText,
      attempt: z.optional(number),
      delay: z.optional(number),
      /** The notice in paragraphs, whether or not it was new enough to be shown. */
      notice: texts,
      /** A digest of the open tasks. */
      list: maybeText,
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
