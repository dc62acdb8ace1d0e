// npm run test:hosts [-- HOST…] [--record] [vitest's options]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const here = import.meta.dirname;
const root = path.join(here, '..', '..');
const readPackage = (folder) => JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));

function run([program, ...args], options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled([name, version]) {
  const folder = path.join(here, 'node_modules', name);
  return fs.existsSync(folder) && readPackage(folder).version === version;
}

/** The words that run a command with no network but loopback; none where the system does not allow that. */
function isolation() {
  const loopback = ['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'];
  const ways = ['-n', '-rn'].map((flags) => [flags, ...loopback]);
  const way = ways.find((args) => spawnSync('unshare', [...args, 'true']).status === 0);
  if (!way) console.warn('No network namespace is available here, so the agents are not cut off from the network.');
  return way ? ['unshare', ...way] : [];
}

// Drivers start each agent from its platform's package, so no install script has to run.
if (!Object.entries(readPackage(here).dependencies).every(isInstalled)) {
  // `npm ci` refuses a lock file that lacks another platform's optional package, as this one does.
  run(['npm', 'install', '--no-save', '--ignore-scripts', '--loglevel', 'warn'], { cwd: here });
}
run([process.execPath, 'scripts/build/index.mjs', '--if-stale']);

const args = process.argv.slice(2);
const options = args
  .filter((arg) => arg !== '--record')
  .map((arg) => (fs.existsSync(path.join(here, arg, 'driver.ts')) ? `test/hosts/${arg}/` : arg));
const vitest = [process.execPath, path.join(root, 'node_modules/vitest/vitest.mjs'), 'run', '--project', 'hosts'];
run([...isolation(), ...vitest, ...options], {
  env: { ...process.env, RECORD_PAYLOADS: args.includes('--record') ? '1' : '' },
});
