import type { Host } from '../host.ts';

export const gemini: Host = {
  name: 'gemini',
  title: 'Gemini CLI',
  program: 'gemini',
  hook: () => import('./hook.ts'),
  server: () => import('./server.ts'),
  setup: () => import('./setup.ts'),
  inspect: () => import('./inspect.ts'),
  headless: () => import('./headless.ts'),
};
