import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { defineConfig } from 'rolldown';

const { version, dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const shared = {
  platform: 'node',
  transform: { define: { ODD_VERSION: JSON.stringify(version), ODD_BUILD: JSON.stringify(randomUUID()) } },
};

fs.rmSync('dist', { recursive: true, force: true });

export default defineConfig([
  // Every hook is a cold start. CommonJS, split at each import(), loads the least in the least time.
  {
    ...shared,
    input: { odd: 'src/main.ts' },
    resolve: { mainFields: ['module', 'main'] },
    output: {
      dir: 'dist',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: 'cli/[name]-[hash].cjs',
      dynamicImportInCjs: false,
      minify: true,
    },
  },
  {
    ...shared,
    input: 'src/index.ts',
    external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
    output: { dir: 'dist', format: 'esm', chunkFileNames: 'library/[name]-[hash].js' },
  },
  // OpenCode loads each plugin from one file, and supplies its own renderer.
  ...['server'].map((side) => ({
    ...shared,
    input: `src/hosts/opencode/${side}/plugin.ts`,
    external: ['solid-js', '@opentui/solid'],
    resolve: { mainFields: ['module', 'main'] },
    output: { file: `dist/opencode/${side}.js`, format: 'esm', codeSplitting: false, minify: true },
  })),
]);
