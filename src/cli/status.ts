import { type Command, Option } from 'commander';
import { viewsWords } from '../../flows/cli/views.ts';
import type { Language } from '../common/language.ts';
import { sessionStatuses, statusOf } from '../reports/status.ts';
import { type ProjectView, viewProject, viewSession } from '../reports/views.ts';
import { describeView, type ViewOptions } from './views/options.ts';
import { printJson, printView } from './views/print.ts';
import { sessionsView } from './views/sessions.ts';
import { statusView } from './views/status.ts';

export function define(command: Command, language: Language): void {
  const words = viewsWords[language].status;
  describeView(command, words, language)
    .addOption(new Option('--all', words.all).conflicts('session'))
    .action(async ({ session, all, json }: ViewOptions & { all?: true }) => {
      if (all) return listSessions(json);
      const survey = await viewProject(process.cwd(), session);
      if (json) printStatus(survey);
      else printView((style) => statusView(survey, style));
    });
}

/** The JSON has no place for a fault in the settings, which must not go unsaid. */
function printStatus(survey: ProjectView): void {
  if (survey.fault) console.error(survey.fault);
  printJson(statusOf(survey));
}

function listSessions(json?: true): void {
  const scene = viewSession(process.cwd());
  const sessions = sessionStatuses(scene);
  if (json) printJson({ sessions });
  else printView((style) => sessionsView(sessions, scene, style));
}
