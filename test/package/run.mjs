// npm run test:package [-- vitest's options]
// Installs odd in each way that the README offers, outside the checkout, and then tests those copies.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const LAST_RELEASE = 'c9d874f2cd127f63dfcbed2f9e67df2b3bac2396';

const root = path.join(import.meta.dirname, '..', '..');
const base = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'odd-package-')));
process.on('exit', () => fs.rmSync(base, { recursive: true, force: true }));

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel', 'warn'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

function install(way, source, ...flags) {
  const folder = path.join(base, way);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true, "type": "module" }\n');
  console.log(`Installing: ${way}`);
  npm(folder, 'install', source, '--prefix', folder, '--prefer-offline', '--no-audit', '--no-fund', ...flags);
}

npm(root, 'pack', '--pack-destination', base);
const tarball = path.join(base, 'odd-flow.tgz');
fs.renameSync(path.join(base, fs.readdirSync(base)[0]), tarball);
install('tarball', tarball);
install('global', tarball, '--global');
// This one is the last commit, not the working tree.
install('git', `git+${pathToFileURL(root)}`);

if (spawnSync('git', ['cat-file', '-e', `${LAST_RELEASE}^{commit}`], { cwd: root }).status === 0) {
  const packed = path.join(base, 'packed');
  fs.mkdirSync(packed);
  npm(packed, 'pack', `git+${pathToFileURL(root)}#${LAST_RELEASE}`, '--prefer-offline');
  install('release', path.join(packed, fs.readdirSync(packed)[0]), '--global');
} else {
  console.warn(`This clone lacks the last release (commit ${LAST_RELEASE}), so the upgrade from it is not tested.`);
}

// Installing needed the registry. From here on, the host tests' runner cuts the network off.
const tests = ['test/hosts/run.mjs', '--project', 'package', 'test/package/', ...process.argv.slice(2)];
const env = { ...process.env, ODD_INSTALLS: base };
process.exitCode = spawnSync(process.execPath, tests, { cwd: root, stdio: 'inherit', env }).status ?? 1;
