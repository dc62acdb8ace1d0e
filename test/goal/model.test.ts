import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agentInMemory } from '../support/agent.ts';

const COMMANDS = ['goal: pause', 'goal: resume', 'goal: resume', 'goal: extend', 'goal: edit: less', 'goal: budget 90'];

const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      do: fc.constant('end'),
      verdict: fc.constantFrom('continue', 'complete', 'complete', 'blocked', '?'),
    }),
  },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('run'), exit: fc.constantFrom(0, 0, 1, null) }) },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('say'), text: fc.constantFrom(...COMMANDS, 'stop', 'hello') }) },
  {
    weight: 2,
    arbitrary: fc.record({ do: fc.constant('usage'), id: fc.constantFrom('a', 'b', 'c'), input: fc.nat(60) }),
  },
  { weight: 1, arbitrary: fc.record({ do: fc.constant('tick'), ms: fc.integer({ min: -60_000, max: 90_000 }) }) },
  { weight: 4, arbitrary: fc.record({ do: fc.constantFrom('claim', 'claim', 'edit') }) },
  { weight: 1, arbitrary: fc.record({ do: fc.constantFrom('cancel', 'error', 'restart', 'compact') }) },
);

test('over any events: nothing continues after a cancel or past a ceiling, usage never falls, and only evidence completes', async () => {
  const seen = new Set();

  const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 40 }), async (steps) => {
    let verdict = '';
    const askModel = async () => ({ text: JSON.stringify({ verdict }) });
    const me = agentInMemory({ host: { askModel } });
    me.projectSettings('[flows.goal]\ncontinuations = 3\nminutes = 2\ntokens = 100\n');
    me.at = Date.now() + 3_600_000;
    await me.prompt('goal: add up');
    const truth = { stopped: false, passing: false, claimed: false };
    let before = await me.goal();

    const acts = {
      async end(each) {
        verdict = each.verdict;
        const { action, outcome } = await me.end();
        seen.add(outcome);
        if (outcome === 'goal_complete') expect(truth).toEqual({ stopped: false, passing: true, claimed: true });
        if (action !== 'continue') return;
        const { continuations, minutes, tokens, limits } = await me.goal();
        expect(truth.stopped).toBe(false);
        expect([continuations <= limits.continuations, minutes < limits.minutes, tokens < limits.tokens]).not.toContain(
          false,
        );
      },
      async run({ exit }) {
        await me.run('npm test', exit);
        truth.passing = exit === 0;
      },
      async edit() {
        await me.edit();
        truth.passing = false;
      },
      async claim() {
        const evidence = [{ text: 'ok', command: 'npm test' }];
        const { ok } = await me.call('update_goal', { status: 'complete', summary: 'Done', evidence });
        expect(ok && !truth.passing).toBe(false);
        truth.claimed ||= ok;
      },
      async say({ text }) {
        const { handled } = await me.prompt(text);
        if (/pause|stop/.test(text)) truth.stopped = true;
        if (/resume|extend/.test(text) && !handled) truth.stopped = false;
        if (/edit/.test(text)) truth.claimed = false;
      },
      usage: ({ id, input }) => me.send('usage', { id, input }),
      tick: ({ ms }) => Object.assign(me, { at: me.at + ms }),
      compact: () => me.send('session_start', { source: 'compact' }),
      restart: () => stop('session_start'),
      cancel: () => stop('cancel'),
      error: () => stop('error'),
    };
    const stop = (event) => Object.assign(truth, { stopped: true }) && me.send(event, { source: 'resume' });

    for (const each of steps) {
      await acts[each.do](each);
      const after = await me.goal();
      for (const used of ['continuations', 'minutes', 'tokens'])
        expect(after[used]).toBeGreaterThanOrEqual(before[used]);
      before = after;
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 50 });
  expect([...seen]).toEqual(
    expect.arrayContaining(['goal', 'goal_complete', 'goal_limited', 'goal_paused', 'cancelled']),
  );
});
