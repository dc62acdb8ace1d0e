import { viewsWords } from '../../../flows/cli/views.ts';
import { oneLine } from '../../common/text.ts';
import type { ProjectView } from '../../reports/views.ts';
import { statusViewWithin } from './status.ts';
import type { Style } from './style.ts';

/** Exactly `rows` lines: the status, and at the foot the keys and any trouble of the watch itself. */
export function watchView(rows: number, survey: ProjectView, trouble: string | undefined, style: Style): string[] {
  const words = viewsWords[survey.language].watch;
  const key = (name: string, effect: string) => `${style.paint('strong', name)} ${style.paint('quiet', effect)}`;
  const keys = [key('q', words.quit), ...(survey.state.goal?.state === 'active' ? [key('p', words.pause)] : [])];
  const foot = [trouble ? `${style.mark('failed')} ${oneLine(trouble)}` : '', keys.join('   ')];
  const room = Math.max(1, rows - foot.length);
  const status = statusViewWithin(room, survey, style);
  const body = Array.from({ length: room }, (_, row) => status[row] ?? '');
  return [...body, ...foot].slice(0, rows).map((line) => style.cut(line));
}
