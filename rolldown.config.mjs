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

const EXPORT_GETTER =
  /Object\.defineProperty\(exports, "([\w$]+)", \{\s+enumerable: true,\s+get: function \(\) \{\s+return ([\w$]+);\s+\}\s+\}\);/g;

/**
 * The bundler imitates ES modules with a getter for each export, and for each property of `fs` in every chunk.
 * A hook would make a thousand of them, though nothing that is imported here is ever assigned again.
 */
const plainCommonJs = {
  name: 'plain-commonjs',
  renderChunk: (code) => code.replace(EXPORT_GETTER, 'exports.$1 = $2;'),
  transform: {
    filter: { id: /\.ts$/ },
    handler: (code) => code.replace(/^import (\w+) from ('node:\w+');$/gm, 'const $1 = /* @__PURE__ */ require($2);'),
  },
};

/** Every hook is a cold start. CommonJS, split at each import(), loads the least in the least time. */
const coldStart = (input, codeSplitting) => ({
  ...shared,
  plugins: [...shared.plugins, plainCommonJs],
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
    // Each chunk is the function that the launcher calls, in one byte a character, so loading it copies the least.
    charset: 'ascii',
    postBanner: '(function (exports, require, module, __filename, __dirname) {',
    postFooter: '})',
  },
});

export default defineConfig([
  { ...shared, plugins: [plainCommonJs], input: 'src/launcher.ts', output: { file: 'dist/odd.cjs', format: 'cjs' } },
  // `odd init` copies this one out of the package, so it must stand alone.
  {
    ...shared,
    input: 'src/hosts/install/starter.ts',
    treeshake: { moduleSideEffects: false },
    experimental: { attachDebugInfo: 'none' },
    output: { file: 'dist/starter.cjs', format: 'cjs', comments: false, postBanner: STARTER_BANNER },
  },
  // What is always needed together is one file, since each further file has its own cost.
  coldStart('src/main.ts', {
    groups: [
      { name: 'core', test: /src.(runtime.(handle|documents.compare)|hosts.hook)\.ts$/ },
      { name: 'secrets', test: /src.shell.secrets\.ts$/ },
      { name: 'shell', test: /src.shell.(classify|rewrite|stored)\.ts$/ },
      { name: 'gate', test: /src.odd.(gate|messages|paragraphs)\.ts$/ },
      { name: 'words', test: /src.intent.ending\.ts$/ },
      { name: 'adapters', test: /src.hosts.(agent-process|our-server|tool-calls|transcript|translator)\.ts$/ },
    ],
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
