import path from 'node:path';
import { hostsWords } from '../../../flows/hosts/common.ts';
import type { Place, Setup } from '../host.ts';
import { type FileEdit, naming, readText, removed } from './file-edit.ts';
import { excludeEdits, isTracked } from './git.ts';
import { shownPath } from './place.ts';

/** For a project's files that a team may commit: keeps those that hold nothing but odd out of git, and tells of the rest. */
export async function amongSharedFiles(setup: Setup, place: Place): Promise<Setup> {
  if (place.scope === 'global') return setup;
  const [edits, steps] = [[...setup.edits], [...setup.steps]];
  for (const edit of setup.edits) {
    const { file } = edit;
    const isKeptOut = isAllOurs(edit, place);
    const exclusions = await excludeEdits(path.dirname(file), [file]);
    edits.push(...exclusions.map((each) => (isKeptOut ? each : { ...each, add: (text?: string) => text })));
    const isSettings = edit.blank !== undefined;
    if (isSettings && (await isTracked(path.dirname(file), file)))
      steps.push(hostsWords[place.language].shared(shownPath(file, place)));
  }
  return { edits, steps };
}

function isAllOurs(edit: FileEdit, { language }: Place): boolean {
  return naming(edit.file, language, () => removed(readText(edit.file), [edit], new Map()) === undefined);
}
