import type { Runner } from '../runner.ts';

const TEST_RUNNERS: Runner[] = [
  {
    name: 'vitest',
    kinds: ['tests'],
    summary: [/^Tests {2,}(\d+ [a-z].*)$/],
    // A file that cannot load fails no test: only the line above counts it.
    opening: /^Test Files {2}/,
    failsWith: 'FAIL 1 failed',
    failure: [/^Test Files {2,}\d+ failed/, /^Errors {2,}[1-9]\d* error/],
    errors: [/^FAIL /, /^⎯+ (?:Failed Tests|Failed Suites|Startup Error|Unhandled)/],
    noTests: [/^No test files found/, /^Tests {2,}no tests/],
  },
  {
    name: 'jest',
    kinds: ['tests'],
    summary: [/^Tests: +((?:\d+ [a-z]+, ){0,5}\d+ total)$/],
    opening: /^Test Suites: /,
    failsWith: 'FAIL 1 failed',
    failure: [/^Test Suites: \d+ failed/],
    errors: [/^● (?:Test suite failed to run|Validation Error)/],
    noTests: [/^No tests found/],
  },
  {
    name: 'mocha',
    kinds: ['tests'],
    summary: [/^(\d+ passing(?: \(\d+\w+\))?$(?:\n\d+ pending$)?(?:\n\d+ failing$)?)/],
    failsLater: true,
    failsWith: '1 failing',
    failure: [/^[1-9]\d* failing$/],
    errors: [/^Exception during run:/],
    noTests: [/^Error: No test files found/],
  },
  {
    name: 'node:test',
    kinds: ['tests'],
    summary: [
      /^([#ℹ] pass \d+\n[#ℹ] fail \d+(?:\n[#ℹ] (?:cancelled|skipped|todo) \d+){0,3})/,
      // All that `tail -5` leaves of it. With some skipped, all may have been.
      /^(?<!\n)[#ℹ] fail 0\n[#ℹ] cancelled 0\n[#ℹ] skipped 0$/,
    ],
    // A test that timed out is counted as cancelled, on the line after `fail 0`.
    failure: [/^[#ℹ] (?:fail|cancelled) [1-9]/, /^✖ failing tests:/],
    errors: [/^not ok \d+ (?!.*# TODO)/],
  },
  {
    name: 'bun test',
    kinds: ['tests'],
    summary: [
      /^(\d+ pass\n(?:\d+ (?:skip|todo|filtered out)\n){0,3}\d+ fail)$/,
      // All that a short tail leaves of it.
      /^(?<!\n)(?:\d+ (?:skip|todo|filtered out)\n){0,3}0 fail\n(?:.*\n){0,2}Ran [1-9]\d* tests? across /,
    ],
    failure: [/^[1-9]\d* fail$/, /^Bailed out after \d+ failure/, /^\d+ errors?\n(?:.*\n){0,2}Ran \d+ tests? across /],
    errors: [/^\(fail\) /],
    noTests: [/^The following filters did not match any test/, /^error: regex .* matched 0 tests/, /^Tests need "/],
  },
  {
    name: 'deno test',
    kinds: ['tests'],
    summary: [/^(?:ok|FAILED) \| (\d+ passed.*)/],
    failure: [/^error: Test failed/],
    noTests: [/^error: No test modules found/],
  },
  {
    name: 'playwright',
    kinds: ['tests'],
    summary: [
      /^((?:\d+ (?:skipped|did not run)\n){0,2}\d+ passed) \([\d.]+(?:ms|s|m|h)\)$/,
      /^(\d+ (?:failed|flaky))\n.* › /,
    ],
    // Failures are listed between the last line of progress and the summary.
    opening: /^(?:Running \d+ tests? using |[✓✘-] +\d+ |ok +\d+ |\[\d+\/\d+\] |[·°±]+$)/,
    failsWith: '1 failed',
    failure: [/^\d+ interrupted\n.* › /, /^\d+ errors? (?:was|were) not a part of any test/],
    errors: [/^[1-9]\d* failed$/],
    noTests: [/^Error: No tests found/],
  },
  {
    name: 'cypress',
    kinds: ['tests'],
    summary: [/^✔ +All specs passed!/],
    failure: [/^✖ +\d+ of \d+ failed/],
    noTests: [/^Can't run because no spec files were found/],
  },
  {
    name: 'ava',
    kinds: ['tests'],
    summary: [/^(\d+ tests? (?:passed|failed)$(?:\n\d+ tests? (?:skipped|todo)$){0,2})/],
    opening: /^─$/,
    failsLater: true,
    failure: [/^[1-9]\d* (?:tests?|hooks?) failed\.?$/, /^\d+ (?:uncaught exception|unhandled rejection)s?$/],
  },
  {
    name: 'jasmine',
    kinds: ['tests'],
    summary: [/^(\d+ specs?, \d+ failures?.*)/],
    noTests: [/^No specs found/],
  },
  {
    name: 'karma',
    kinds: ['tests'],
    summary: [/^TOTAL: (\d+ SUCCESS)/],
    failure: [/^TOTAL: \d+ FAILED/],
  },
  {
    name: 'istanbul',
    kinds: ['tests'],
    failure: [/^ERROR: Coverage for .* does not meet/, /^Jest: .*(?:threshold|Uncovered count) /],
  },
];

const LINTERS: Runner[] = [
  {
    name: 'tsc',
    kinds: ['types', 'build', 'lint'],
    summary: [/^.{0,20}Found 0 errors\. Watching/],
    errors: [/^(?:.*[ :])?error TS\d+: /, /^Found [1-9]\d* errors? in (?!.*\(checked)/, /^Errors {2}Files$/],
  },
  {
    name: 'svelte-check',
    kinds: ['types', 'lint'],
    summary: [/^svelte-check found 0 errors/],
    failure: [/^svelte-check found [1-9]/],
  },
  {
    name: 'astro check',
    kinds: ['types', 'lint'],
    summary: [/^- 0 errors\n- \d+ warnings?$/],
    failure: [/^- [1-9]\d* errors?\n- \d+ warnings?$/],
  },
  {
    name: 'markdownlint-cli2',
    kinds: ['lint'],
    summary: [/^Summary: 0 error\(s\)$/],
    failure: [/^Summary: [1-9]\d* error\(s\)$/],
  },
  {
    name: 'eslint',
    kinds: ['lint'],
    summary: [/^[✖⚠] \d+ problems? \(0 errors, /, /^✔ No ESLint warnings or errors/],
    failsLater: true,
    failure: [/^✖ \d+ problems? \([1-9]/, /^ESLint found too many warnings/, /^Oops! Something went wrong/],
    errors: [/^\d+:\d+ +(?:error|Error:) /, /^[1-9]\d* errors? and \d+ warnings? potentially fixable/],
  },
  {
    name: 'biome',
    kinds: ['lint'],
    summary: [/^Checked [1-9]\d* files? in \d/],
    failsLater: true,
    failure: [/^Found [1-9]\d* errors?\.$/, /^[×✖] Some (?:errors|warnings) were emitted/],
    errors: [/^[×✖] No files were processed/],
  },
  {
    name: 'deno lint',
    kinds: ['lint'],
    summary: [/^Checked [1-9]\d* files?$/],
    // Only the line before the summary tells.
    opening: /^Found \d+ problem/,
    failure: [/^Found [1-9]\d* problems?$/],
  },
  {
    name: 'oxlint',
    kinds: ['lint'],
    summary: [/^Found \d+ warnings? and 0 errors/],
    failsLater: true,
    failure: [/^Found \d+ warnings? and [1-9]/, /^Exceeded maximum number of warnings/],
    strict: { flag: '--deny-warnings', warned: /^Found [1-9]\d* warning/ },
  },
  {
    name: 'prettier',
    kinds: ['lint'],
    summary: [/^All matched files use Prettier code style/],
    failure: [/^\[warn\] Code style issues found/, /^Error occurred when checking code style/],
  },
];

/** A bundler says that it has built, and may then fail in a later phase. */
const BUNDLERS: Omit<Runner, 'kinds'>[] = [
  { name: 'vite', summary: [/^✓ built in \d/], failure: [/^error during build:/, /^[✗x] Build failed in /] },
  {
    name: 'next',
    summary: [/^[○●ƒλ] +\((?:Static|SSG|Dynamic|Server)\) /],
    failure: [/^Failed to compile\./, /^> Build (?:failed|error occurred)/, /^⨯ .*build worker exited with code/],
  },
  { name: 'nuxt', summary: [/^(?:\[nitro\] )?✔ You can preview this build /, /^└ +✨ Build complete!/] },
  { name: 'docusaurus', summary: [/^\[SUCCESS\] Generated static files in /] },
  { name: 'vitepress', summary: [/^build complete in [\d.]+s\.$/] },
  { name: 'astro', summary: [/^[\d:]+ \[build\] Complete!/] },
  {
    name: 'angular',
    summary: [/^Application bundle generation complete/],
    failure: [/^Application bundle generation failed/],
  },
  // The second form is that of the build script in VS Code's template for extensions.
  { name: 'esbuild', summary: [/^⚡ Done in \d/, /^build finished$/], errors: [/^[✘X] \[ERROR\] /] },
  { name: 'bun build', summary: [/^Bundled \d+ modules? in \d/] },
  { name: 'rollup', summary: [/^created .* in [\d.]+m?s$/], errors: [/^\[!\] /] },
  {
    name: 'tsup',
    summary: [/^(?:ESM|CJS|IIFE|DTS) ⚡️ Build success in /],
    failure: [/^(?:ESM|CJS|IIFE|DTS) Build (?:error|failed)/],
  },
  { name: 'tsdown', summary: [/^✔ .{0,60}Build complete in \d/] },
  {
    name: 'webpack',
    summary: [/^(?:webpack|Rspack) .{0,40}compiled (?:successfully|with \d+ warnings?)/],
    failure: [/^(?:webpack|Rspack) .{0,40}compiled with \d+ error/],
  },
];

export const JAVASCRIPT: Runner[] = [
  ...TEST_RUNNERS,
  ...LINTERS,
  ...BUNDLERS.map((bundler): Runner => ({ ...bundler, kinds: ['build'], failsLater: true })),
];
