import path from 'node:path';
import { hostsWords } from '../../../flows/hosts/common.ts';
import { pathWithin } from '../../project/paths.ts';
import { realPath } from '../../system/files.ts';
import type { Host, Place } from '../host.ts';
import { copyOnPath } from './copies.ts';
import { type FileEdit, naming, readText, Unusable } from './file-edit.ts';
import { readJson } from './json.ts';
import { fileText, gitFolderOf, markerIn, SETUPS_FILE, type SetupRecord } from './setups.ts';
import { fileEdit } from './text.ts';

export function setupsFile({ dataFolder }: Place): string {
  return path.join(dataFolder, SETUPS_FILE);
}

/** Throws, naming the file, if it is damaged. */
export function loadSetups(place: Place): SetupRecord[] {
  const list = readJson(setupsFile(place), place.language) ?? [];
  return naming(setupsFile(place), place.language, () => {
    if (!Array.isArray(list) || !list.every((each) => each?.host)) throw new Unusable({ kind: 'shape', key: '$' });
    return JSON.parse(readText(setupsFile(place)) || '[]');
  });
}

export function setupsEdit(place: Place, setups: SetupRecord[]): FileEdit {
  const text = setups.length > 0 ? `${JSON.stringify(setups, null, 2)}\n` : undefined;
  return { file: setupsFile(place), add: () => text, remove: () => '', isBookkeeping: true };
}

export function recordOf({ name: host }: Host, place: Place): SetupRecord {
  const { scope, node, script, language, root } = place;
  const folder = { global: undefined, project: place.project, shared: place.checkout }[scope];
  const isProjectCopy = pathWithin(path.join(root, 'node_modules'), script) !== undefined;
  const followsPath = realPath(copyOnPath() ?? '') === script && !isProjectCopy;
  return { host, scope, folder, node, script, followsPath, whenGone: hostsWords[language].gone(setupsFile(place)) };
}

export function isSameSetup(one: SetupRecord, other: SetupRecord): boolean {
  return one.host === other.host && one.scope === other.scope && one.folder === other.folder;
}

export function withRecords(setups: SetupRecord[], records: SetupRecord[]): SetupRecord[] {
  const renewed = setups.map((setup) => records.find((record) => isSameSetup(record, setup)) ?? setup);
  return [...renewed, ...records.filter((record) => !renewed.includes(record))];
}

/** A repository may be listed under a folder that it has left, or under another of its worktrees. A copy is not it. */
export function withoutMoved(setups: SetupRecord[], host: Host, { scope, project, gitFolder }: Place): SetupRecord[] {
  const listedAs = scope === 'project' && gitFolder && fileText(markerIn(gitFolder, host.name));
  if (!listedAs || listedAs === project || (gitFolderOf(listedAs) ?? gitFolder) !== gitFolder) return setups;
  return setups.filter((each) => !(each.host === host.name && each.scope === scope && each.folder === listedAs));
}

export function markerEdits({ name }: Host, { gitFolder, project }: Place): FileEdit[] {
  return gitFolder ? [{ ...fileEdit(markerIn(gitFolder, name), project, () => true), isBookkeeping: true }] : [];
}
