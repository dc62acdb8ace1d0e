import path from 'node:path';
import type { Host } from '../host.ts';
import { codexHome, HOOKS_FILE } from './home.ts';

export const codex: Host = {
  name: 'codex',
  title: 'Codex CLI',
  program: 'codex',
  reopen: (session) => ['codex', 'resume', session],
  hook: () => import('./hook.ts'),
  server: () => import('./server.ts'),
  setup: () => import('./setup.ts'),
  inspect: () => import('./inspect.ts'),
  olderHooks: () => [path.join(codexHome(), HOOKS_FILE)],
  headless: () => import('./headless.ts'),
  past: () => import('./past.ts'),
};
