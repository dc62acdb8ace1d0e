import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { headless } from '../../../src/hosts/gemini/headless.ts';
import { google } from '../dialects/google.ts';
import type { Driver } from '../harness/driver.ts';
import { pinned } from '../harness/sandbox.ts';

const SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  privacy: { usageStatisticsEnabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  // With no model named, a router makes requests of its own.
  model: { name: 'gemini-2.5-flash' },
  tools: { useRipgrep: false },
};

/** Each prompt is a headless run that resumes the one before. `args` are added to its command line. */
export const geminiWith = (...args: string[]): Driver => ({
  host: 'gemini',
  dialect: google,
  plays: ['subfolder', 'pid'],
  keepsLine: (line) => line.includes('"type":"gemini"'),

  toolCall(action) {
    if ('shell' in action)
      return { name: 'run_shell_command', input: { command: action.shell, is_background: action.background } };
    if ('read' in action) return { name: 'read_file', input: { file_path: action.read } };
    if ('tool' in action) return { name: `mcp_odd_${action.tool}`, input: action.input };
    const { edit: file_path, from: old_string, to: new_string } = action;
    return { name: 'replace', input: { file_path, old_string, new_string, instruction: 'Change it.' } };
  },

  prepare(sandbox, model) {
    sandbox.link('gemini', pinned('@google/gemini-cli/bundle/gemini.js'));
    Object.assign(sandbox.env, { GEMINI_API_KEY: 'made-up', GOOGLE_GEMINI_BASE_URL: model.url });
    const folder = path.join(sandbox.home, '.gemini');
    sandbox.write(path.join(folder, 'settings.json'), JSON.stringify(SETTINGS));
    sandbox.write(path.join(folder, 'trustedFolders.json'), JSON.stringify({ [sandbox.project]: 'TRUST_FOLDER' }));
  },

  async start(sandbox, cwd) {
    const notices: string[] = [];
    let child: ChildProcess;
    return {
      async prompt(prompt) {
        // Its file tools reach only the folder that it starts in.
        const reach = cwd === sandbox.project ? [] : ['--include-directories', sandbox.project];
        const { argv, input } = headless({ prompt, resume: child && 'latest', args: [...args, ...reach] });
        child = sandbox.spawn(argv, { cwd, stdio: ['pipe', 'ignore', 'pipe'] });
        child.stderr.setEncoding('utf8').on('data', (text) => notices.push(text));
        child.stdin.end(input);
        await once(child, 'close');
      },
      interrupt() {
        process.kill(-child.pid, 'SIGINT');
      },
      notices: () => notices,
    };
  },
});

export const gemini = geminiWith('--yolo');
