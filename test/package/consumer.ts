// Compiled and run in a project that has installed the package.
import { type Event, handle, type Outcome, type Reply } from 'odd-flow';

const caller = { session: 'consumer', cwd: '.' };
const input = { op: 'create', feature: 'shop', objective: 'Sell things', tasks: ['Take payment'] };
const events: Event[] = [
  { ...caller, event: 'prompt', text: 'Build a shop' },
  { ...caller, event: 'call', tool: 'odd_track', input },
];
for (const event of events) await handle(event);

const reply: Reply = await handle({ ...caller, event: 'turn_end' });
const outcome: Outcome | undefined = reply.outcome;
console.log(outcome);

// @ts-expect-error: a prompt needs its text, which types that fell back to `any` would not know.
await handle({ ...caller, event: 'prompt' });
