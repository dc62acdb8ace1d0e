import type { Command } from 'commander';
import { cliWords } from '../../flows/cli/commands.ts';
import type { Language } from '../common/language.ts';

/** Gives a command its description and the examples that end its `--help`. */
export function describe(command: Command, help: { summary: string; examples: string[] }, language: Language): Command {
  const examples = help.examples.map((example) => `  ${example}`);
  return command
    .description(help.summary)
    .addHelpText('after', ['', cliWords[language].examples, ...examples].join('\n'));
}
