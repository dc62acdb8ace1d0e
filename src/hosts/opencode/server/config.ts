// What we add to OpenCode's settings in memory, and what we read from them.
import { opencodeWords } from '../../../../flows/hosts/opencode.ts';
import { languageAt } from '../../../settings/load.ts';
import { disk } from '../../../system/disk.ts';
import { rivalsAmong } from '../../rivals.ts';
import { pluginNames } from '../plugin-names.ts';
import type { Config, Instance } from './api.ts';

/** The name of the auditor's agent, and the title of its sessions. */
export const AUDITOR = 'odd-auditor';

/** A placeholder that nothing fills. Where OpenCode puts the arguments in, it also runs their !`commands`. */
const TEMPLATE = 'odd $99999';

export function configure({ config, directory }: Instance): void {
  const { commands } = opencodeWords[languageAt(disk, directory)];
  const ours = Object.entries(commands)
    .filter(([name]) => name !== 'goal' || !rivalIn(config))
    .map(([name, description]) => [name, { template: TEMPLATE, description }]);
  config.command = { ...Object.fromEntries(ours), ...config.command };
  // With no prompt of its own, an agent is given the one for coding.
  const auditor = { mode: 'subagent', hidden: true, prompt: AUDITOR, permission: { '*': 'deny' } };
  config.agent = { ...config.agent, [AUDITOR]: auditor };
}

/** A command of the user's, or of another plugin, keeps its name. */
export function isOurCommand(config: Config, name: string): boolean {
  return config.command?.[name]?.template === TEMPLATE;
}

export function rivalIn(config: Config): string | undefined {
  return rivalsAmong(pluginNames(config)).find((name) => name.startsWith('opencode-goal-'));
}
