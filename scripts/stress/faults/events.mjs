// Generated events of every kind, in any order. Some have a field of the wrong type.
import fc from 'fast-check';
import { feed } from '../feed.mjs';
import { badFields, event } from '../inputs.mjs';

const arbitrary = fc.tuple(event, fc.oneof({ arbitrary: fc.constant(null), weight: 4 }, badFields));

export const play = (run) =>
  feed(run, { arbitrary, blamed: /the event has no valid/ }, async ({ agent }, [good, bad]) => {
    const reply = await agent.send(good.event, { ...good, ...bad });
    run.promise('a well-formed event is understood', bad || reply.outcome !== 'error', [reply.notice, good]);
    return [reply];
  });
