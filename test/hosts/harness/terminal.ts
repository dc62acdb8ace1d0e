import { expect, onTestFinished, vi } from 'vitest';
import which from 'which';
import type { Sandbox } from './sandbox.ts';

const ROWS = 40;
const SLOW = { timeout: 90_000 };
const PATIENCE = { ...SLOW, interval: 200 };

/** An agent's screen in a real terminal: a tmux server of its own, whose socket is in the sandbox. */
export async function openTerminal(
  sandbox: Sandbox,
  columns: number,
  ready: string | RegExp = 'ODD · ',
  line = 'exec opencode',
) {
  const env = { ...sandbox.env, TMUX_TMPDIR: sandbox.env.TMPDIR, TERM: 'xterm-256color' };
  const run = (...args: string[]) =>
    sandbox.run([which.sync('tmux'), '-u', '-f', '/dev/null', '-L', 'odd', ...args], { env });
  function tmux(...args: string[]) {
    const { status, stdout, stderr } = run(...args);
    expect(status, stderr).toBe(0);
    return stdout;
  }

  tmux('new-session', '-d', '-x', `${columns}`, '-y', `${ROWS}`, '-c', sandbox.project, line);
  const group = Number(tmux('display-message', '-p', '#{pane_pid}'));
  onTestFinished(() => {
    // On a hang-up it would go on writing while the sandbox is removed.
    process.kill(-group, 'SIGKILL');
    run('kill-server');
  });

  const terminal = {
    screen: (...flags: string[]) => tmux('capture-pane', '-p', ...flags),
    press: (...keys: string[]) => tmux('send-keys', ...keys),
    async sees(wanted: string | RegExp) {
      await vi.waitFor(() => expect(terminal.screen()).toMatch(wanted), PATIENCE);
      return terminal.screen();
    },
    loses: (unwanted: string) => vi.waitFor(() => expect(terminal.screen()).not.toContain(unwanted), SLOW),
    /** Enter waits until `shown` is on screen. */
    async enter(text: string, shown: string | RegExp = text) {
      tmux('send-keys', '-l', text);
      await vi.waitFor(() => expect(terminal.screen()).toMatch(shown), PATIENCE);
      terminal.press('Enter');
    },
  };
  await terminal.sees(ready);
  return terminal;
}
