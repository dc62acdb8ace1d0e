import type { Command } from 'commander';
import { cliWords } from '../../flows/cli/commands.ts';
import type { Language } from '../common/language.ts';
import { runFlowCommand } from '../runtime/commands/shell.ts';
import { disk } from '../system/disk.ts';
import { describe } from './describe.ts';
import { printText } from './views/print.ts';
import { chosenSession } from './views/session-option.ts';

export function define(command: Command, language: Language): void {
  const words = cliWords[language].flow;
  describe(command, words, language)
    .argument('[words...]', words.words)
    .option('--session <id>', words.session)
    .action(async (typed: string[], { session }: { session?: string }) => {
      const caller = {
        cwd: process.cwd(),
        session: chosenSession(session, language),
        terminal: process.stdin.isTTY === true,
      };
      const { text, result } = await runFlowCommand(disk, typed.join(' '), caller);
      if (result === 'misuse') command.showHelpAfterError(false).error(text);
      if (result === 'done') return printText(text);
      printText(text, process.stderr);
      process.exitCode = 1;
    });
}
