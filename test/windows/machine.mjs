// A scratch Windows user with one project, and odd as an agent reaches it.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const ROOT = path.join(import.meta.dirname, '..', '..');
const TIME_LIMIT_MS = 90_000;

const folderOf = (program) =>
  process.env.PATH.split(';').find((folder) => fs.existsSync(path.join(folder, `${program}.exe`))) ?? [];

export function machine(t) {
  const base = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'odd-')));
  t.after(() => fs.rmSync(base, { recursive: true, force: true, maxRetries: 5 }));
  const home = path.join(base, 'Ana María');
  const [project, bin] = [path.join(home, 'My Shop'), path.join(base, 'bin')];
  fs.cpSync(path.join(ROOT, 'fixtures', 'demo'), project, { recursive: true });
  const { SystemRoot, ComSpec, PATHEXT } = process.env;
  const env = {
    ...{ SystemRoot, ComSpec, PATHEXT, TEMP: base, TMP: base, USERPROFILE: home, LC_ALL: 'C' },
    APPDATA: path.join(home, 'AppData', 'Roaming'),
    LOCALAPPDATA: path.join(home, 'AppData', 'Local'),
    PATH: [bin, ...['node', 'pwsh', 'git', 'cmd'].flatMap(folderOf)].join(';'),
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
    npm_config_update_notifier: 'false',
  };

  const run = ([program, ...args], { input = '', ...options } = {}) =>
    new Promise((resolve, reject) => {
      const child = spawn(program, args, { cwd: project, env, windowsHide: true, timeout: TIME_LIMIT_MS, ...options });
      const printed = { stdout: '', stderr: '' };
      for (const name of Object.keys(printed))
        child[name].setEncoding('utf8').on('data', (text) => {
          printed[name] += text;
        });
      child.on('error', reject).on('close', (status) => resolve({ status, ...printed }));
      child.stdin.on('error', () => {}).end(input);
    });
  const odd = (args, options) => run([process.execPath, path.join(ROOT, 'dist', 'odd.cjs'), ...args], options);
  const json = async (args, options) => {
    const { stdout, stderr } = await odd(args, options);
    if (!stdout) throw new Error(`odd ${args.join(' ')} printed nothing: ${stderr}`);
    return JSON.parse(stdout);
  };
  const send = (event, fields) =>
    json(['hook', 'generic'], { input: JSON.stringify({ event, session: 'one', cwd: project, ...fields }) });

  return {
    ...{ home, project, bin, env, run, odd, json, send },
    list: path.join(project, '.loomcoding', 'odd', 'checkout.md'),
    track: (input) => send('call', { tool: 'odd_track', input: { feature: 'checkout', ...input } }),
    powershell: (line, options) => run(['pwsh', '-NoProfile', '-NonInteractive', '-Command', line], options),
  };
}

export const read = (file) => fs.readFileSync(file, 'utf8');

export function write(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

export const replaceIn = (file, from, to) => write(file, read(file).replace(from, to));
