// A review in words, and on a terminal.
import { verifyWords } from '../../../flows/cli/verify.ts';
import { sessionWords } from '../../../flows/odd/session.ts';
import type { Language } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import { codeSpan } from '../../document/escape.ts';
import type { Mark } from '../../reports/marks.ts';
import {
  type CheckRun,
  type Fault,
  type FeatureReport,
  hasNoTasks,
  type Review,
  type Standing,
  type TaskReport,
} from '../../reports/verify.ts';
import { pad, type Style, stack, widest } from '../views/style.ts';

export const STANDING_MARKS: Record<Standing, Mark> = {
  proven: 'done',
  ticked: 'warning',
  open: 'open',
  blocked: 'blocked',
  dropped: 'dropped',
};

export interface Verdict {
  mark: Mark;
  text: string;
}

export function verdictOf(
  { features, checks, hasLists, branch }: Review,
  faults: Fault[],
  language: Language,
): Verdict {
  const words = verifyWords[language];
  if (faults.length > 0) {
    return { mark: 'failed', text: `${faults.map(({ kind, count }) => words.fault[kind](count)).join('; ')}.` };
  }
  const findings = branch?.weakened.length ? ` ${words.fault.weakened(branch.weakened.length)}.` : '';
  if (features.length > 0) return { mark: findings ? 'warning' : 'done', text: words.passed(checks.length) + findings };
  if (!branch) return { mark: 'warning', text: sessionWords[language].noFeatures };
  return { mark: findings || !hasLists ? 'warning' : 'done', text: words.noListChanged + findings };
}

/** How a task stands, and on what. */
export function remarkOn(task: TaskReport, language: Language): string {
  const words = verifyWords[language];
  const { status, basis, command, reason } = task;
  const standing = basis
    ? words.basis[task.user_word ? 'user_word' : basis]
    : words.status[status as keyof typeof words.status];
  const aside = status === 'open' && (task.optional ? words.optional : task.manual && words.manual);
  const detail = basis ? command && codeSpan(command) : reason;
  return [standing, aside && ` (${aside})`, detail && `: ${oneLine(detail)}`].filter(Boolean).join('');
}

export function remarkOnCheck({ exit, result }: CheckRun, language: Language): string {
  return verifyWords[language].result[result](exit);
}

export function warningsOn(feature: FeatureReport, language: Language): string[] {
  return [...(hasNoTasks(feature) ? [verifyWords[language].noTasks(oneLine(feature.name))] : []), ...feature.warnings];
}

/** Ends in a blank line, unless it is empty. */
export function reviewView({ features, branch }: Review, style: Style, language: Language): string[] {
  const { headings } = verifyWords[language];
  const section = (heading: string, items: string[] = []) => {
    const lines = items.flatMap((item) => style.wrap(style.prose(oneLine(item)), `  ${style.mark('warning')} `));
    return lines.length > 0 ? [style.paint('strong', heading), ...lines] : [];
  };
  const lines = stack(
    ...features.map((feature) => featureView(feature, style, language)),
    section(
      headings.amendments,
      branch?.amendments.map(({ text }) => text),
    ),
    section(
      headings.weakened,
      branch?.weakened.map(({ file, line, text }) => `${file}:${line}: ${text}`),
    ),
  );
  return lines.length > 0 ? [...lines, ''] : [];
}

function featureView(feature: FeatureReport, style: Style, language: Language): string[] {
  const { name, tasks, error } = feature;
  const idWidth = widest(tasks.map(({ id }) => oneLine(id)));
  const taskLines = tasks.flatMap((task) => {
    const mark = STANDING_MARKS[task.status];
    const lead = `  ${style.mark(mark)} ${pad(oneLine(task.id), idWidth)} `;
    return style.wrap(`${oneLine(task.text)} ${style.mark(mark, `[${remarkOn(task, language)}]`)}`, lead);
  });
  return [
    style.paint('strong', oneLine(name)),
    ...taskLines,
    ...(error ? style.wrap(error, `  ${style.mark('failed')} `) : []),
    ...warningsOn(feature, language).flatMap((warning) => style.wrap(warning, `  ${style.mark('warning')} `)),
  ];
}

export function checkView(run: CheckRun, style: Style, language: Language): string[] {
  return style.wrap(remarkOnCheck(run, language), `${style.mark(run.result === 'passed' ? 'done' : 'failed')} `);
}

export function verdictView({ mark, text }: Verdict, style: Style): string[] {
  return style.wrap(text, `${style.mark(mark)} `);
}
