import type { Host } from '../host.ts';

export const claude: Host = {
  name: 'claude',
  title: 'Claude Code',
  program: 'claude',
  hook: () => import('./hook.ts'),
  server: () => import('./server.ts'),
  setup: () => import('./setup.ts'),
  inspect: () => import('./inspect.ts'),
  headless: () => import('./headless.ts'),
};
