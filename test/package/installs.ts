// The copies that run.mjs has installed.
import path from 'node:path';

const base = process.env.ODD_INSTALLS;
if (!base) throw new Error('These tests need installed copies. Run them with `npm run test:package`.');

export const TARBALL = path.join(base, 'odd-flow.tgz');

/** Projects that depend on odd-flow. */
export const LOCAL = ['tarball', 'git'].map((way) => ({
  way,
  folder: path.join(base, way),
  odd: path.join(base, way, 'node_modules/.bin/odd'),
}));

export const INSTALLS = [...LOCAL, { way: 'global', odd: path.join(base, 'global/bin/odd') }];

/** A global prefix that holds the last release. A shallow clone has none. */
export const RELEASE = path.join(base, 'release');
