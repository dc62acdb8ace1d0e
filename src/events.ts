// The only vocabulary that hosts and flows share.
import * as z from 'zod/mini';
import { type Parsed, taggedUnion } from './common/tagged-union.ts';

const text = z.nullish(z.string());
/** A stop must be heard whatever comes with it. */
const remark = z.optional(z.catch(text, undefined));
const tokens = z.nullish(z.number().check(z.gte(0)));

const common = {
  session: z.string().check(z.minLength(1)),
  cwd: z.string().check(z.minLength(1)),
  /** Epoch milliseconds; now, by default. */
  at: z.nullish(z.number()),
  /** Set when a subagent acts. */
  agent: text,
  /**
   * The host's id for the running turn, from hosts that do not report every interruption.
   * A new id while the last turn has not ended means that it was cancelled.
   */
  turn: text,
};

export const eventSchema = taggedUnion('event', common, {
  session_start: () => ({ source: text }),
  prompt: () => ({ text: z.string() }),
  tool: () => ({
    /** `bash`, `job_start`, `job_output`, `read`, `edit`, `ask`, or the host's name for any other tool. */
    name: z.string(),
    id: text,
    command: text,
    /** Names a shell that is not of the POSIX family. PowerShell's lines are read too. */
    shell: text,
    path: z.nullish(z.union([z.string(), z.array(z.string())])),
    /** Absent or null: unknown. */
    exit: z.nullish(z.number()),
    /** What the command printed, without the host's own wrapping. Empty: it was silent. Absent: not reported. */
    output: text,
    /** The host lost the end of that output. */
    cut: z.nullish(z.boolean()),
    /** With no `exit`: it ran to its end, but the host lost its status. Its output then decides, as behind a pipe. */
    ended: z.nullish(z.boolean()),
    /** Links a job's start and its reports. */
    job: text,
    /** A hash of the input of a call that has no command or path. */
    digest: text,
  }),
  call: () => ({ tool: z.string(), input: z.optional(z.unknown()) }),
  usage: () => ({
    id: text,
    input: tokens,
    output: tokens,
    reasoning: tokens,
    cache_read: tokens,
    cache_write: tokens,
  }),
  /** The host is waiting for the user in mid-turn, as for a permission. A goal's clock stops until the next event. */
  wait: () => ({
    kind: z.optional(z.catch(z.nullish(z.enum(['question', 'permission'])), undefined)),
    /** The question, or the tool that needs the permission. */
    reason: remark,
  }),
  /** The host could not give the agent the last `continue`, which then counts as not sent. */
  undelivered: () => ({ reason: remark }),
  cancel: () => ({ reason: remark }),
  error: () => ({ reason: remark }),
  turn_end: () => ({
    /** The last reply. */
    text,
    waiting: z.nullish(z.enum(['plan', 'question', 'subagent', 'job'])),
    /** Running jobs whose end will wake the agent. One of this turn that is no server or watcher means `waiting: "job"`. */
    jobs: z.nullish(z.array(z.string())),
    /** Names another loop that is driving this session. A goal then pauses rather than continue. */
    rival: text,
  }),
});

export type Event = Parsed<typeof eventSchema>;
export type EventOf<Name extends Event['event']> = Extract<Event, { event: Name }>;
export type Waiting = NonNullable<EventOf<'turn_end'>['waiting']>;

export const OUTCOMES = [
  'cancelled',
  'error',
  'off',
  'idle',
  'unreadable',
  'amended',
  'needs_decision',
  'done',
  'waiting',
  'unverified',
  'recheck',
  'no_progress',
  'limit',
  'open_tasks',
  'goal',
  'goal_blocked',
  'goal_complete',
  'goal_paused',
  'goal_limited',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Reply {
  /** For the user. */
  notice?: string;
  /** For the agent. */
  context?: string;

  /** `prompt`: it was one of our commands, and must not reach the model. */
  handled?: true;

  /** `call`: whether it was accepted, the answer for the agent, and the code of a refusal. */
  ok?: boolean;
  text?: string;
  code?: string;

  /** `turn_end`, and any event that we failed on. */
  action?: 'close' | 'continue';
  outcome?: Outcome;
  /** With `continue`: what to send the agent, and either which return this is or how long to wait first. */
  message?: string;
  attempt?: number;
  delay_ms?: number;
}
