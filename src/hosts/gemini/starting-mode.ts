import path from 'node:path';
import { localeLanguage } from '../../common/language.ts';
import { at, readJson } from '../install/json.ts';
import { geminiFolder, SETTINGS_FILE } from './home.ts';

export function startsInPlanMode(cwd: string, commandLine = ''): boolean {
  const flag = /\s(?:--approval-mode[= ](\w+)|--yolo|-y)(?!\S)/.exec(commandLine);
  if (flag) return flag[1] === 'plan';
  const modes = [geminiFolder(cwd), geminiFolder()].map((folder) =>
    at(readJson(path.join(folder, SETTINGS_FILE), localeLanguage(process.env)), ['general', 'defaultApprovalMode']),
  );
  return modes.find(Boolean) === 'plan';
}
