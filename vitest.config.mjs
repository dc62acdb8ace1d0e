import os from 'node:os';
import { defineConfig } from 'vitest/config';

/** What `npm run check` runs: the tables of the pure folders, and what is public. */
const QUICK = ['shell', 'document', 'settings', 'runs', 'intent', 'weakened', 'evidence', 'odd', 'goal', 'public'];
/** Of those, the ones that generate their input or start many processes. `npm test` runs them. */
const SLOW = ['**/{properties,bad-input,against-bash,any-output,recorded,blocks}.test.ts', 'test/public/init.test.ts'];

const project = (name, include, options) => ({
  extends: true,
  test: { name, include, testTimeout: 60_000, ...options },
});

export default defineConfig({
  define: { ODD_VERSION: '"0.0.0-test"', ODD_BUILD: '"test"' },
  test: {
    // Vitest's default leaves a core free, which on two cores is half of them.
    maxWorkers: Math.max(2, os.availableParallelism() - 1),
    projects: [
      project('quick', [`test/{${QUICK}}/**/*.test.ts`], { exclude: SLOW }),
      project('unit', ['test/**/*.test.ts'], { exclude: ['test/{hosts,terminal,package}/**'] }),
      project('terminal', ['test/terminal/**/*.test.ts']),
      project('hosts', ['test/hosts/**/*.test.ts'], { testTimeout: 120_000 }),
      project('package', ['test/package/*.test.ts'], { testTimeout: 120_000 }),
    ],
  },
});
