// The built `odd watch` and `odd inbox --watch`, in a real terminal.
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { agent, DOCUMENT } from '../support/agent.ts';

// Before any sandbox replaces the PATH.
const [TMUX, STTY] = ['tmux', 'stty'].map((program) => which.sync(program));

/** A window of a tmux server of its own, in which a shell reports how `odd watch` left the terminal. */
async function watch({ sandbox }, columns = 80, rows = 24, command = 'watch') {
  const env = { ...sandbox.env, TMUX_TMPDIR: sandbox.env.TMPDIR };
  const tmux = (...args) => sandbox.run([TMUX, '-u', '-L', 'odd', '-f', '/dev/null', ...args], { env }).stdout;
  const script = `before=$(${STTY} -g); sh -c 'echo $$ > ~/pid; exec node "$0" ${command}' "$0"
    echo "exit $?"; [ "$before" = "$(${STTY} -g)" ] && echo 'modes restored'; sleep 600`;
  tmux('new-session', '-d', '-x', columns, '-y', rows, 'bash', '-c', script, sandbox.script);
  onTestFinished(() => void tmux('kill-server'));
  const screen = () => expect.poll(() => tmux('capture-pane', '-p'), { timeout: 20_000 });
  await screen().toMatch(/^q (quit|salir)/m);
  return { tmux, screen, pid: Number(sandbox.read(path.join(sandbox.home, 'pid'))) };
}

test('follows documents from before their folder exists, through renames and half saves', async () => {
  const { sandbox } = agent();
  const { screen } = await watch({ sandbox });
  const file = path.join(sandbox.project, DOCUMENT);
  await screen().toContain('No task list yet');
  sandbox.write(DOCUMENT, '- [ ] T1 First\n');
  await screen().toContain('○ T1  First');

  for (const text of ['Second', 'Third']) {
    fs.writeFileSync(`${file}.tmp`, `- [x] T1 ${text}\n`);
    fs.renameSync(`${file}.tmp`, file);
    await screen().toContain(`✓ T1  ${text}`);
  }
  const whole = Buffer.from('- [ ] T1 Añadir\n');
  fs.writeFileSync(file, whole.subarray(0, 11));
  await screen().toContain('not UTF-8');
  fs.appendFileSync(file, whole.subarray(11));
  await screen().toContain('○ T1  Añadir');

  fs.rmSync(path.join(sandbox.project, '.loomcoding'), { recursive: true });
  await screen().toContain('No task list yet');
  sandbox.write(DOCUMENT, '- [ ] T1 Again\n');
  await screen().toContain('○ T1  Again');
});

test('follows both settings files, the lists that they name, and a linked document', async () => {
  const self = agent();
  const { sandbox } = self;
  sandbox.write('notes/plan.md', '- [ ] L1 Linked\n');
  fs.mkdirSync(path.join(self.cwd, path.dirname(DOCUMENT)), { recursive: true });
  fs.symlinkSync('../../notes/plan.md', path.join(self.cwd, DOCUMENT));
  const { screen } = await watch(self);

  sandbox.write('notes/plan.md', '- [x] L1 Linked\n');
  await screen().toContain('✓ L1  Linked');
  sandbox.write('specs/one/tasks.md', '- [ ] S1 One\n');
  self.projectSettings('[flows.odd]\nfiles = ["specs/*/tasks.md"]\n');
  await screen().toContain('○ S1  One');
  sandbox.write('specs/two/tasks.md', '- [ ] S2 Two\n');
  await screen().toContain('○ S2  Two');
  self.userSettings('[flows]\nlanguage = "es"\n');
  await screen().toContain('q salir');
});

test('follows the first session, a newer one, and the first again', async () => {
  const self = agent();
  const { screen } = await watch(self);
  await self.begin();
  await screen().toContain('ODD · planning (0/2)');
  await self.colleague().prompt('goal: Paint the door');
  await screen().toContain('Paint the door');
  await self.run('npm test');
  await screen().toContain('ODD · checking (0/2)');
});

test('shows an audit while it lasts, and p pauses the goal', async () => {
  const self = agent();
  const auditor = `until [ -e "$HOME/go" ]; do sleep 0.05; done; echo '{"verdict":"continue","note":"No till yet"}'`;
  self.userSettings(`[flows.goal]\nauditor_command = ${JSON.stringify(['sh', '-c', auditor])}\n`);
  await self.prompt('goal: Open the shop');
  await self.run();
  const { screen, tmux } = await watch(self);

  const ended = self.end();
  await screen().toContain('Evaluating…');
  self.sandbox.write(path.join(self.sandbox.home, 'go'), '');
  await ended;
  await screen().toContain('Auditor: No till yet');
  await screen().not.toContain('Evaluating…');

  tmux('send-keys', 'p');
  await screen().toContain('‖ Goal paused');
  await screen().not.toContain('p pause');
  expect((await self.end()).action).toBe('close');
});

test('fits the window as it changes', async () => {
  const self = await agent().begin(
    Array.from({ length: 30 }, (_, index) => `Step ${index + 1} ${'長い'.repeat(20)} end`),
  );
  const { screen, tmux } = await watch(self, 60, 12);
  await screen().toMatch(/^ODD · planning.*Step 1 [長い]+…\n.*… and 24 more\n\nq quit/s);
  tmux('resize-window', '-x', 120, '-y', 40);
  await screen().toMatch(/^ODD · planning.*Step 30 [長い]+ end\n/s);
});

test.each([
  ['q', 0],
  ['C-c', 0],
  ['SIGTERM', 143],
])('%s gives the terminal back', async (how, status) => {
  const { screen, tmux, pid } = await watch(await agent().begin());
  const modes = () => tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}').trim();
  expect(modes()).toBe('1 0 0');
  if (how === 'SIGTERM') process.kill(pid, how);
  else tmux('send-keys', how);
  await screen().toMatch(new RegExp(`^exit ${status}\nmodes restored`));
  expect(modes()).toBe('0 1 1');
});

test.each([
  ['watch', 'Goal active'],
  ['inbox --watch', 'Working (1)'],
])('%s sees the agent die, which writes no file', async (command, alive) => {
  const { sandbox } = agent();
  const program = sandbox.spawn(['sleep', '600']);
  await agent({ sandbox, host: { pid: program.pid } }).prompt('goal: Open the shop');
  const { screen } = await watch({ sandbox }, 60, 20, command);
  await screen().toContain(alive);
  program.kill();
  await screen().toContain('Goal stopped: its agent is no longer running');
});

test('the live inbox lets the terminal wrap the line to paste, so that it is copied whole', async () => {
  const self = agent({ session: '0b6f3c1e-8a54-4d0c-9a57-3f1f1c2d7e90', host: { name: 'claude' } });
  const { screen, tmux } = await watch(self, 60, 20, 'inbox --watch');
  await screen().toContain('Nothing needs you');
  await self.begin(['Pay']);
  await self.track('block', { id: 'T1', reason: 'which bank?' });
  await self.end();
  await screen().toContain('which bank?');
  const copied = tmux('capture-pane', '-p', '-J')
    .split('\n')
    .map((line) => line.trim());
  expect(copied).toContain(`cd '${self.cwd}' && claude --resume ${self.session}`);
});
