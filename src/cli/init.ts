import fs from 'node:fs';
import { Argument, type Command, Option } from 'commander';
import { cliWords } from '../../flows/cli/commands.ts';
import { hostsWords } from '../../flows/hosts/common.ts';
import type { Language } from '../common/language.ts';
import { messageOf } from '../common/text.ts';
import type { Host, Place, Scope } from '../hosts/host.ts';
import type { Change } from '../hosts/install/apply.ts';
import { loadSetups } from '../hosts/install/bookkeeping.ts';
import { copyForTeam } from '../hosts/install/copies.ts';
import { install, sharedFiles, standingsOf, uninstall } from '../hosts/install/installer.ts';
import { findProgram, initCommand, placeAt, shownPath, withTilde } from '../hosts/install/place.ts';
import { setupCovering } from '../hosts/install/setups.ts';
import { HOSTS } from '../hosts/list.ts';
import { pathWithin } from '../project/paths.ts';
import { realPath } from '../system/files.ts';
import { git } from '../system/git.ts';
import { homeFolder } from '../system/home.ts';
import { describe } from './describe.ts';
import { otherListsHint } from './other-lists.ts';
import { INDENT } from './views/parts.ts';
import { printText, printView } from './views/print.ts';

const NAMES = HOSTS.map((host) => host.name);

/** What was done for one host, and what is left for the user to do or to know. */
interface Outcome {
  changes: Change[];
  advice: string[];
}

export function define(command: Command, language: Language): void {
  const help = cliWords[language].init;
  const words = hostsWords[language];
  describe(command, help, language)
    .addArgument(new Argument('[host...]', help.hosts).choices(NAMES))
    .option('--global', help.global)
    .addOption(new Option('--shared', help.shared).conflicts('global'))
    .option('--remove', help.remove)
    .addOption(new Option('--everywhere', help.everywhere).conflicts(['global', 'shared']))
    .action(async (names: string[], { global, shared, remove, everywhere }: Record<string, boolean>) => {
      if (everywhere && !remove) command.error(words.needsRemove);
      const place = placeAt(process.cwd(), global ? 'global' : shared ? 'shared' : 'project');
      if (shared && place.checkout === realPath(homeFolder())) throw new Error(words.notInHome);
      const hosts = HOSTS.filter((host) =>
        names.length > 0 ? names.includes(host.name) : remove || findProgram(host.program),
      );
      if (hosts.length === 0) throw new Error(words.noneInstalled(NAMES));

      const [act, changed, unchanged] = remove
        ? [everywhere ? removeEverywhere : removeHere, words.removed, words.nothingToRemove]
        : [setUp, words.installed[place.scope], words.alreadyInstalled];
      for (const host of hosts) {
        await reporting(host, language, async () => {
          const outcome = await act(host, place);
          printOutcome((outcome.changes.length > 0 ? changed : unchanged)(host.title), outcome, place);
        });
      }
      if (!remove && !process.exitCode) for (const text of closingAdvice(place)) printText(`\n${text}`);
    });
}

/** One failure does not keep the rest from being done. */
async function reporting<Result>({ title }: Host, language: Language, work: () => Promise<Result>) {
  return work().catch((error: unknown) => {
    printText(hostsWords[language].failed(title, messageOf(error)), process.stderr);
    process.exitCode = 1;
    return undefined;
  });
}

function printOutcome(headline: string, { changes, advice }: Outcome, place: Place): void {
  const { verbs } = hostsWords[place.language];
  printView((style) => [
    ...style.wrap(headline),
    ...changes
      .filter(({ isBookkeeping }) => !isBookkeeping)
      .flatMap(({ verb, file }) => style.wrap(shownPath(file, place), `${INDENT}${verbs[verb]} `)),
    ...advice.flatMap((step) => style.wrap(style.prose(step), `${INDENT}→ `)),
  ]);
}

async function setUp(host: Host, place: Place): Promise<Outcome> {
  const words = hostsWords[place.language];
  const changes = await install(host, place);
  const inProject = changes.map(({ file }) => file).filter((file) => pathWithin(place.project, file) !== undefined);
  const inGit =
    place.scope === 'shared'
      ? (await sharedFiles(host, place)).filter(git.isIgnored).map((file) => words.ignored(shownPath(file, place)))
      : inProject.filter(git.isTracked).map((file) => words.tracked(shownPath(file, place)));
  const missing = findProgram(host.program) ? [] : [words.notOnPath(host.program)];
  return { changes, advice: [...missing, ...(await host.setup()).setup.steps(place), ...inGit] };
}

function closingAdvice(place: Place): string[] {
  const words = hostsWords[place.language];
  const forTeam = [words.commit, ...(copyForTeam(place.cwd, undefined) ? [] : [words.noTeamCopy])];
  const hint = place.scope === 'global' ? undefined : otherListsHint(place);
  return [...(place.scope === 'shared' ? [forTeam.join(' ')] : []), ...(hint ? [hint] : []), words.audit];
}

async function removeHere(host: Host, place: Place): Promise<Outcome> {
  // Outside git, only the list says where the project begins.
  const isLoose = place.scope === 'project' && !place.gitFolder;
  const top = isLoose ? setupCovering(place.cwd, host.name, loadSetups(place))?.folder : undefined;
  const changes = await uninstall(host, top ? placeAt(top, 'project') : place);
  // The removal itself worked. Another setup's file that does not parse is for `odd doctor` to report.
  const left = await standingsOf(host, place).catch(() => []);
  const { stillSetUp } = hostsWords[place.language];
  return { changes, advice: left.map(({ scope }) => stillSetUp[scope](removalCommand(host, scope))) };
}

/** What a team has committed is not this machine's alone, and stays. */
async function removeEverywhere(host: Host, here: Place): Promise<Outcome> {
  const { setup } = await host.setup();
  const listed = loadSetups(here).filter((each) => each.host === host.name);
  const foldersOf = (scope: Scope) => listed.flatMap((each) => (each.scope === scope && each.folder) || []);
  const outcome: Outcome = { changes: [], advice: [] };
  const removeAt = async (place: Place, isLast?: boolean) =>
    outcome.changes.push(...((await reporting(host, here.language, () => uninstall(host, place, isLast))) ?? []));

  for (const folder of foldersOf('shared')) {
    const place: Place = { ...placeAt(folder, 'shared'), checkout: folder };
    const isCommitted = (await sharedFiles(host, place)).slice(0, 1).some(git.isTracked);
    if (!isCommitted) await removeAt(place);
    else outcome.advice.push(hostsWords[here.language].committed(withTilde(folder), removalCommand(host, 'shared')));
  }
  const projects = new Set([here.cwd, ...foldersOf('project'), ...(setup.knownProjects?.(here) ?? [])]);
  for (const folder of [...projects].filter(fs.existsSync)) await removeAt(placeAt(folder, 'project'));
  await removeAt({ ...here, scope: 'global' }, true);
  return outcome;
}

function removalCommand(host: Host, scope: Scope): string {
  return `${initCommand(host, scope)} --remove`;
}
