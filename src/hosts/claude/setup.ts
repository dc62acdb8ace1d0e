import path from 'node:path';
import { claudeWords } from '../../../flows/hosts/claude.ts';
import { hostsWords } from '../../../flows/hosts/common.ts';
import { gitRoot } from '../../project/root.ts';
import { disk } from '../../system/disk.ts';
import type { Place, Setup } from '../host.ts';
import type { FileEdit } from '../install/file-edit.ts';
import { excludeEdits, isTracked } from '../install/git.ts';
import { at, jsonEdit, readJson } from '../install/json.ts';
import { shownPath } from '../install/place.ts';
import { commandFile, MARK } from '../install/text.ts';
import { hookEntries, ourStatusLine, serverEntry, statusLineCommand, statusLineEntry } from './entries.ts';
import { locationsFor } from './locations.ts';

export async function setup(place: Place): Promise<Setup> {
  const words = claudeWords[place.language];
  const { project, settings, layers, commands, state, serverKey } = await locationsFor(place);
  const ownStatusLine = layers.some((file) => hasOwnStatusLine(readJson(file, place.language)));
  const files = [
    jsonEdit(settings, [...hookEntries(place), statusLineEntry(place, ownStatusLine)]),
    ...Object.entries(words.commands).flatMap(([name, description]) =>
      commandEdits(path.join(commands, `${name}.md`), description, words.commandBody),
    ),
  ];
  const edits = [...files, jsonEdit(state, [serverEntry(place, serverKey)])];
  const steps = [words.restart];
  if (ownStatusLine) steps.push(words.ownStatusLine(statusLineCommand(place)));
  if (place.scope === 'project') {
    edits.push(
      ...(await excludeEdits(
        project,
        files.map(({ file }) => file),
      )),
    );
    if (!gitRoot(disk.workspace, project)) steps.push(words.noRepository(project));
    if (await isTracked(project, settings)) steps.push(hostsWords[place.language].tracked(shownPath(settings, place)));
  }
  return { edits, steps };
}

function hasOwnStatusLine(settings: unknown): boolean {
  const line = at(settings, ['statusLine']);
  return line !== undefined && !ourStatusLine.safeParse(line).success;
}

/** The interactive UI rejects a command that it does not know, before our prompt hook could answer it. */
function commandEdits(file: string, description: string, body: string): FileEdit[] {
  const header = [MARK, `description: ${JSON.stringify(description)}`, 'disable-model-invocation: true'];
  return commandFile(file, ['---', ...header, '---', body]);
}
