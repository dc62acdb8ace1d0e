// npm run build [-- --if-stale]. It prints only warnings and errors.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { globSync } from 'tinyglobby';

const SOURCES = ['src/**', 'flows/**', 'scripts/build/*', 'rolldown.config.mjs', 'package.json', 'package-lock.json'];
/** Written last, so a build that was cut short is stale. */
const STAMP = 'dist/.sources';

/** By content, since a checkout or a rebase changes the times. The bytecode fits one version of Node. */
function digestOfSources() {
  const hash = createHash('sha256').update(process.version);
  for (const file of globSync(SOURCES).sort()) hash.update(`\0${file}\0`).update(fs.readFileSync(file));
  return hash.digest('hex');
}

const digest = digestOfSources();
const isFresh = fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === digest;

if (!(isFresh && process.argv.includes('--if-stale'))) {
  const [{ build }, { default: bundles }] = await Promise.all([
    import('rolldown'),
    import('../../rolldown.config.mjs'),
  ]);
  fs.rmSync('dist', { recursive: true, force: true });
  await build(bundles);
  fs.chmodSync('dist/odd.cjs', 0o755);
  await import('./bytecode.mjs');
  fs.writeFileSync(STAMP, digest);
}
