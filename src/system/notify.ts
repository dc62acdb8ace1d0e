// Sends a notification: as JSON to the user's own command, or to the desktop.
import path from 'node:path';
import { oneLine } from '../common/text.ts';
import { startProgram } from './programs.ts';

const WAIT_MS = 1000;

interface Notification {
  message: string;
  project: string;
}

/** Resolves to the cause if it failed. A slow command is left to finish alone: it must not hold the turn. */
export function sendNotification(notification: Notification, command?: string[]): Promise<string | undefined> {
  return new Promise((resolve) => {
    const argv = command ?? desktopCommand(notification);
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

function desktopCommand({ message, project }: Notification): string[] {
  const title = `odd · ${oneLine(path.basename(project))}`;
  if (process.platform !== 'darwin') return ['notify-send', '--', title, withoutMarkup(message)];
  const script = ['on run argv', 'display notification (item 1 of argv) with title (item 2 of argv)', 'end run'];
  return ['osascript', ...script.flatMap((line) => ['-e', line]), '--', message, title];
}

/** `notify-send` reads backslash escapes in its body, and the desktop then reads it as markup. */
function withoutMarkup(text: string): string {
  return text.replaceAll('\\', '\\\\').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
