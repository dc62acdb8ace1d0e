// Our hooks and our server, in the shapes that most hosts' settings have in common.
import type { Launch, Place } from '../host.ts';
import type { HookTable } from '../translator.ts';
import { areOurArguments, commandArgv, commandLine, kindOfLine } from './commands.ts';
import { at, type Entry, listAt } from './json.ts';

/** Room for the auditor's 30 s. */
export const HOOK_SECONDS = 60;

/** The variables that odd reads, for a host that hands on only those that it is told to. */
export const OUR_VARIABLES = [
  ...['XDG_STATE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME'],
  ...['ODD_RUN', 'ODD_OFF', 'LC_ALL', 'LC_MESSAGES'],
];

/** A command hook for each row of a host's table. `fields` gives the host's own, besides the type and the command. */
export function hookEntries(
  place: Place,
  host: string,
  hooks: HookTable,
  fields: (seconds: number, event: string) => object,
): Entry[] {
  const command = commandLine(place, 'hook', host);
  const isOurs = (hook: unknown) =>
    kindOfLine(at(hook, ['command'])) !== undefined || areOurArguments(at(hook, ['args']), 'hook', host);
  const wrapsOurs = (hook: unknown) => String(at(hook, ['command'])).includes(command);
  return Object.entries(hooks).map(([event, { matcher, seconds = HOOK_SECONDS }]) => ({
    ...hookGroup(event, matcher, { type: 'command', command, args: undefined, ...fields(seconds, event) }, isOurs),
    wrapsOurs: (group) => listAt(group, ['hooks']).some(wrapsOurs),
  }));
}

/** A group under `hooks.<event>` for our hook alone. The user, or the host's own menu, may later add others to it. */
export function hookGroup(
  event: string,
  matcher: string | undefined,
  hook: object,
  isOurs: (hook: unknown) => boolean,
): Entry {
  return {
    path: ['hooks', event],
    listed: true,
    value: { ...(matcher && { matcher }), hooks: [hook] },
    ours: (group) => listAt(group, ['hooks']).length === 1 && listAt(group, ['hooks']).every(isOurs),
    amongOthers: { path: ['hooks'], listed: true, value: hook, ours: isOurs },
  };
}

export function serverEntry(path: string[], host: string, value: object): Entry {
  return { path, value, ours: (found) => areOurArguments(at(found, ['args']), 'mcp', host), isTunable: true };
}

/** `/flow` through the very command that we register. A team's starter came with a clone, so it is never run. */
export function hookProbe(place: Place, host: string, promptEvent: string): Launch {
  const { scope, cwd, node, script } = place;
  const input = JSON.stringify({ hook_event_name: promptEvent, session_id: 'odd-doctor', cwd, prompt: '/flow' });
  return { argv: scope === 'shared' ? [node, script, 'hook', host] : commandArgv(place, 'hook', host), input };
}
