// Sends a notification: as JSON to the user's own command, or to the desktop.
import { startProgram } from './programs.ts';

const WAIT_MS = 1000;

/** Resolves to the cause if it failed. A slow command is left to finish alone: it must not hold the turn. */
export function sendNotification(notification: { message: string }, command?: string[]): Promise<string | undefined> {
  return new Promise((resolve) => {
    const argv = command ?? desktopCommand(notification.message);
    const child = startProgram(argv, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
    const timer = setTimeout(() => finish(undefined), WAIT_MS);
    function finish(failure: string | undefined): void {
      clearTimeout(timer);
      child.unref();
      resolve(failure);
    }
    child.on('error', (error) => finish(error.message));
    child.on('exit', (code, signal) => finish(code === 0 ? undefined : `exit ${code ?? signal}`));
    child.stdin?.on('error', () => {}).end(`${JSON.stringify(notification)}\n`);
  });
}

function desktopCommand(message: string): string[] {
  if (process.platform !== 'darwin') return ['notify-send', '--', 'odd', withoutMarkup(message)];
  const script = ['on run argv', 'display notification (item 1 of argv) with title "odd"', 'end run'];
  return ['osascript', ...script.flatMap((line) => ['-e', line]), '--', message];
}

/** `notify-send` reads backslash escapes in its body, and the desktop then reads it as markup. */
function withoutMarkup(text: string): string {
  return text.replaceAll('\\', '\\\\').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
