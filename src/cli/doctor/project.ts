// The checks that hold for every host: the settings, the documents and the state folder.
import fs from 'node:fs';
import path from 'node:path';
import { doctorWords } from '../../../flows/cli/doctor.ts';
import { messageOf } from '../../common/text.ts';
import type { Place } from '../../hosts/host.ts';
import { findProgram, shellLine, shownPath } from '../../hosts/install/place.ts';
import { problemOf, warningsOf } from '../../odd/paragraphs.ts';
import { allFeatures } from '../../project/features.ts';
import { loadList } from '../../project/lists.ts';
import { isSwitchedOff, loadSettings } from '../../settings/load.ts';
import { settingsFiles } from '../../settings/schema.ts';
import { disk } from '../../system/disk.ts';
import { AREAS, stateHome, statePath, withStateFile } from '../../system/home.ts';
import { idleGlobWarnings } from '../other-lists.ts';
import { type Finding, finding } from './finding.ts';

/** A flow that is off is the user's choice, and no fault unless it is `needed`. */
export function examineSettings(place: Place, needed?: 'goal'): Finding[] {
  const { settings: words, run } = doctorWords[place.language];
  const { ok, warning, fault } = finding('settings');
  const { settings, ...loaded } = loadSettings(disk, place.root);

  const off = (['odd', 'goal'] as const)
    .filter((flow) => !settings[flow].enabled)
    .map((flow) => (flow === needed ? fault : warning)(words.off(flow), run(`odd flow ${flow} on`)));
  const { auditor, auditorCommand } = settings.goal;
  const programs = { auditor_command: auditor ? auditorCommand?.[0] : '', notify_command: settings.notifyCommand?.[0] };
  const userFile = shownPath(settingsFiles(disk.workspace, place.root).user, place);
  const lost = Object.entries(programs).flatMap(([key, program]) =>
    program && !findProgram(program !== path.basename(program) ? path.resolve(place.root, program) : program)
      ? [fault(words.noProgram(key, program), words.correct(userFile))]
      : [],
  );
  return [
    loaded.fault ? fault(loaded.fault, words.mend) : ok(words.sound),
    ...loaded.warnings.map((text) => warning(text)),
    ...(isSwitchedOff(process.env) ? [(needed ? fault : warning)(words.offByVariable, words.unset)] : off),
    ...lost,
  ];
}

export async function examineDocuments({ root, language }: Place): Promise<Finding[]> {
  const words = doctorWords[language].documents;
  const { ok, note, warning, fault } = finding('documents');
  try {
    const { settings } = loadSettings(disk, root);
    const idleGlobs = (await idleGlobWarnings(root, settings)).map((text) => warning(text));
    const lists = await Promise.all(
      (await allFeatures(disk.workspace, root, settings.odd.files)).map((feature) => loadList(disk, feature)),
    );
    if (lists.length === 0) return [note(words.none), ...idleGlobs];
    const problems = lists.flatMap((list) => problemOf(list, root, language) ?? []);
    return [
      ...(problems.length > 0 ? problems.map((text) => fault(text, words.mend)) : [ok(words.sound(lists.length))]),
      ...lists.flatMap((list) => warningsOf(list, root, language)).map((text) => warning(text)),
      ...idleGlobs,
    ];
  } catch (error) {
    return [fault(messageOf(error), words.mend)];
  }
}

export function examineState(place: Place): Finding {
  const { state: words, run } = doctorWords[place.language];
  const { ok, warning, fault } = finding('state');
  const folder = shownPath(stateHome(), place);
  try {
    for (const area of AREAS) {
      const trial = statePath(area, `doctor ${process.pid}`);
      withStateFile(trial, fs.constants.O_WRONLY | fs.constants.O_CREAT, (fd) => fs.writeFileSync(fd, '\n'));
      fs.rmSync(trial);
    }
    // Windows has no modes: the folders of a user's profile are private by its own rules.
    const isOpen = process.platform !== 'win32' && (fs.statSync(stateHome()).mode & 0o077) !== 0;
    return isOpen
      ? warning(words.open(folder), run(shellLine(['chmod', '700', stateHome()])))
      : ok(words.sound(folder));
  } catch (error) {
    return fault(words.unusable(messageOf(error)), words.mend(folder));
  }
}
