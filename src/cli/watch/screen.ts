// The terminal's alternate screen, which leaves the user's scrollback as it was.
import os from 'node:os';
import readline from 'node:readline';

import { widest } from '../views/style.ts';

const CSI = '\u001b[';
// The alternate screen, no cursor, and no wrapping: a terminal may draw a character wider than we measured it.
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const LEAVE = `${CSI}?7h${CSI}?25h${CSI}?1049l`;

const USUAL_ROWS = 24;

export function canTakeScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

export function windowRows(): number {
  return process.stdout.rows || USUAL_ROWS;
}

/** Takes the terminal over until the process ends, which q and Ctrl-C bring about. Returns the function that paints. */
export function takeScreen(on: { key?(name: string): void; resize(): void }): (lines: string[]) => void {
  const { stdin, stdout } = process;
  let painted = '';

  process.on('exit', () => stdout.write(LEAVE));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
  }
  readline.emitKeypressEvents(stdin.setRawMode(true));
  // The terminal can go away without a hang-up. A plain exit would abort, trying to restore its modes.
  stdin.on('close', () => process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : 'SIGHUP'));
  stdin.on('keypress', (_, { name = '', ctrl, meta }: readline.Key) => {
    if (name === (ctrl ? 'c' : 'q')) process.exit();
    if (!ctrl && !meta) on.key?.(name);
  });
  stdout.on('resize', () => {
    painted = '';
    on.resize();
  });
  stdout.write(ENTER);

  return (lines) => {
    const frame = frameOf(lines, stdout.columns || Infinity);
    if (frame !== painted) stdout.write(frame);
    painted = frame;
  };
}

/** A line that is wider than the window is left to the terminal to wrap, so that it can be copied whole. */
function frameOf(lines: string[], columns: number): string {
  let row = 1;
  const clear = (at: number) => `${CSI}${at};1H${CSI}2K`;
  const painted = lines.map((line) => {
    const height = Math.max(1, Math.ceil(widest([line]) / columns));
    const cleared = Array.from({ length: height }, (_, index) => clear(row + height - 1 - index)).join('');
    row += height;
    return height > 1 ? `${cleared}${CSI}?7h${line}${CSI}?7l` : cleared + line;
  });
  return painted.join('');
}
