import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { defineConfig } from 'rolldown';
import { notices } from './scripts/build/notices.mjs';

const { version, dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const shared = {
  platform: 'node',
  // @iarna/toml has one eval, which only labels its values for debugging.
  checks: { eval: false },
  plugins: [notices('dist/THIRD-PARTY-NOTICES.txt')],
  transform: { define: { ODD_VERSION: JSON.stringify(version), ODD_BUILD: JSON.stringify(randomUUID()) } },
};

const STARTER_BANNER = '// Written by odd init. Finds a copy of odd and starts it; with none, it does nothing.';

/** Every hook is a cold start. CommonJS, split at each import(), loads the least in the least time. */
const coldStart = (input, codeSplitting) => ({
  ...shared,
  input,
  resolve: { mainFields: ['module', 'main'] },
  output: {
    dir: 'dist/cli',
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    dynamicImportInCjs: false,
    codeSplitting,
    minify: true,
  },
});

export default defineConfig([
  { ...shared, input: 'src/launcher.ts', output: { file: 'dist/odd.cjs', format: 'cjs' } },
  // `odd init` copies this one out of the package, so it must stand alone.
  {
    ...shared,
    input: 'src/hosts/install/starter.ts',
    treeshake: { moduleSideEffects: false },
    experimental: { attachDebugInfo: 'none' },
    output: { file: 'dist/starter.cjs', format: 'cjs', comments: false, postBanner: STARTER_BANNER },
  },
  // What every event needs is one file, since each further file has its own cost.
  coldStart('src/main.ts', {
    groups: [{ name: 'core', test: /src.(runtime.(handle|documents.compare)|hosts.hook)\.ts$/ }],
  }),
  coldStart('src/cli/statusline-main.ts'),
  {
    ...shared,
    input: 'src/index.ts',
    external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
    output: { dir: 'dist', format: 'esm', chunkFileNames: 'library/[name]-[hash].js' },
  },
  // OpenCode loads each plugin from one file, and supplies its own renderer, unless the imports are minified.
  ...['server', 'tui'].map((side) => ({
    ...shared,
    input: `src/hosts/opencode/${side}/plugin.ts`,
    external: ['solid-js', '@opentui/solid'],
    resolve: { mainFields: ['module', 'main'] },
    output: { file: `dist/opencode/${side}.mjs`, format: 'esm', codeSplitting: false },
  })),
]);
