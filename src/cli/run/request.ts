// The command line of `odd run`, read into a request.
import { type Command, Option } from 'commander';
import { runWords } from '../../../flows/goal/run.ts';
import type { Language } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import { parseTokens } from '../../goal/commands.ts';
import { MINUTE } from '../../goal/model.ts';
import { HOSTS } from '../../hosts/list.ts';
import type { Limits } from '../../records.ts';
import { KEYS } from '../../settings/keys.ts';
import { styleOf } from '../views/style.ts';

/** Bad input. Nothing has been started. */
export class Misuse extends Error {}

export type Work =
  { kind: 'objective'; text: string } | { kind: 'plan'; file: string } | { kind: 'resume'; answer: string };

/** A length of time as it was typed, and in milliseconds. */
export interface Duration {
  text: string;
  length: number;
}

export interface Request {
  work: Work;
  host?: string;
  hostArgs: string[];
  worktree?: string;
  limits: Partial<Limits>;
  deadline?: Duration;
  patience: Duration;
  json: boolean;
}

type Options = Pick<Request, 'host' | 'worktree' | 'deadline'> &
  Partial<Limits> & { plan?: string; resume?: true | string; patience?: Duration; json?: true };

export const DEFAULT_PATIENCE: Duration = { text: '10m', length: 10 * MINUTE };

/** Each returns undefined for a value that it cannot take. */
const VALUES = {
  worktree: worktreeName,
  continuations: KEYS['flows.goal.continuations'].read,
  minutes: KEYS['flows.goal.minutes'].read,
  tokens: parseTokens,
  deadline: duration,
  patience: (text: string) => (/^0+ ?[hms]?$/.test(text) ? { text, length: 0 } : duration(text)),
};

export function refuse(command: Command, cause: string): never {
  return command.error(styleOf(process.stderr).wrap(cause).join('\n'));
}

export function addOptions(command: Command, language: Language): Command {
  const { help, misuse } = runWords[language];
  const valued = (name: keyof typeof VALUES, placeholder: string) =>
    new Option(`--${name} <${placeholder}>`, help[name]).argParser(
      (text) => VALUES[name](text) ?? refuse(command, misuse.badValue(`--${name}`, oneLine(text), misuse[name])),
    );
  return (
    command
      .usage(help.usage)
      .addOption(new Option('--host <host>', help.host).choices(HOSTS.map(({ name }) => name)))
      .option('--plan <file>', help.plan)
      .addOption(valued('worktree', 'name'))
      .addOption(valued('continuations', 'n'))
      .addOption(valued('minutes', 'n'))
      .addOption(valued('tokens', 'n'))
      .addOption(valued('deadline', 'time'))
      .addOption(valued('patience', 'time'))
      .option('--resume [answer]', help.resume)
      .option('--json', help.json)
      // An objective may begin with a dash, and `--` is taken.
      .allowUnknownOption()
      .allowExcessArguments()
  );
}

export function parseRequest(command: Command, language: Language): Request {
  const words = runWords[language].misuse;
  const {
    plan,
    resume,
    json = false,
    patience = DEFAULT_PATIENCE,
    continuations,
    minutes,
    tokens,
    ...options
  } = command.opts<Options>();
  // Commander does not say where the `--` stood.
  const dashes = process.argv.indexOf('--');
  const hostArgs = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  const operands = command.args.slice(0, command.args.length - hostArgs.length).filter((word) => word !== '--');

  // Only its name is shown: the value may be a key that was meant for the agent.
  const [unknown] = operands.flatMap((word) => /^(--?\w[\w-]*)(=\S*)?$/.exec(word)?.[1] ?? []);
  if (unknown) throw new Misuse(words.unknownOption(unknown));
  const texts = typeof resume === 'string' ? [resume, ...operands] : operands;
  if (texts.length > 1) throw new Misuse(words.unquoted);
  const asked: Work[] =
    resume === undefined
      ? texts.map((text) => ({ kind: 'objective', text }))
      : [{ kind: 'resume', answer: texts[0]?.trim() ?? '' }];
  if (plan !== undefined) asked.push({ kind: 'plan', file: plan });
  const [work, another] = asked;
  if (!work || another) throw new Misuse(work ? words.twoObjectives : words.noObjective);
  return { ...options, work, hostArgs, limits: { continuations, minutes, tokens }, patience, json };
}

function worktreeName(text: string): string | undefined {
  return /^[\p{L}\d][\p{L}\d._-]*$/u.test(text) ? text : undefined;
}

/** A bare number is refused: it could be seconds, minutes or the time of day. */
function duration(text: string): Duration | undefined {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d+(?:\.\d+)?) ?h ?)?(?:(\d+(?:\.\d+)?) ?m(?:in)? ?)?(?:(\d+(?:\.\d+)?) ?s)?$/i.exec(text.trim()) ?? [];
  const length = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  return length > 0 ? { text, length } : undefined;
}
