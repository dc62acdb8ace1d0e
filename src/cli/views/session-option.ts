// The commands that show one session: their options, and the session that `--session` names.
import type { Command } from 'commander';
import { cliWords } from '../../../flows/cli/commands.ts';
import { viewsWords } from '../../../flows/cli/views.ts';
import type { Language } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import { findRoot } from '../../project/root.ts';
import { sessionsNamed } from '../../runtime/session/journals.ts';
import { disk } from '../../system/disk.ts';
import { describe } from '../describe.ts';

export interface ViewOptions {
  session?: string;
  json?: true;
}

export function describeView(command: Command, help: Parameters<typeof describe>[1], language: Language): Command {
  return describe(command, help, language)
    .option('--session <id>', cliWords[language].flow.session)
    .option('--json', viewsWords[language].json);
}

/** A unique prefix will do. A name that fits no one session stays as it is, and stderr says so. */
export function chosenSession(name: string | undefined, language: Language): string | undefined {
  if (name === undefined) return undefined;
  const words = viewsWords[language];
  const found = sessionsNamed(disk.store, findRoot(disk.workspace, process.cwd()).root, name);
  if (found.length === 1) return found[0];
  console.error(
    found.length > 1 ? words.ambiguousSession(oneLine(name), found.length) : words.unknownSession(oneLine(name)),
  );
  return name;
}
