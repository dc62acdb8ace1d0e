import type { Command, Script } from 'unbash';
import { afterOptions, programName, wordSet } from './arguments.ts';
import { fedText, inBash, parseLine, unquoted } from './syntax.ts';
import { wrappedCommand } from './wrappers.ts';

const MAX_WRAPPERS = 16;
const SHELLS = wordSet('bash sh zsh dash ksh ash');
const OTHER_INTERPRETERS = wordSet('eval pwsh powershell cmd');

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

/** Whether the program may be hidden behind more wrappers than we follow. */
export function isWrappedTooDeeply({ wrappers }: Invocation): boolean {
  return wrappers.length >= MAX_WRAPPERS;
}

/** The shell text that a command runs. */
export interface InnerScript {
  text: string;
  /** The options of the shell that runs it. */
  options: string[];
  /** Absent if the text does not parse. */
  script: Script | undefined;
}

// Each is parsed once, so that a node of it is the same object to all who read the line.
const innerScripts = new WeakMap<Command, InnerScript | undefined>();

/** What a command runs by `eval`, `bash -c`, `bash <<EOF`, `pwsh -Command` or `cmd /c`. */
export function innerScript(invocation: Invocation, command: Command): InnerScript | undefined {
  if (!SHELLS.has(invocation.program) && !OTHER_INTERPRETERS.has(invocation.program)) return undefined;
  if (!innerScripts.has(command)) {
    const inner = innerText(invocation, command);
    innerScripts.set(command, inner && { ...inner, script: parseLine(inner.text) });
  }
  return innerScripts.get(command);
}

function innerText({ program, args }: Invocation, command: Command): Omit<InnerScript, 'script'> | undefined {
  if (program === 'eval') return { text: args.join(' '), options: [] };
  if (!SHELLS.has(program)) {
    const at = args.findIndex((word) => /^(-c|-command|\/\/?c)$/i.test(word));
    return at < 0 ? undefined : { text: inBash(args.slice(at + 1).join(' '), program), options: [] };
  }
  const optionNames = args.filter((word) => /^[-+][a-z]*o$/i.test(word));
  const rest = afterOptions(args, optionNames.join(' '));
  const options = args.slice(0, args.length - rest.length);
  if (options.some((word) => /^-[a-z]*n/.test(word))) return undefined;
  const fed = rest.length === 0 ? fedText(command.redirects).at(-1) : undefined;
  const text = options.some((word) => /^-[a-z]*c/.test(word)) ? rest[0] : fed;
  return text === undefined ? undefined : { text, options };
}
