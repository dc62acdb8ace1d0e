import { Argument, type Command } from 'commander';
import { cliWords } from '../../flows/cli/commands.ts';
import type { Language } from '../common/language.ts';
import { HOSTS, hostNamed } from '../hosts/list.ts';
import { describe } from './describe.ts';

export function define(command: Command, language: Language): void {
  const words = cliWords[language].mcp;
  const names = HOSTS.filter((host) => host.server).map((host) => host.name);
  describe(command, words, language)
    .addArgument(new Argument('<host>', words.host).choices(names))
    .action(async (name: string) => {
      const [{ serve }, role] = await Promise.all([import('../hosts/mcp.ts'), hostNamed(name)?.server?.()]);
      if (role) serve(role.server);
    });
}
