// Finds our launcher's entries in a host's settings again.
import { hostsWords } from '../../../flows/hosts/common.ts';
import type { Inspection, Place } from '../host.ts';
import { rivalsAmong } from '../rivals.ts';
import { registeredHook } from './hook-groups.ts';
import type { Entry } from './json.ts';
import { at } from './json.ts';
import { isOurServer, launchedBy, ourHook } from './launcher.ts';

/** What one scope's settings hold, and the hooks that they should. */
interface Layer {
  place: Place;
  settings: unknown;
  server: unknown;
  expected: Entry[];
}

/** `promptEvent` is the host's name for the hook that takes the user's message. */
export function registeredIn(layers: Layer[], host: string, promptEvent: string): Inspection {
  const found = layers.flatMap(({ place, settings, server, expected }) => {
    const commands = expected.map((entry) => ourHook.safeParse(registeredHook(settings, entry)).data?.command);
    const command = commands.find(Boolean);
    return command ? [{ place, argv: launchedBy(command), whole: commands.every(Boolean) && isOurServer(server) }] : [];
  });
  const incomplete = ({ scope, language }: Place) =>
    hostsWords[language].incomplete(`odd init ${host}${scope === 'global' ? ' --global' : ''}`);
  // The user's hook is the one that answers, if there is one.
  const live = found.find(({ place }) => place.scope === 'global') ?? found[0];
  const sample = { hook_event_name: promptEvent, session_id: 'odd-doctor', cwd: live?.place.cwd, prompt: '/flow' };
  return {
    scopes: found.map(({ place }) => place.scope),
    paths: [...new Set(found.flatMap(({ argv }) => argv.slice(0, 2)))],
    faults: found.filter(({ whole }) => !whole).map(({ place }) => incomplete(place)),
    rivals: rivalsAmong(layers.map(({ settings }) => JSON.stringify(at(settings, ['hooks']) ?? ''))),
    probe: live && { argv: live.argv, input: JSON.stringify(sample) },
  };
}
