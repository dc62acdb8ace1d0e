// The one translator for hosts that run hooks. Each host supplies a table, with a row for each of its hooks.
import * as z from 'zod/mini';
import type { Event, Reply } from '../events.ts';
import type { HostCapabilities } from '../ports.ts';
import { notes } from '../system/cache.ts';
import type { Caller, Hook } from './host.ts';

/** An event as a host's table gives it. The translator adds who it is from, unless it says so itself. */
export type HostEvent<Name extends Event['event'] = Event['event']> = Name extends unknown
  ? Omit<Extract<Event, { event: Name }>, keyof Caller> & Partial<Caller>
  : never;

/** One payload, with what all of a host's payloads have in common. */
export interface HookInput {
  /** The host's name for the hook, which is its key in the table. */
  hook: string;
  payload: unknown;
  caller: Caller;
  transcript: string | undefined;
  capabilities: HostCapabilities;
}

interface HookRow {
  /** The tools for which `odd init` registers it; all, by default. */
  matcher?: string;
  /** Where the host allows less than our usual time. */
  seconds?: number;
  /** The events that the payload stands for. Those after a command that we answered are not asked for. */
  read?: (input: HookInput) => Iterable<HostEvent> | Promise<Iterable<HostEvent>>;
  /** The host's form of their replies, joined. `send` is for an answer that turns out not to be deliverable. */
  write?: (reply: Reply, input: HookInput, send: (event: HostEvent) => Promise<Reply>) => Answer | Promise<Answer>;
}

/** A key left undefined is not written. */
type Answer = object | undefined;

/** `odd init` registers each row, and `odd doctor` expects each. */
export type HookTable = Record<string, HookRow>;

/** `inputOf` gives undefined for a payload that is another hook's to answer. */
export function translator(table: HookTable, inputOf: (payload: unknown) => HookInput | undefined): Hook {
  return async (payload, handle) => {
    const input = inputOf(payload);
    const row = input && Object.hasOwn(table, input.hook) ? table[input.hook] : undefined;
    if (!input || !row) return undefined;
    const send = (event: HostEvent) => handle({ ...input.caller, ...event }, input.capabilities);
    let reply: Reply = {};
    for (const event of (await row.read?.(input)) ?? []) {
      reply = joined(reply, await send(event));
      if (reply.handled) break;
    }
    return row.write?.(reply, input, send);
  };
}

function joined(earlier: Reply, later: Reply): Reply {
  const both = (key: 'notice' | 'context') => [earlier[key], later[key]].filter(Boolean).join('\n') || undefined;
  return { ...later, notice: both('notice'), context: both('context') };
}

// Ways to read and write that most hosts share.

/** The agent never got our last message, so that does not count as sent, and the turn has ended in a fault. */
export function notDelivered(reason: string): HostEvent[] {
  return [
    { event: 'undelivered', reason },
    { event: 'error', reason },
  ];
}

export const text = z.nullish(z.string());

/** A field of a tool's input. Another server's tool may use the same name for anything. */
export const inputText = z.catch(z.optional(z.string()), undefined);

/** Any source but these two starts a session afresh. */
export function sessionStarted({ payload }: HookInput): HostEvent<'session_start'> {
  const { source } = z.object({ source: text }).parse(payload);
  return { event: 'session_start', source: source === 'resume' || source === 'compact' ? source : 'startup' };
}

/** The latest compaction of each session that we have answered. */
const compactions = notes<string>('compaction');

/** For a host with no hook after a compaction. `latest` tells one from the next. */
export function newCompaction({ caller }: HookInput, latest: string | undefined): HostEvent[] {
  if (!latest || latest === compactions.get(caller.session)) return [];
  compactions.set(caller.session, latest);
  return [{ event: 'session_start', source: 'compact' }];
}

export function tellUser({ notice }: Reply) {
  return { systemMessage: notice };
}

/** Shows the notice to the user and gives the context to the agent. */
export function inform({ notice, context }: Reply, { hook }: HookInput) {
  return {
    systemMessage: notice,
    hookSpecificOutput: context ? { hookEventName: hook, additionalContext: context } : undefined,
  };
}

/** A command that we answered is kept from the model. */
export function answerPrompt(reply: Reply, input: HookInput) {
  return reply.handled ? { decision: 'block', reason: reply.notice } : inform(reply, input);
}

/** Sends the agent back by blocking its stop, or lets the turn close. */
export function answerStop({ action, message, notice }: Reply) {
  return { systemMessage: notice, ...(action === 'continue' && { decision: 'block', reason: message }) };
}
