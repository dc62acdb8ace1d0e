import { verifyWords } from '../../../flows/cli/verify.ts';
import type { Language } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import type { Mark } from '../../reports/marks.ts';
import { pad, type Style, widest } from '../views/style.ts';
import type { FeatureReport, Standing } from './report.ts';

const MARKS: Record<Standing, Mark> = {
  proven: 'done',
  ticked: 'warning',
  open: 'open',
  blocked: 'blocked',
  dropped: 'dropped',
};

export function featureView({ name, tasks, warnings, error }: FeatureReport, style: Style, language: Language) {
  const words = verifyWords[language];
  const idWidth = widest(tasks.map(({ id }) => oneLine(id)));
  const taskLines = tasks.flatMap(({ id, text, status, optional, command, reason }) => {
    const detail = status === 'proven' ? command && `\`${command}\`` : status !== 'ticked' && reason;
    const remark = [words.status[status], optional && ` (${words.optional})`, detail && `: ${oneLine(detail)}`];
    const lead = `  ${style.mark(MARKS[status])} ${pad(oneLine(id), idWidth)} `;
    return style.wrap(`${oneLine(text)} ${style.mark(MARKS[status], `[${remark.filter(Boolean).join('')}]`)}`, lead);
  });
  return [
    style.paint('strong', oneLine(name)),
    ...taskLines,
    ...(error ? style.wrap(error, `  ${style.mark('failed')} `) : []),
    ...[...(tasks.length === 0 && !error ? [words.noTasks] : []), ...warnings].flatMap((warning) =>
      style.wrap(warning, `  ${style.mark('warning')} `),
    ),
  ];
}
