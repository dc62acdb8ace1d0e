import { type Command, Option } from 'commander';
import { viewsWords } from '../../flows/views/index.ts';
import type { Language } from '../language.ts';
import { sessionStatuses, statusOf } from '../runtime/models/status.ts';
import { sceneOf, surveyOf } from '../runtime/models/survey.ts';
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
      if (json) return printStatus(session);
      const survey = await surveyOf(process.cwd(), session);
      printView((style) => statusView(survey, style));
    });
}

/** The JSON has no place for a fault in the settings, which must not go unsaid. */
async function printStatus(session?: string): Promise<void> {
  const { fault } = sceneOf(process.cwd(), session);
  if (fault) console.error(fault);
  printJson(await statusOf(process.cwd(), session));
}

function listSessions(json?: true): void {
  const scene = sceneOf(process.cwd());
  const sessions = sessionStatuses(scene);
  if (json) printJson({ sessions });
  else printView((style) => sessionsView(sessions, scene, style));
}
