import path from 'node:path';
import type { Host } from '../host.ts';
import { geminiFolder, SETTINGS_FILE } from './home.ts';

export const gemini: Host = {
  name: 'gemini',
  title: 'Gemini CLI',
  program: 'gemini',
  reopen: (session) => ['gemini', '--resume', session],
  hook: () => import('./hook.ts'),
  server: () => import('./server.ts'),
  setup: () => import('./setup.ts'),
  inspect: () => import('./inspect.ts'),
  olderHooks: () => [path.join(geminiFolder(), SETTINGS_FILE)],
  headless: () => import('./headless.ts'),
  past: () => import('./past.ts'),
};
