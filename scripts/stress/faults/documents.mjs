// A generated document gets a generated operation, and then a turn's end.
import fs from 'node:fs';
import fc from 'fast-check';
import { feed } from '../feed.mjs';
import { document, operation } from '../inputs.mjs';

export const play = (run) =>
  feed(run, { arbitrary: fc.tuple(document, operation) }, async (scene, [content, input]) => {
    fs.writeFileSync(scene.document, content);
    const reply = await scene.agent.track(input.op, { ...input, feature: 'plan' });
    const isUnchanged = fs.readFileSync(scene.document).equals(Buffer.from(content));
    run.promise('a refusal changes nothing', reply.ok || isUnchanged, [content, input]);
    run.count('documents written to', !isUnchanged);
    return [reply, await scene.agent.end()];
  });
