import { Argument, type Command } from 'commander';
import { cliWords } from '../../flows/cli/commands.ts';
import { hostsWords } from '../../flows/hosts/common.ts';
import type { Language } from '../common/language.ts';
import { messageOf } from '../common/text.ts';
import type { Host, Place } from '../hosts/host.ts';
import { applyEdits, isInPlace } from '../hosts/install/apply.ts';
import { findProgram, placeAt, shownPath } from '../hosts/install/place.ts';
import { HOSTS } from '../hosts/list.ts';
import { describe } from './describe.ts';
import { otherListsHint } from './other-lists.ts';
import { INDENT } from './views/parts.ts';
import { printText, printView } from './views/print.ts';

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
      if (hint) printText(`\n${hint}`);
    });
}

/** One host's failure does not keep the others from being set up. */
async function setUp(host: Host, place: Place, remove: boolean): Promise<void> {
  const words = hostsWords[place.language];
  try {
    const { edits, steps } = await (await host.setup()).setup(place);
    const changes = applyEdits(edits, remove ? 'remove' : 'install', place.language);
    const [changed, unchanged] = remove
      ? [words.removed, words.nothingToRemove]
      : [words.installed[place.scope], words.alreadyInstalled];
    const missing = findProgram(host.program) ? [] : [words.notOnPath(host.program)];
    const advice = remove ? await whereElse(host, place) : [...missing, ...steps];
    printView((style) => [
      ...style.wrap((changes.length > 0 ? changed : unchanged)(host.title)),
      ...changes.flatMap(({ verb, file }) => style.wrap(shownPath(file, place), `${INDENT}${words.verbs[verb]} `)),
      ...advice.flatMap((step) => style.wrap(style.prose(step), `${INDENT}→ `)),
    ]);
  } catch (error) {
    printText(words.failed(host.title, messageOf(error)), process.stderr);
    process.exitCode = 1;
  }
}

/** After a removal: the other scope, if odd is set up there. */
async function whereElse(host: Host, place: Place): Promise<string[]> {
  const scope = place.scope === 'global' ? 'project' : 'global';
  try {
    const { edits } = await (await host.setup()).setup({ ...place, scope });
    return edits.some(isInPlace) ? [hostsWords[place.language].stillSetUp[scope](host.name)] : [];
  } catch {
    // The removal itself worked. A file of the other scope that does not parse is for `odd doctor` to report.
    return [];
  }
}
