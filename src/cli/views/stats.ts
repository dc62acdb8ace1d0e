import { historyWords } from '../../../flows/cli/history.ts';
import { goalWords } from '../../../flows/goal/goal.ts';
import { oneLine } from '../../common/text.ts';
import { GOAL_MARKS, type Mark } from '../../reports/marks.ts';
import type { Stats } from '../../reports/stats.ts';
import { meaningOfRefusal } from '../../reports/story.ts';
import type { SessionView } from '../../reports/views.ts';
import { OUTCOME_MARKS } from './outcomes.ts';
import { missingSession, remark } from './parts.ts';
import { pad, type Style, stack, widest } from './style.ts';

export function statsView(stats: Stats, scene: SessionView, style: Style): string[] {
  const { language } = scene;
  const { stats: words, outcome } = historyWords[language];
  const { since, turns, turnsSentBack, tasksClosedAfterReturn, refusals, endings, goals } = stats;
  if (since === null || turns === 0) return remark('next', missingSession(scene) ?? words.noTurns, style);

  const counts = [
    turnsSentBack,
    tasksClosedAfterReturn,
    ...[...refusals, ...endings, ...goals].map(({ count }) => count),
  ];
  const countWidth = widest(counts.map(String));
  const codeWidth = widest([...refusals, ...endings].map(({ code }) => oneLine(code)));
  const row = (mark: Mark, count: number, text: string, aside = '') =>
    style.wrap(
      `${text}  ${style.paint('quiet', aside)}`.trimEnd(),
      `  ${style.mark(mark)} ${String(count).padStart(countWidth)}  `,
    );
  const section = (heading: string, rows: string[][]) =>
    rows.length > 0 ? [...style.wrap(style.paint('strong', heading)), ...rows.flat()] : [];

  const day = new Date(since).toLocaleDateString(language, { dateStyle: 'medium' });
  return stack(
    section(words.period(turns, stats.sessions, day), [
      row('returned', turnsSentBack, words.sentBack(turnsSentBack), words.ofTurns(turns, stats.returns)),
      row('done', tasksClosedAfterReturn, words.afterReturn(tasksClosedAfterReturn), words.ofTasks(stats.tasksClosed)),
    ]),
    section(
      words.refusals,
      refusals.map(({ code, count }) =>
        row('failed', count, pad(oneLine(code), codeWidth), meaningOfRefusal(code, language)),
      ),
    ),
    section(
      words.endings,
      endings.map(({ code, count }) => row(OUTCOME_MARKS[code], count, pad(code, codeWidth), outcome[code].title)),
    ),
    section(
      words.goals,
      goals.map(({ code, count }) =>
        code === 'discarded'
          ? row('dropped', count, words.discarded)
          : row(GOAL_MARKS[code], count, goalWords[language].state[code]),
      ),
    ),
  );
}
