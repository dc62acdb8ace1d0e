import { oneLine, shorten } from '../common/text.ts';
import { hideSecrets } from './secrets.ts';

const MAX_SHOWN = 120;
const MAX_SCANNED = 2000;

/** A line as it may be shown or committed: its first line, short, and with its secrets hidden. */
export function displayCommand(line: string): string {
  const whole = line.trim();
  const [first = ''] = whole.slice(0, MAX_SCANNED).split('\n', 1);
  // Half a word may be a secret that we would no longer recognise.
  const scanned = first.length < MAX_SCANNED ? first : first.slice(0, first.lastIndexOf(' ') + 1);
  const more = scanned.length < whole.length ? ' …' : '';
  return shorten(oneLine(hideSecrets(scanned) + more), MAX_SHOWN);
}
