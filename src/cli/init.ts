import { Argument, type Command } from 'commander';
import { cliWords } from '../../flows/cli/index.ts';
import { hostsWords } from '../../flows/hosts/index.ts';
import type { Host, Place } from '../hosts/host.ts';
import { applyPieces } from '../hosts/install/apply.ts';
import { findProgram, placeAt, shownPath } from '../hosts/install/place.ts';
import { HOSTS } from '../hosts/list.ts';
import type { Language } from '../language.ts';
import { messageOf } from '../text.ts';
import { describe } from './describe.ts';
import { otherListsHint } from './other-lists.ts';

const NAMES = HOSTS.map((host) => host.name);

export function define(command: Command, language: Language): void {
  const words = cliWords[language].init;
  describe(command, words, language)
    .addArgument(new Argument('[host...]', words.hosts).choices(NAMES))
    .option('--global', words.global)
    .option('--remove', words.remove)
    .action(async (names: string[], { global = false, remove = false }) => {
      const place = placeAt(process.cwd(), global ? 'global' : 'project');
      const hosts = HOSTS.filter((host) =>
        names.length > 0 ? names.includes(host.name) : remove || findProgram(host.program),
      );
      if (hosts.length === 0) throw new Error(hostsWords[language].noneInstalled(NAMES));
      for (const host of hosts) await setUp(host, place, remove);
      const hint = global || remove ? undefined : otherListsHint(place);
      if (hint) console.log(`\n${hint}`);
    });
}

/** One host's failure does not keep the others from being set up. */
async function setUp(host: Host, place: Place, remove: boolean): Promise<void> {
  const words = hostsWords[place.language];
  try {
    const { pieces, steps } = await (await host.setup()).setup(place);
    const changes = applyPieces(pieces, remove ? 'remove' : 'install', place.language);
    const changed = changes.length > 0;
    if (remove) console.log(changed ? words.removed(host.title) : words.nothingToRemove(host.title));
    else console.log(changed ? words.installed[place.scope](host.title) : words.alreadyInstalled(host.title));
    for (const { verb, file } of changes) console.log(`  ${words.verbs[verb]} ${shownPath(file, place)}`);
    if (remove) return;
    const missing = findProgram(host.program) ? [] : [words.notOnPath(host.program)];
    for (const step of [...missing, ...steps]) console.log(`  → ${step}`);
  } catch (error) {
    console.error(words.failed(host.title, messageOf(error)));
    process.exitCode = 1;
  }
}
