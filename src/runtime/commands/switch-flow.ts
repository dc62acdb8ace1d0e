import { sessionWords } from '../../../flows/odd/session.ts';
import { lines, messageOf } from '../../common/text.ts';
import { realPath } from '../../project/paths.ts';
import { readSettingsText, SETTINGS_FILE, settingsFiles } from '../../settings/files.ts';
import { loadSettings } from '../../settings/load.ts';
import { withLock } from '../../system/lock.ts';
import { saveFile } from '../../system/save.ts';
import type { Flow } from './parse.ts';

/** Saves one key in the project's file. A file that does not parse is left as it is. */
export async function switchFlow(
  root: string,
  flow: Flow,
  enabled: boolean,
): Promise<{ notice: string; refused?: true }> {
  const { withFlowEnabled } = await import('../../settings/switch.ts');
  const file = settingsFiles(root, process.env).project;
  const isSaved = await withLock(realPath(file), () => {
    const switched = withFlowEnabled(readSettingsText(file) ?? '', flow, enabled);
    if (switched.ok) saveFile(file, switched.text);
    return switched.ok;
  }).catch((error: unknown) => new Error(messageOf(error)));

  const { settings, fault } = loadSettings(root, process.env);
  const words = sessionWords[settings.language];
  if (isSaved !== true) {
    const cause = fault ?? (isSaved instanceof Error ? isSaved.message : words.editByHand(flow));
    return { notice: lines(words.notSwitched(SETTINGS_FILE), cause), refused: true };
  }
  const isOverruled = enabled && !settings[flow].enabled && !fault;
  return {
    notice: lines(words.switched(flow, enabled), words.saved(SETTINGS_FILE), isOverruled && words.overruled, fault),
  };
}
