// A turn with one edit, under a generated loomcoding.toml.
import fs from 'node:fs';
import path from 'node:path';
import { feed } from '../feed.mjs';
import { config } from '../inputs.mjs';

export const play = (run) =>
  feed(run, { arbitrary: config, blamed: /loomcoding\.toml/ }, async ({ agent, project }, content) => {
    fs.writeFileSync(path.join(project, 'loomcoding.toml'), content);
    return [await agent.prompt(), await agent.send('tool', { name: 'edit', path: 'main.c' }), await agent.end()];
  });
