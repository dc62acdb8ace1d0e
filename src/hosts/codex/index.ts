import type { Host } from '../host.ts';

export const codex: Host = {
  name: 'codex',
  title: 'Codex CLI',
  program: 'codex',
  hook: () => import('./hook.ts'),
  server: () => import('./server.ts'),
  setup: () => import('./setup.ts'),
  inspect: () => import('./inspect.ts'),
  headless: () => import('./headless.ts'),
};
