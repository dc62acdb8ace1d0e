import path from 'node:path';
import { codexWords } from '../../../flows/hosts/codex.ts';
import type { Place, Setup } from '../host.ts';
import { commandLine, serverLaunch } from '../install/commands.ts';
import { hookEntries, OUR_VARIABLES } from '../install/entries.ts';
import { Default } from '../install/file-edit.ts';
import { jsonEdit } from '../install/json.ts';
import { projectsIn, serverEdit } from './config.ts';
import { codexHome, HOOKS_FILE } from './home.ts';
import { HOOKS } from './hook.ts';

export const setup: Setup = {
  attach(place, project) {
    const { hooks, config } = filesIn(project);
    return [jsonEdit(hooks, hooksFor(place), 'json'), serverEdit(config, serverFor(place))];
  },
  steps: ({ scope, language }) => [
    codexWords[language].review[scope === 'shared' ? 'shared' : 'personal'],
    codexWords[language].commands,
  ],
  knownProjects: ({ language }) => projectsIn(filesIn().config, language),
};

/** A project's files or, by default, the user's. */
export function filesIn(project?: string) {
  const folder = project ? path.join(project, '.codex') : codexHome();
  return { hooks: path.join(folder, HOOKS_FILE), config: path.join(folder, 'config.toml') };
}

function hooksFor(place: Place) {
  // A team's hooks have a line for each kind of system, whoever wrote them.
  const isShared = place.scope === 'shared';
  return hookEntries(isShared ? { ...place, platform: 'linux' } : place, 'codex', HOOKS, (seconds, event) => ({
    ...(isShared && { commandWindows: commandLine({ ...place, platform: 'win32' }, 'hook', 'codex') }),
    timeout: new Default(seconds),
    // These carry a goal's whole objective, and past 2,500 tokens Codex would cut out its middle.
    ...(['SessionStart', 'UserPromptSubmit'].includes(event) && { additionalContextLimit: new Default(0) }),
  }));
}

function serverFor(place: Place) {
  // Codex will not start without a required server, so it is one only where a stand-in is sure to answer.
  const alwaysStarts = place.scope !== 'shared' && place.platform !== 'win32';
  return {
    ...serverLaunch(place, 'codex'),
    env_vars: OUR_VARIABLES,
    default_tools_approval_mode: new Default('approve'),
    // Otherwise the model is not told of our tools or, if the server is slow to start, only from its second request on.
    omit_tools_from: new Default(['deferred']),
    required: alwaysStarts ? new Default(true) : undefined,
  };
}
