// npm run test:windows [-- --test-name-pattern=WORDS]
// Runs the suite on Windows. Anywhere else it fetches Windows' Node and PowerShell, and runs them under Wine.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import which from 'which';

const NEEDED = {
  wine: "Wine 8 or later (Debian's package is `wine`)",
  micromamba: 'micromamba, which fetches Node and PowerShell for Windows from conda-forge',
};
const PACKAGES = ['nodejs=20', 'powershell=7'];

const suite = ['--test-reporter=spec', ...process.argv.slice(2), 'test/windows/suite.mjs'];
const cwd = path.join(import.meta.dirname, '..', '..');

async function underWine() {
  const missing = Object.keys(NEEDED).filter((program) => !which.sync(program, { nothrow: true }));
  for (const program of missing) console.error(`Missing from the PATH: ${NEEDED[program]}.`);
  if (missing.length > 0) return 1;

  const base = fs.mkdtempSync(path.join(os.tmpdir(), 'odd-windows-'));
  const [tools, log] = [path.join(base, 'tools'), path.join(base, 'log')];
  const env = {
    PATH: process.env.PATH,
    HOME: base,
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: path.join(base, 'prefix'),
    WINEPATH: `Z:${tools};Z:${tools}/powershell`.replaceAll('/', '\\'),
    WINEDEBUG: '-all',
  };
  process.on('SIGINT', () => process.exit(130));
  process.on('exit', () => {
    spawnSync('wineserver', ['-k'], { env });
    fs.rmSync(base, { recursive: true, force: true, maxRetries: 5 });
  });

  console.log(`Fetching for Windows: ${PACKAGES.join(', ')}`);
  const create = ['create', '--yes', '--prefix', tools, '--platform', 'win-64', '--channel', 'conda-forge'];
  execFileSync('micromamba', [...create, ...PACKAGES], { encoding: 'utf8' });
  console.log('Setting Wine up');
  // Node needs Windows 10. Wine would offer to download its own .NET and browser.
  const setUp = { env: { ...env, WINEDLLOVERRIDES: 'mscoree,mshtml=' }, stdio: 'ignore' };
  execFileSync('wine', ['winecfg', '-v', 'win10'], setUp);

  // Windows' Node cannot write to a pipe of Linux's, so its output goes through a file.
  const [out, shown] = [fs.openSync(log, 'a'), fs.openSync(log, 'r')];
  const show = () => process.stdout.write(fs.readFileSync(shown));
  setInterval(show, 500).unref();
  const child = spawn('wine', [path.join(tools, 'node.exe'), ...suite], {
    cwd,
    // PowerShell would start Wine's desktop, which then keeps its output open.
    env: { ...env, WINEDLLOVERRIDES: 'explorer.exe=' },
    stdio: ['ignore', out, out],
  });
  const [status] = await once(child, 'exit');
  show();
  return status;
}

const onWindows = () => spawnSync(process.execPath, suite, { cwd, stdio: 'inherit' }).status;
process.exitCode = (process.platform === 'win32' ? onWindows() : await underWine()) ?? 1;
