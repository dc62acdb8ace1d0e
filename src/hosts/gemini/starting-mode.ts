import path from 'node:path';
import { localeLanguage } from '../../common/language.ts';
import { runProgram } from '../../system/programs.ts';
import { at, readJson } from '../install/json.ts';
import { geminiFolder, SETTINGS_FILE } from './home.ts';

/** A hook runs under at most two shells, and then Gemini. */
const GENERATIONS = 3;

export async function startsInPlanMode(cwd: string): Promise<boolean> {
  const flag = /\s(?:--approval-mode[= ](\w+)|--yolo|-y)(?!\S)/.exec(await commandLinesAbove());
  if (flag) return flag[1] === 'plan';
  const modes = [geminiFolder(cwd), geminiFolder()].map((folder) =>
    at(readJson(path.join(folder, SETTINGS_FILE), localeLanguage(process.env)), ['general', 'defaultApprovalMode']),
  );
  return modes.find(Boolean) === 'plan';
}

async function commandLinesAbove(pid = String(process.ppid), generations = GENERATIONS): Promise<string> {
  // Where there is no `ps`, or no such process, there is nothing more to learn.
  const row = await runProgram(['ps', '-ww', '-o', 'ppid=', '-o', 'args=', '-p', pid]).catch(() => '');
  const [parent] = /\d+/.exec(row) ?? [];
  return parent && generations > 1 ? row + (await commandLinesAbove(parent, generations - 1)) : row;
}
