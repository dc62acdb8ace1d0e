// npm run stress [-- FAULT…] [--short] [--seed N]
// Puts the built product through each fault, says what was lost, and exits 1 if anything was.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import which from 'which';

/** How many trials each form makes. A fault with `mounts` gets a mount namespace of its own. */
const FAULTS = {
  concurrency: { short: 2, full: 10 },
  editor: { short: 30, full: 1000 },
  kills: { short: 10, full: 500 },
  'full-disk': { short: 30, full: 300, mounts: true },
  'read-only': { short: 1, full: 1, mounts: true },
  damage: { short: 5, full: 60 },
  clock: { short: 3, full: 20 },
  documents: { short: 100, full: 10_000 },
  configs: { short: 200, full: 10_000 },
  'shell-lines': { short: 200, full: 20_000 },
  outputs: { short: 100, full: 5000 },
  events: { short: 1000, full: 60_000 },
};
const MINUTES_A_FAULT = { short: 5, full: 60 };
const LOSSES_SHOWN = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { short: { type: 'boolean' }, seed: { type: 'string', default: '1' } },
});
const form = values.short ? 'short' : 'full';
const names = positionals.length > 0 ? positionals : Object.keys(FAULTS);
if (!/^\d+$/.test(values.seed) || !names.every((name) => Object.hasOwn(FAULTS, name))) {
  console.error(`Usage: npm run stress -- [${Object.keys(FAULTS).join('|')}]… [--short] [--seed N]`);
  process.exit(2);
}

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'odd-stress-')));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

const bin = path.join(scratch, 'bin');
fs.mkdirSync(bin);
for (const tool of ['git', 'mount', 'unshare']) {
  const found = which.sync(tool, { nothrow: true });
  if (found) fs.symlinkSync(found, path.join(bin, tool));
}
const env = { PATH: bin, HOME: scratch, TMPDIR: scratch, LANG: 'C.UTF-8' };
const canMount = (flags) => spawnSync('unshare', [flags, 'mount', '-t', 'tmpfs', 'none', bin], { env }).status === 0;
const namespace = ['-m', '-rm'].find(canMount);

function play(name) {
  const { mounts, [form]: trials } = FAULTS[name];
  if (mounts && !namespace) return undefined;
  const script = [process.execPath, path.join(import.meta.dirname, 'play.mjs'), name, trials, values.seed];
  const [program, ...args] = mounts ? ['unshare', namespace, ...script] : script;
  const { status, stdout, error } = spawnSync(program, args, {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Infinity,
    timeout: MINUTES_A_FAULT[form] * 60_000,
  });
  return status === 0 ? JSON.parse(stdout) : { counts: {}, losses: [`it did not finish: ${error?.message ?? status}`] };
}

console.log(`The ${form} form, seed ${values.seed}, Node ${process.versions.node}`);
for (const name of names) {
  const began = performance.now();
  const report = play(name);
  if (!report) {
    console.log(`\n${name}: not run, since this system gives no private mount namespace`);
    continue;
  }
  const { counts, losses } = report;
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`\n${name}: ${losses.length > 0 ? `LOST ${losses.length}` : 'nothing lost'} (${seconds} s)`);
  for (const [what, count] of Object.entries(counts)) console.log(`${count.toLocaleString('en').padStart(9)}  ${what}`);
  for (const loss of losses.slice(0, LOSSES_SHOWN)) console.log(`     LOST  ${loss}`);
  if (losses.length > 0) process.exitCode = 1;
}
