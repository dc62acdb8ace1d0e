import { type Command, Option } from 'commander';
import { cliWords } from '../../flows/cli/index.ts';
import { viewsWords } from '../../flows/views/index.ts';
import type { Language } from '../language.ts';
import { sessionStatuses, statusOf } from '../runtime/status.ts';
import { sceneOf, surveyOf } from '../runtime/survey.ts';
import { describe } from './describe.ts';
import { printJson, printView } from './views/print.ts';
import { sessionsView } from './views/sessions.ts';
import { statusView } from './views/status.ts';

export function define(command: Command, language: Language): void {
  const words = viewsWords[language];
  describe(command, words.status, language)
    .option('--session <id>', cliWords[language].flow.session)
    .addOption(new Option('--all', words.status.all).conflicts('session'))
    .option('--json', words.json)
    .action(async ({ session, all, json }: { session?: string; all?: true; json?: true }) => {
      if (all) return listSessions(json);
      if (json) return printJson(await statusOf(process.cwd(), session));
      const survey = await surveyOf(process.cwd(), session);
      printView((style) => statusView(survey, style));
    });
}

function listSessions(json?: true): void {
  const scene = sceneOf(process.cwd());
  const sessions = sessionStatuses(scene);
  if (json) printJson({ sessions });
  else printView((style) => sessionsView(sessions, scene, style));
}
