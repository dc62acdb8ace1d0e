// Runs the recipes of docs/goals.md and docs/run.md as they are printed there.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import which from 'which';
import { shellLine } from '../../../src/hosts/install/place.ts';
import { claude } from '../claude/driver.ts';
import { install } from '../harness/stage.ts';
import { mend, stop, TEST } from '../harness/story.ts';
import { claim, proven, run, SLOW, startProgram } from './helpers.ts';

const read = (page: string) => fs.readFileSync(path.join(import.meta.dirname, '../../../docs', page), 'utf8');
const PAGE = read('goals.md') + read('run.md');
const blocks = (kind: string) =>
  [...PAGE.matchAll(new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 'gs'))].map((found) => found[1]);

test("the schedule works in cron's bare environment", async () => {
  const { sandbox, model } = await install(claude);
  const { HOME, PATH, LANG, SHELL, ...provider } = sandbox.env;
  const exports = Object.entries(provider).map(([name, value]) => `export ${name}=${shellLine([value])}\n`);
  sandbox.write(path.join(HOME, '.agent.env'), exports.join(''));
  sandbox.write('nightly.md', 'Make the test pass.\n');
  sandbox.write('src/sum.mjs', 'export const sum = (a, b) => a + b;\n');
  sandbox.run(['git', 'commit', '--quiet', '--all', '--message', 'Add']);
  fs.symlinkSync(sandbox.project, path.join(HOME, 'sum'));
  fs.writeFileSync(path.join(sandbox.env.PATH, 'odd'), `#!/bin/sh\nexec node ${shellLine([sandbox.script])} "$@"\n`, {
    mode: 0o755,
  });
  sandbox.link('date', which.sync('date'));
  model.verdicts(proven);
  model.script({ shell: TEST }, claim, stop);

  const line = /^0 3 \* \* \* (.*)$/m.exec(blocks('crontab')[0])[1].replaceAll('\\%', '%');
  const env = { HOME, PATH, LOGNAME: 'you', SHELL: '/bin/sh' };
  const ended = await startProgram(sandbox, ['/bin/sh', '-c', line], { env, cwd: HOME }).ended;
  const log = sandbox.read(path.join(HOME, 'nightly.log'));
  expect(ended, log).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(log).toMatch(/on branch nightly-\d{4}-\d\d-\d\d\n.*Goal complete/s);
});

test('the push arrives, and an auditor of our own is asked what the page says', async () => {
  const { sandbox, model } = await install(claude);
  const pushes: string[] = [];
  const server = http.createServer(async (request, response) => {
    pushes.push(await text(request));
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  const [question, verdict] = blocks('json').map((block) => JSON.parse(block));
  const auditor = ['sh', '-c', 'cat > ~/question; echo "$0"', JSON.stringify(verdict)];
  const settings = blocks('toml')[0]
    .replace('/home/you', sandbox.home)
    .replace('https://push.example', `http://127.0.0.1:${server.address().port}`);
  const folder = path.join(sandbox.home, '.config/odd');
  sandbox.write(path.join(folder, 'push.mjs'), blocks('js')[0]);
  sandbox.write(
    path.join(folder, 'config.toml'),
    `${settings}[flows.goal]\nauditor_command = ${JSON.stringify(auditor)}\n`,
  );

  model.script({ shell: TEST }, ...mend(sandbox), { shell: TEST }, claim, stop);
  const args = ['--host', 'claude', 'make the test pass', '--tokens', '500', '--', '--allowedTools', 'Bash,Read,Edit'];
  expect(await run(sandbox, args)).toMatchObject({ status: 4, note: verdict.note });
  const asked = sandbox.read(path.join(sandbox.home, 'question')).replaceAll(sandbox.project, '/home/you/sum');
  expect(JSON.parse(asked)).toEqual(question);
  await vi.waitFor(() => expect(pushes).toEqual(['my project: Goal limited: its tokens are used up']), SLOW);
});
