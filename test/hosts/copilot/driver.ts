import type { ChildProcess } from 'node:child_process';
import readline from 'node:readline';
import { headless } from '../../../src/hosts/copilot/headless.ts';
import { openaiChat } from '../dialects/openai-chat.ts';
import type { Driver } from '../harness/driver.ts';
import { sendJson } from '../harness/model.ts';
import { pinned } from '../harness/sandbox.ts';

/** Each prompt is a headless run that resumes the one before. `args` are added to its command line. */
export const copilotWith = (...args: string[]): Driver => ({
  host: 'copilot',
  dialect: {
    ...openaiChat,
    // It would try a 401 again, and then put words of its own in place of the provider's.
    fail: (response) => sendJson(response, 400, { error: { message: 'Scripted failure' } }),
  },
  plays: ['subfolder', 'jobs'],
  keepsLine: (line) =>
    /^\{"type":"(assistant\.message|hook\.start)"/.test(line) && !/"hookType":"\w+ToolUse"/.test(line),

  toolCall(action) {
    if ('shell' in action) {
      const mode = action.background ? 'async' : 'sync';
      return { name: 'bash', input: { command: action.shell, description: 'Run it', mode } };
    }
    if ('read' in action) return { name: 'view', input: { path: action.read } };
    if ('tool' in action) return { name: `odd-${action.tool}`, input: action.input };
    return { name: 'edit', input: { path: action.edit, old_str: action.from, new_str: action.to } };
  },

  prepare(sandbox, model) {
    sandbox.link('copilot', pinned(`@github/copilot-${process.platform}-${process.arch}/copilot`));
    Object.assign(sandbox.env, {
      // No login, telemetry or update.
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_MODEL: 'local/scripted',
      // It unpacks 235 MB of its own program there, once for all tests. No session's state goes there.
      COPILOT_PKG_CACHE_HOME: pinned('.cache/copilot'),
    });
    const providers = [{ name: 'local', type: 'openai', baseUrl: `${model.url}/v1`, apiKey: 'made-up' }];
    const models = [{ id: 'scripted', provider: 'local' }];
    sandbox.write(`${sandbox.home}/.copilot/providers.json`, JSON.stringify({ providers, models }));
    sandbox.write(`${sandbox.home}/.copilot/config.json`, JSON.stringify({ trustedFolders: [sandbox.base] }));
  },

  async start(sandbox, cwd) {
    const notices: string[] = [];
    let child: ChildProcess;
    return {
      async prompt(prompt) {
        // Only as text does it show our notices.
        const { argv, input } = headless({
          prompt,
          args: ['--output-format=text', ...(child ? ['--continue'] : []), ...args],
        });
        child = sandbox.spawn(argv, { cwd });
        child.stdin.end(input);
        await new Promise((resolve) => {
          child.on('close', resolve);
          for (const stream of [child.stdout, child.stderr]) {
            readline.createInterface(stream).on('line', (line) => {
              notices.push(line);
              if (line.includes('a background job is still running')) resolve(line);
            });
          }
        });
      },
      interrupt() {
        process.kill(-child.pid, 'SIGINT');
      },
      notices: () => notices,
    };
  },
});

export const copilot = copilotWith('--yolo');
