import { Argument, type Command } from 'commander';
import { cliWords } from '../../flows/cli/commands.ts';
import type { Language } from '../common/language.ts';
import { GENERIC, runHook } from '../hosts/hook.ts';
import { HOSTS } from '../hosts/list.ts';
import { describe } from './describe.ts';

export function define(command: Command, language: Language): void {
  const words = cliWords[language].hook;
  const names = HOSTS.filter((host) => host.hook).map((host) => host.name);
  describe(command, words, language)
    .addArgument(new Argument('<host>', words.host).choices([GENERIC, ...names]))
    .action(runHook);
}
