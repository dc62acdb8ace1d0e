// How a hook's payload reaches the function that translates it.
import * as z from 'zod/mini';
import type { Event, Reply } from '../events.ts';
import type { Caller } from './host.ts';

export const text = z.nullish(z.string());

/** A field of a tool's input. Another server's tool may use the same name for anything. */
export const inputText = z.catch(z.optional(z.string()), undefined);

export const named = z.object({ hook_event_name: z.string() });

/** One payload, with what every translation needs of it. */
export interface Delivery {
  payload: unknown;
  caller: Caller;
  transcript: string | undefined;
  send: (event: Event) => Promise<Reply>;
}

/** What we do with one of the host's events, and for which tools it is registered. */
export interface Translation {
  translate: (delivery: Delivery) => Promise<object | undefined>;
  matcher?: string;
  /** Where the host allows less than our usual time. */
  seconds?: number;
}

/** The replies to several events that one payload stood for, as one. */
export function joined(replies: Reply[]): Reply {
  const all = (key: 'notice' | 'context') => replies.flatMap((reply) => reply[key] ?? []).join('\n') || undefined;
  return { notice: all('notice'), context: all('context') };
}
