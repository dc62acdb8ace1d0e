import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { ODD_VERSION: '"0.0.0-test"', ODD_BUILD: '"test"' },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/hosts/**', 'test/terminal/**', 'test/package/**'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: { name: 'terminal', include: ['test/terminal/**/*.test.ts'], testTimeout: 60_000 },
      },
      {
        extends: true,
        test: { name: 'hosts', include: ['test/hosts/**/*.test.ts'], testTimeout: 120_000 },
      },
      {
        extends: true,
        test: { name: 'package', include: ['test/package/*.test.ts'], testTimeout: 120_000 },
      },
    ],
  },
});
