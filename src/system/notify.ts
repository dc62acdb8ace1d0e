// Sends a notification: as JSON to the user's own command, or to the desktop.
import path from 'node:path';
import { oneLine } from '../common/text.ts';
import { inPowerShell } from './executables.ts';
import { startProgram } from './programs.ts';

const WAIT_MS = 1000;
const WINDOWS_LIMIT_MS = 10_000;

/** Windows shows a notification only for a program that it knows, so ours goes out as PowerShell's. */
const TOAST = [
  "$ErrorActionPreference = 'Stop'",
  '$toasts = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]',
  "$xml = $toasts::GetTemplateContent('ToastText02')",
  "$lines = @($xml.GetElementsByTagName('text'))",
  '0, 1 | ForEach-Object { [void]$lines[$_].AppendChild($xml.CreateTextNode($texts[$_])) }',
  "$notifier = $toasts::CreateToastNotifier('{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe')",
  '$notifier.Show([Windows.UI.Notifications.ToastNotification]::new($xml))',
].join('; ');

interface Notification {
  message: string;
  project: string;
}

/** Resolves to the cause if it failed. A slow command is left to finish alone: it must not hold the turn. */
export function sendNotification(notification: Notification, command?: string[]): Promise<string | undefined> {
  return new Promise((resolve) => {
    const argv = command ?? desktopCommand(notification);
    // On Windows, a detached program has no console, without which PowerShell does not run, and any other ends with us.
    const detached = process.platform !== 'win32';
    const signal = detached ? undefined : AbortSignal.timeout(WINDOWS_LIMIT_MS);
    const child = startProgram(argv, { detached, signal, stdio: ['pipe', 'ignore', 'ignore'] });
    const timer = setTimeout(() => finish(undefined), WAIT_MS);
    function finish(failure: string | undefined): void {
      clearTimeout(timer);
      if (detached) child.unref();
      resolve(failure);
    }
    child.on('error', (error) => finish(error.message));
    child.on('exit', (code, signal) => finish(code === 0 ? undefined : `exit ${code ?? signal}`));
    child.stdin?.on('error', () => {}).end(`${JSON.stringify(notification)}\n`);
  });
}

function desktopCommand({ message, project }: Notification): string[] {
  const title = `odd · ${oneLine(path.basename(project))}`;
  if (process.platform === 'win32') {
    // PowerShell 7 has no way to the notifications.
    return inPowerShell(`$texts = ${[title, message].map(asPowerShellText).join(', ')}; ${TOAST}`, ['powershell']);
  }
  if (process.platform !== 'darwin') return ['notify-send', '--', title, withoutMarkup(message)];
  const script = ['on run argv', 'display notification (item 1 of argv) with title (item 2 of argv)', 'end run'];
  return ['osascript', ...script.flatMap((line) => ['-e', line]), '--', message, title];
}

/** In base64, no text can be read as code. */
function asPowerShellText(text: string): string {
  return `[Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('${Buffer.from(text).toString('base64')}'))`;
}

/** `notify-send` reads backslash escapes in its body, and the desktop then reads it as markup. */
function withoutMarkup(text: string): string {
  return text.replaceAll('\\', '\\\\').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
