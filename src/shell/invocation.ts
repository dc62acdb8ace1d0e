import type { Command } from 'unbash';
import { afterOptions, programName, wordSet } from './arguments.ts';
import { fedText, unquoted } from './syntax.ts';
import { wrappedCommand } from './wrappers.ts';

const MAX_WRAPPERS = 16;
const SHELLS = wordSet('bash sh zsh dash ksh ash');

/** The program that a simple command really runs, behind `env`, `timeout`, `npx` and the like. */
export interface Invocation {
  /** Its bare name; empty for a command that only assigns or redirects. */
  program: string;
  /** The program as it was written. */
  path: string;
  args: string[];
  wrappers: string[];
}

export function invocationOf(command: Command): Invocation {
  return invoke(command.name ? [command.name, ...command.args].map(unquoted) : []);
}

export function invoke(words: readonly string[], wrappers: string[] = []): Invocation {
  const [path = '', ...args] = words;
  const program = programName(path);
  const inner = wrappers.length < MAX_WRAPPERS ? wrappedCommand(program, args) : [];
  return inner.length > 0 ? invoke(inner, [...wrappers, program]) : { program, path, args, wrappers };
}

/** The shell text that a command runs, by `eval`, `bash -c` or `bash <<EOF`, and that shell's options. */
export function innerScript(
  { program, args }: Invocation,
  command: Command,
): { text: string; options: string[] } | undefined {
  if (program === 'eval') return { text: args.join(' '), options: [] };
  if (!SHELLS.has(program)) return undefined;
  const optionNames = args.filter((word) => /^[-+][a-z]*o$/i.test(word));
  const rest = afterOptions(args, optionNames.join(' '));
  const options = args.slice(0, args.length - rest.length);
  if (options.some((word) => /^-[a-z]*n/.test(word))) return undefined;
  const fed = rest.length === 0 ? fedText(command.redirects).at(-1) : undefined;
  const text = options.some((word) => /^-[a-z]*c/.test(word)) ? rest[0] : fed;
  return text === undefined ? undefined : { text, options };
}
