// Sets a host up, takes it out again, and tells how it stands.
//
// Our hooks and server go into the user's own settings, once for all of that user's setups: only there does every
// host find them from any worktree or subfolder. The list of setups decides where they act. A team's setup puts them
// into the project instead.
import fs from 'node:fs';
import path from 'node:path';
import { pathWithin } from '../../project/paths.ts';
import { realPath } from '../../system/files.ts';
import { withLock } from '../../system/lock.ts';
import type { Host, Place, Scope, Setup } from '../host.ts';
import { HOSTS } from '../list.ts';
import { applyEdits, type Change, isCurrent, type Plan } from './apply.ts';
import {
  isSameSetup,
  loadSetups,
  markerEdits,
  recordOf,
  setupsEdit,
  setupsFile,
  withoutMoved,
  withRecords,
} from './bookkeeping.ts';
import { NODE_FINDER, nodeFinderText, SHARED_STARTER, STARTER } from './commands.ts';
import { copyFor, copyForTeam } from './copies.ts';
import type { FileEdit } from './file-edit.ts';
import { excludeEdits } from './git.ts';
import { fileText, type SetupRecord, setupCovering } from './setups.ts';
import { fileEdit } from './text.ts';

export async function install(host: Host, place: Place): Promise<Change[]> {
  const { setup } = await host.setup();
  const planFor = place.scope === 'shared' ? sharedPlan : personalPlan;
  return withLock(setupsFile(place), () => applyEdits(planFor(host, setup, place), place));
}

/** Release 0.1 kept the same files out of git. */
function sharedPlan(host: Host, setup: Setup, place: Place): Plan {
  const edits = [starterEdit(place), ...setup.attach(place, place.checkout)];
  const setups = withRecords(loadSetups(place), [recordOf(host, place)]);
  return { remove: excludeEdits(edits, place), add: [...edits, setupsEdit(place, setups)] };
}

function personalPlan(host: Host, setup: Setup, place: Place): Plan {
  const attached = setup.attach(place);
  // Hooks of release 0.1 in the user's settings acted everywhere, and so must those that replace them.
  const scopes = new Set<Scope>(isOlder(attached) ? [place.scope, 'global'] : [place.scope]);
  const places = [...scopes].map((scope) => ({ ...place, scope }));
  const records = places.map((each) => recordOf(host, each));
  const list = setupsEdit(place, withRecords(withoutMoved(loadSetups(place), host, place), records));
  const add = [...personalStarter(place), ...attached, ...places.flatMap((each) => setup.extras?.(each) ?? [])];
  if (place.scope === 'global') return { add: [...add, list] };

  const hidden = (setup.extras?.(place) ?? []).filter(({ unwanted }) => !unwanted);
  const older = olderEdits(setup, place);
  const noLongerHidden = older.filter(({ file }) => !hidden.some(isOf(file)));
  return {
    remove: [
      ...older.map((edit) => ({ ...edit, remove: edit.retire ?? edit.remove })),
      ...excludeEdits(noLongerHidden, place),
    ],
    add: [...add, ...excludeEdits(hidden, place), ...markerEdits(host, place), list],
  };
}

/** `isLast` also forgets the host's other setups, such as those of projects that are gone. */
export async function uninstall(host: Host, place: Place, isLast = false): Promise<Change[]> {
  const { setup } = await host.setup();
  return withLock(setupsFile(place), async () => {
    const isThis = (each: SetupRecord) => isSameSetup(each, recordOf(host, place));
    const left = withoutMoved(loadSetups(place), host, place).filter(
      (each) => !isThis(each) && !(isLast && each.host === host.name && each.scope !== 'shared'),
    );
    const remove =
      place.scope === 'shared' ? await sharedRemoval(host, setup, place) : personalRemoval(host, setup, place, left);
    return applyEdits({ remove, add: [setupsEdit(place, left)] }, place);
  });
}

async function sharedRemoval(host: Host, setup: Setup, place: Place): Promise<FileEdit[]> {
  if (!isShared(setup, place)) return [];
  const others = await Promise.all(HOSTS.filter((each) => each !== host).map((each) => each.setup()));
  const isNeeded = others.some((other) => isShared(other.setup, place));
  return [...setup.attach(place, place.checkout), ...(isNeeded ? [] : [starterEdit(place)])];
}

/** What goes with a personal setup, given the setups that are left. */
function personalRemoval(host: Host, setup: Setup, place: Place, left: SetupRecord[]): FileEdit[] {
  const personal = left.filter(({ scope }) => scope !== 'shared');
  const attached = setup.attach(place);
  const inProject = place.scope === 'project';
  const isGlobal = personal.some((each) => each.host === host.name && each.scope === 'global');
  const staysGlobal = inProject && (isGlobal || isOlder(attached));
  // Where the project is the home folder, its files are the user's own.
  const ofGlobal = staysGlobal ? (setup.extras?.({ ...place, scope: 'global' }) ?? []) : [];
  const own = [...(setup.extras?.(place) ?? []), ...(inProject ? olderEdits(setup, place) : [])].filter(
    ({ file }) => !ofGlobal.some(isOf(file)),
  );
  return [
    ...own,
    ...(inProject ? [...excludeEdits(own, place), ...markerEdits(host, place)] : []),
    ...(staysGlobal || personal.some((each) => each.host === host.name) ? [] : attached),
    ...(personal.length > 0 ? [] : personalStarter(place)),
  ];
}

