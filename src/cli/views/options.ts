import type { Command } from 'commander';
import { cliWords } from '../../../flows/cli/commands.ts';
import { viewsWords } from '../../../flows/cli/views.ts';
import type { Language } from '../../common/language.ts';
import { describe } from '../describe.ts';

export interface ViewOptions {
  session?: string;
  json?: true;
}

/** The help and the options of a command that shows one session. */
export function describeView(command: Command, help: Parameters<typeof describe>[1], language: Language): Command {
  return describe(command, help, language)
    .option('--session <id>', cliWords[language].flow.session)
    .option('--json', viewsWords[language].json);
}
