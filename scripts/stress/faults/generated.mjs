// Generated documents, configs, shell lines and events. Each gets an answer, and none makes odd itself fail.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import * as inputs from '../inputs.mjs';
import { isError, newScene } from '../scene.mjs';

const INPUTS_A_SESSION = 100;

/** For each kind, its inputs and what to do with one. `blamed` matches the faults that are the input's own. */
const KINDS = {
  documents: {
    arbitrary: fc.tuple(inputs.document, inputs.operation),
    async feed({ agent, document }, [content, operation], promise) {
      fs.writeFileSync(document, content);
      const reply = await agent.track(operation.op, { ...operation, feature: 'plan' });
      const isKept = reply.ok || fs.readFileSync(document).equals(Buffer.from(content));
      promise('a refusal changes nothing', isKept, [content, operation]);
      return [reply, await agent.end()];
    },
  },
  configs: {
    arbitrary: inputs.config,
    blamed: /loomcoding\.toml/,
    async feed({ agent, project }, content) {
      fs.writeFileSync(path.join(project, 'loomcoding.toml'), content);
      return [await agent.prompt(), await agent.send('tool', { name: 'edit', path: 'main.c' }), await agent.end()];
    },
  },
  'shell lines': {
    arbitrary: inputs.shellLine,
    async feed({ agent }, command) {
      const replies = [await agent.run(command), await agent.cite('T1', command)];
      return replies[1].ok ? [...replies, await agent.track('reopen', { id: 'T1', reason: 'again' })] : replies;
    },
  },
  events: {
    arbitrary: fc
      .tuple(inputs.event, fc.option(inputs.badFields, { freq: 2 }))
      .map(([good, bad]) => ({ ...good, ...bad })),
    blamed: /the event has no valid/,
    feed: async ({ agent }, event) => [await agent.send(event.event, event)],
  },
};

export async function play({ trials, draw, count, promise }) {
  for (const [kind, { arbitrary, blamed, feed }] of Object.entries(KINDS)) {
    for (let fed = 0; fed < trials / Object.keys(KINDS).length; fed += INPUTS_A_SESSION) {
      const scene = newScene();
      await scene.agent.prompt();
      await scene.agent.run('make');
      for (const input of draw(arbitrary, INPUTS_A_SESSION)) {
        const replies = await feed(scene, input, promise);
        const faults = replies.filter((reply) => reply.outcome === 'error');
        const ours = faults.filter((reply) => !isError(reply) || !blamed?.test(reply.notice));
        promise('odd itself does not fail', ours.length === 0, [ours[0]?.notice, input]);
        promise('no record is damaged', !replies.some(({ notice }) => /damaged|dañad/.test(notice)), input);
        count(kind);
        count(
          `of those ${kind} refused, or answered with a fault of their own`,
          faults.length > 0 || replies.some(({ ok }) => ok === false),
        );
      }
      scene.remove();
    }
  }
}