/** One way in which a host is set up for a folder. */
export interface Standing {
  scope: Scope;
  /** `older`: made by release 0.1. `incomplete`: a hook or the server is missing, or not as `odd init` writes it. */
  state: 'sound' | 'older' | 'incomplete' | 'lacksExtras';
  /** The copy of odd that it runs, if one can be found. */
  script?: string;
}

/** The setups that apply here, the one that answers first. Throws, naming the file, if one cannot be read. */
export async function standingsOf(host: Host, here: Place): Promise<Standing[]> {
  const { setup } = await host.setup();
  const setups = loadSetups(here);
  const at = (scope: Scope): Place => ({ ...here, scope });
  const stateOf = (needed: FileEdit[], extras: FileEdit[] = []): Standing['state'] => {
    const inPlace = (edits: FileEdit[]) => edits.every((edit) => edit.unwanted || isCurrent(edit, here.language));
    if (!inPlace(needed)) return 'incomplete';
    return inPlace(extras) ? 'sound' : 'lacksExtras';
  };
  const personal = (scope: Scope, older: FileEdit[]): Standing[] => {
    const place = at(scope);
    const listed = setups.filter((each) => each.scope === scope);
    const record = setupCovering(here.cwd, host.name, listed);
    if (!record) return isOlder(older) ? [{ scope, state: 'older' }] : [];
    const state = stateOf([...personalStarter(place), ...setup.attach(place)], setup.extras?.(place));
    // An old server in the project's files would take the place of the user's.
    return [{ scope, state: state !== 'incomplete' && isOlder(older) ? 'older' : state, script: copyFor(record) }];
  };
  const shared = (): Standing => ({
    scope: 'shared',
    state: stateOf([starterEdit(at('shared')), ...setup.attach(at('shared'), here.checkout)]),
    script: copyForTeam(here.cwd, setupCovering(here.cwd, host.name, setups)),
  });
  return [
    ...personal('project', olderEdits(setup, at('project'))),
    ...personal('global', setup.attach(at('global'))),
    ...(isShared(setup, here) ? [shared()] : []),
  ].sort((one, other) => Number(one.state === 'older') - Number(other.state === 'older'));
}

/** The files of a team's setup, for it to commit. */
export async function sharedFiles(host: Host, place: Place): Promise<string[]> {
  const { setup } = await host.setup();
  return [starterEdit(place), ...setup.attach(place, place.checkout)].map(({ file }) => file);
}

/** Whether release 0.1 wrote any of these. Only it named odd's own files there. */
function isOlder(edits: FileEdit[]): boolean {
  const texts = edits.map(({ file }) => fileText(file) ?? '');
  return texts.some((text) => /ODD_SCOPE=(global|project) |odd\.cjs",\s*"hook"|^const bundle = /m.test(text));
}

function isShared(setup: Setup, place: Place): boolean {
  const edits = setup.attach({ ...place, scope: 'shared' }, place.checkout);
  return edits.some(({ file }) => fileText(file)?.includes(SHARED_STARTER));
}

/** What release 0.1 put into the project, in any of the folders that it used, unless a team's setup is there now. */
function olderEdits(setup: Setup, place: Place): FileEdit[] {
  const shared = isShared(setup, place) ? setup.attach({ ...place, scope: 'shared' }, place.checkout) : [];
  const folders = new Set([place.root, place.checkout, place.project]);
  const ofUser = setup.attach(place).filter(({ file }) => pathWithin(place.project, realPath(file)) !== undefined);
  const isTaken = ({ file }: FileEdit) =>
    [...shared, ...ofUser].some(isOf(file)) || fileText(file)?.includes(SHARED_STARTER);
  return [...folders].flatMap((folder) => setup.attach(place, folder)).filter((edit) => !isTaken(edit));
}

function isOf(file: string): (edit: FileEdit) => boolean {
  return (edit) => realPath(edit.file) === realPath(file);
}

function personalStarter(place: Place): FileEdit[] {
  const finder = fileEdit(path.join(place.dataFolder, NODE_FINDER), nodeFinderText(place));
  return [starterEdit(place), ...(place.platform === 'win32' ? [] : [finder])];
}

function starterEdit({ scope, script, checkout, dataFolder }: Place): FileEdit {
  const file = scope === 'shared' ? path.join(checkout, SHARED_STARTER) : path.join(dataFolder, STARTER);
  return fileEdit(file, fs.readFileSync(path.join(path.dirname(script), STARTER), 'utf8'));
}
