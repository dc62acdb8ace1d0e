import type { Command } from 'commander';
import { cliWords } from '../../flows/cli/commands.ts';
import { viewsWords } from '../../flows/cli/views.ts';
import type { Language } from '../common/language.ts';
import { describe } from './describe.ts';
import { chosenSession } from './views/session-option.ts';
import { canTakeScreen } from './watch/screen.ts';

export function define(command: Command, language: Language): void {
  const words = viewsWords[language].watch;
  describe(command, words, language)
    .option('--session <id>', cliWords[language].flow.session)
    .action(async ({ session }: { session?: string }) => {
      if (!canTakeScreen()) throw new Error(words.needsTerminal);
      await (await import('./watch/live.ts')).watchStatus(process.cwd(), chosenSession(session, language));
    });
}
