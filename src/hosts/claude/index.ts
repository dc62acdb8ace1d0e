import type { Host } from '../host.ts';
import { localSettings, userSettings } from './locations.ts';

export const claude: Host = {
  name: 'claude',
  title: 'Claude Code',
  program: 'claude',
  reopen: (session) => ['claude', '--resume', session],
  hook: () => import('./hook.ts'),
  server: () => import('./server.ts'),
  setup: () => import('./setup.ts'),
  inspect: () => import('./inspect.ts'),
  olderHooks: (folder) => [userSettings(), localSettings(folder)],
  headless: () => import('./headless.ts'),
  past: () => import('./past.ts'),
};
