// A generated line is reported and cited. An edit in between fails it on the last rule, so the task stays open.
import { feed } from '../feed.mjs';
import { shellLine } from '../inputs.mjs';

export const play = (run) =>
  feed(run, { arbitrary: shellLine }, async ({ agent }, command) => {
    const replies = [await agent.run(command), await agent.send('tool', { name: 'edit', path: 'main.c' })];
    const cited = await agent.cite('T1', command);
    run.promise('stale evidence is refused', cited.ok === false, command);
    run.count('lines that passed every other rule', cited.code === 'stale');
    return [...replies, cited];
  });
