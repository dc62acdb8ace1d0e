import type { Host } from '../host.ts';

export const opencode: Host = {
  name: 'opencode',
  title: 'OpenCode',
  program: 'opencode',
  reopen: (session) => ['opencode', '--session', session],
  setup: () => import('./setup.ts'),
  inspect: () => import('./inspect.ts'),
  headless: () => import('./headless.ts'),
  past: () => import('./past.ts'),
};
