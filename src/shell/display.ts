import { oneLine, shorten } from '../common/text.ts';
import { withoutMarks } from './secrets.ts';
import { withValuesHidden } from './stored.ts';

const MAX_SHOWN = 120;

/** A line as it may be shown or committed: its first line, short, and with its secrets hidden. */
export function displayCommand(line: string): string {
  const whole = withoutMarks(withValuesHidden(line.trim()));
  const [first = ''] = whole.split('\n', 1);
  return shorten(oneLine(first + (first.length < whole.length ? ' …' : '')), MAX_SHOWN);
}
