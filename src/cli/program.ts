import { Command, CommanderError } from 'commander';
import { cliWords } from '../../flows/cli/commands.ts';
import { VERSION } from '../common/build.ts';
import { hasCode } from '../common/errors.ts';
import type { Language } from '../common/language.ts';
import { messageOf } from '../common/text.ts';
import { languageAt } from '../settings/load.ts';
import { disk } from '../system/disk.ts';
import { describe } from './describe.ts';

/** Each file exports `define`, which gives its command a description, arguments and an action. In the order of `--help`. */
const COMMANDS: Record<string, () => Promise<{ define: (command: Command, language: Language) => void }>> = {
  demo: () => import('./demo/index.ts'),
  audit: () => import('./audit/index.ts'),
  init: () => import('./init.ts'),
  doctor: () => import('./doctor/index.ts'),
  run: () => import('./run/index.ts'),
  inbox: () => import('./inbox.ts'),
  status: () => import('./status.ts'),
  verify: () => import('./verify/index.ts'),
  watch: () => import('./watch.ts'),
  why: () => import('./why.ts'),
  stats: () => import('./stats.ts'),
  statusline: () => import('./statusline.ts'),
  flow: () => import('./flow.ts'),
  hook: () => import('./hook.ts'),
  mcp: () => import('./mcp.ts'),
};

const MISUSE = 2;

/** An action reports misuse by `command.error()`, a failure by throwing, and any other status in `process.exitCode`. */
export async function runCommand(args: string[]): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', unlessReaderLeft);
  try {
    const language = languageAt(disk, process.cwd());
    const program = bareProgram(language);
    const all = Object.entries(COMMANDS);
    const named = all.filter(([name]) => name === args[0]);
    for (const [name, load] of named.length > 0 ? named : all) (await load()).define(program.command(name), language);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : MISUSE;
    } else {
      (await import('./views/print.ts')).printText(`odd: ${messageOf(error)}`, process.stderr);
      process.exitCode = 1;
    }
  }
}

/** A reader that leaves early, as `head` or a closed terminal does, must not stop a command half way. */
function unlessReaderLeft(error: Error): void {
  if (!hasCode(error, 'EPIPE', 'EIO')) throw error;
}

function bareProgram(language: Language): Command {
  const words = cliWords[language];
  const translated = (text: string) => words.parser.reduce((each, pair) => each.replaceAll(...pair), text);
  return describe(new Command('odd'), words.program, language)
    .version(VERSION, '-v, --version', words.version)
    .helpOption('-h, --help', words.help)
    .helpCommand(false)
    .configureHelp({
      minWidthToWrap: 24,
      styleTitle: translated,
      styleOptionText: translated,
      styleSubcommandText: translated,
      styleDescriptionText: translated,
    })
    .configureOutput({ outputError: (text, write) => write(translated(text)) })
    .enablePositionalOptions()
    .showHelpAfterError()
    .exitOverride();
}
