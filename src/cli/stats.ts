// `odd stats`: what the gate has done in this project.
import type { Command } from 'commander';
import { historyWords } from '../../flows/cli/history.ts';
import { viewsWords } from '../../flows/cli/views.ts';
import { goalWords } from '../../flows/goal/goal.ts';
import type { Language } from '../common/language.ts';
import { oneLine } from '../common/text.ts';
import { meaningOfRefusal } from '../reports/history.ts';
import { GOAL_MARKS, type Mark, OUTCOME_MARKS } from '../reports/marks.ts';
import { projectStats, type Stats } from '../reports/stats.ts';
import { type SessionView, viewSession } from '../reports/views.ts';
import { describe } from './describe.ts';
import { missingSession, remark } from './views/parts.ts';
import { printJson, printView } from './views/print.ts';
import { pad, type Style, stack, widest } from './views/style.ts';

export function define(command: Command, language: Language): void {
  describe(command, historyWords[language].stats, language)
    .option('--json', viewsWords[language].json)
    .action(({ json }: { json?: true }) => {
      const view = viewSession(process.cwd());
      const stats = projectStats(view);
      if (json) printJson(stats);
      else printView((style) => statsView(stats, view, style));
    });
}

export function statsView(stats: Stats, view: SessionView, style: Style): string[] {
  const { language } = view;
  const { stats: words, outcome, cause } = historyWords[language];
  const { since, turns, turnsSentBack, tasksClosedAfterReturn, refusals, endings, goals } = stats;
  if (since === null || turns === 0) return remark('next', missingSession(view) ?? words.noTurns, style);

  const { doubts, leftAlone } = stats;
  const rarities = (
    ['turnsWithUnbackedClaims', 'weakenedTests', 'tasksClosedOnWord', 'providerErrors'] as const
  ).filter((name) => stats[name] > 0);
  const meanings: Record<string, string> = words.doubt;
  const counts = [
    turnsSentBack,
    tasksClosedAfterReturn,
    ...rarities.map((name) => stats[name]),
    ...[...refusals, ...doubts, ...endings, ...goals].map(({ count }) => count),
  ];
  const countWidth = widest(counts.map(String));
  const codeWidth = widest([...refusals, ...doubts, ...endings, ...leftAlone].map(({ code }) => oneLine(code)));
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
      ...rarities.map((name) =>
        row(name === 'tasksClosedOnWord' ? 'done' : 'warning', stats[name], words[name](stats[name])),
      ),
    ]),
    section(
      words.doubts,
      doubts.map(({ code, count }) => row('warning', count, pad(oneLine(code), codeWidth), meanings[code])),
    ),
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
      words.leftAlone,
      leftAlone.map(({ code, count }) => row('plain', count, pad(code, codeWidth), cause[code].title)),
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
