// `odd status`: one session with its lists and its goal, or all of the project's sessions.
import { type Command, Option } from 'commander';
import { viewsWords } from '../../flows/cli/views.ts';
import { goalWords } from '../../flows/goal/goal.ts';
import type { Language } from '../common/language.ts';
import { oneLine, shorten } from '../common/text.ts';
import { GOAL_MARKS } from '../reports/marks.ts';
import { type SessionStatus, sessionStatuses, statusOf } from '../reports/status.ts';
import { type ProjectView, type SessionView, viewProject, viewSession } from '../reports/views.ts';
import { missingSession, remark, timeOf } from './views/parts.ts';
import { printJson, printView } from './views/print.ts';
import { chosenSession, describeView, type ViewOptions } from './views/session-option.ts';
import { statusView } from './views/status.ts';
import { pad, type Style, stack, widest } from './views/style.ts';

const OBJECTIVE_SHOWN = 200;

export function define(command: Command, language: Language): void {
  const words = viewsWords[language].status;
  describeView(command, words, language)
    .addOption(new Option('--all', words.all).conflicts('session'))
    .action(async ({ session, all, json }: ViewOptions & { all?: true }) => {
      if (all) return listSessions(json);
      const view = await viewProject(process.cwd(), chosenSession(session, language));
      if (json) printStatus(view);
      else printView((style) => statusView(view, style));
    });
}

/** The JSON has no place for a fault in the settings, which must not go unsaid. */
function printStatus(view: ProjectView): void {
  if (view.fault) console.error(view.fault);
  printJson(statusOf(view));
}

function listSessions(json?: true): void {
  const view = viewSession(process.cwd());
  const sessions = sessionStatuses(view);
  if (json) printJson({ sessions });
  else printView((style) => sessionsView(sessions, view, style));
}

function sessionsView(sessions: SessionStatus[], view: SessionView, style: Style): string[] {
  const { language } = view;
  const words = viewsWords[language];
  if (sessions.length === 0) return remark('next', missingSession(view) ?? '', style);

  const idWidth = widest(sessions.map(({ id }) => oneLine(id)));
  const rows = sessions.flatMap(({ id, host, at, features, goal }) => {
    const mark = goal ? GOAL_MARKS[goal.standing] : 'plain';
    const facts = oneLine([timeOf(at, language), host, features.join(', ')].filter(Boolean).join(' · '));
    const state = goal && style.mark(mark, words.statusline.goal(goalWords[language].state[goal.standing]));
    return [
      ...style.wrap(`${pad(oneLine(id), idWidth)}  ${style.paint('quiet', facts)}`, `${style.mark(mark)} `),
      ...(goal ? [style.cut(`  ${state}: ${shorten(oneLine(goal.objective), OBJECTIVE_SHOWN)}`)] : []),
    ];
  });
  const title = style.paint('strong', words.status.sessions(sessions.length));
  return stack([title], rows, remark('next', words.status.pickSession, style));
}
