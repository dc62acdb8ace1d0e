// The checks on a line, and what its exit status and its output can say of each.

import type { Script, SyntaxNode } from 'unbash';
import { operands, wordSet } from './arguments.ts';
import { checkingTool, checkKinds } from './checking.ts';
import type { Folder } from './folders.ts';
import { decidingNode } from './masking.ts';
import { outcomesOf } from './outcomes.ts';
import { isFilter } from './programs.ts';
import { isZero, type ShellState } from './state.ts';
import { isTimed, type Step } from './steps.ts';
import { chained, DISCARDED, filterOf, LOSSY, reachesAgent, type Stream } from './streams.ts';
import { commandText } from './syntax.ts';
import type { CheckKind } from './tools.ts';

export type { CheckKind };

/** One checking command. `args`, `text` and `echoes` are as the agent wrote them, credentials and all. */
export interface Check {
  kinds: CheckKind[];
  program: string;
  args: string[];
  /** The command alone, with single spaces, and without its filters or the redirections of its output. */
  text: string;
  folder: Folder;
  /** It comes after a `!`. */
  negated: boolean;
  /**
   * `own`: the line's status is the check's. `shared`: exit 0 proves that it passed, but a failure may be another
   * command's. `hidden`: the line may exit 0 whatever the check did.
   */
  exit: 'own' | 'shared' | 'hidden';
  /** Whether it ran at all. */
  started: 'always' | 'on_exit_0' | 'unknown';
  /** It runs under `timeout`, which ends it without a word. */
  timed: boolean;
  output: CheckOutput;
  /** The lines that the line's own `echo` commands may print. */
  echoes: Echo[];
}

/** How much of what a check writes reaches the agent. */
interface CheckOutput {
  filter: Stream['filter'];
  lines?: number;
  grep?: Stream['grep'];
  /** Its stderr reaches the agent, through the filter or around it. */
  stderr: boolean;
  /** Its stderr goes through the same filter. */
  merged: boolean;
  /** Something besides the line's checks and `echoes` may print too. */
  mixed: boolean;
}

interface Echo {
  /** `$?` stands for any number but 0. */
  text: string;
  /** What it shows of the check, if it is printed. */
  means: 'passed' | 'failed' | 'nothing';
}

/** Each check costs one more pass over the line. Past this many, we say that we do not know. */
const MAX_FOLLOWED = 24;

/** These print nothing unless they fail. */
const QUIET =
  wordSet(`cd set export unset source . activate exit true false : sleep wait trap test [ [[ (( rm mkdir touch cp mv
  ln chmod kill pkill`);
const STATUS = /\$(?:\{[\w?]+(?:\[0\])?\}|\?|\w+)/g;

export function checksOf(script: Script, steps: Step[]): Check[] {
  const found = steps.map((step) => ({ step, kinds: checkKinds(step) })).filter(({ kinds }) => kinds.length > 0);
  if (found.length === 0) return [];
  const followed = found.slice(-MAX_FOLLOWED).map(({ step }) => step);
  const readers = new Map(followed.map((step) => [step, readerOf(step, steps)]));
  const accounted = new Set([...found.map(({ step }) => step), ...readers.values()]);
  const printers = steps.filter((step) => !accounted.has(step) && prints(step));
  return found.map(({ step, kinds }) => {
    const { exit, started, echoes, mixed } = readers.has(step) ? followCheck(step, script, printers) : UNKNOWN;
    const { program, args } = checkingTool(step);
    return {
      kinds,
      program,
      args,
      text: stepText(step),
      folder: step.folder,
      negated: step.negated,
      exit,
      started,
      timed: isTimed(step),
      output: outputOf(step, readers.get(step), mixed),
      echoes,
    };
  });
}

function stepText(step: Step): string {
  const decider = decidingNode(step);
  const node = decider.type === 'Command' ? decider : step.node;
  return node.type === 'Command' ? commandText(node) : step.path;
}

type Followed = Pick<Check, 'exit' | 'started' | 'echoes'> & { mixed: boolean };

const UNKNOWN: Followed = { exit: 'hidden', started: 'unknown', echoes: [], mixed: true };

function followCheck(check: Step, script: Script, printers: Step[]): Followed {
  const echoStates = new Map<SyntaxNode, ShellState[]>(printers.filter(isPlainEcho).map(({ node }) => [node, []]));
  const outcomes = outcomesOf(script, {
    watched: new Set([decidingNode(check)]),
    onCommand: (command, state) => echoStates.get(command)?.push(state),
  });
  if (!outcomes) return UNKNOWN;
  const printed = printers.flatMap(
    ({ node, args }) => echoStates.get(node)?.map((state) => ({ state, text: echoed(args, state) })) ?? [],
  );
  const echoes = [...new Set(printed.flatMap(({ text }) => text || []))].map((text) => ({
    text,
    means: meaningOf(printed.filter((each) => each.text === text).map(({ state }) => state)),
  }));
  const mixed = echoStates.size < printers.length || printed.some(({ text }) => text === undefined);
  const exit = exitOf(outcomes);
  return { exit, started: check.background && exit === 'hidden' ? 'unknown' : startOf(outcomes), echoes, mixed };
}

function exitOf(outcomes: ShellState[]): Check['exit'] {
  if (meaningOf(outcomes.filter(({ ok }) => ok)) !== 'passed') return 'hidden';
  return outcomes.some(({ ok, failed, otherFailed }) => !ok && !failed && otherFailed) ? 'shared' : 'own';
}

function startOf(outcomes: ShellState[]): Check['started'] {
  if (outcomes.every(({ worked }) => worked)) return 'always';
  return outcomes.every(({ ok, worked }) => worked || !ok) ? 'on_exit_0' : 'unknown';
}

/** What all these states agree on. A check that a failed `cd` kept from running has not passed either. */
function meaningOf(states: ShellState[]): Echo['means'] {
  if (states.length > 0 && states.every(({ worked, failed }) => worked && !failed)) return 'passed';
  const onlyFails = states.every(({ worked, failed, otherFailed }) => failed || !(worked || otherFailed));
  return onlyFails && states.some(({ failed }) => failed) ? 'failed' : 'nothing';
}

function isPlainEcho({ program, args, streams }: Step): boolean {
  return program === 'echo' && streams.stdout.filter === 'none' && !/^-[neE]+$/.test(args[0] ?? '');
}

/** The line that an `echo` prints; nothing if it depends on more than exit statuses. */
function echoed(args: string[], state: ShellState): string | undefined {
  const text = args.join(' ').trim();
  const isKnown = (text.match(STATUS) ?? []).every((word) => isZero(word, state) !== undefined);
  if (!isKnown || /[$`\n]/.test(text.replace(STATUS, ''))) return undefined;
  return text.replace(STATUS, (word) => (isZero(word, state) ? '0' : '$?'));
}

function prints(step: Step): boolean {
  const { path, program, pipe, feeds, streams } = step;
  if (path === '' || QUIET.has(program) || feeds?.substituted || (pipe?.fed && isFilter(step))) return false;
  return reachesAgent(streams.stdout);
}

/** The later step that shows what a check left in a file or a variable. */
function readerOf(check: Step, steps: Step[]): Step | undefined {
  const { keptIn } = check.streams.stdout;
  if (keptIn === undefined) return undefined;
  const later = steps.slice(steps.indexOf(check) + 1).filter(({ pipe }) => !pipe || pipe.node !== check.pipe?.node);
  const next = later.find((step) => step.outputs.includes(keptIn) || step.args.includes(keptIn));
  if (!next || !reachesAgent(next.streams.stdout) || next.folder !== check.folder) return undefined;
  if (next.program === 'echo') return next.args.length === 1 && keptIn.startsWith('$') ? next : undefined;
  const readsOthersToo = filterOf(next).filter !== 'lossy' && operands(next.args, '-n -c').length > 1;
  return isFilter(next) && !readsOthersToo ? next : undefined;
}

function outputOf({ streams }: Step, reader: Step | undefined, mixed: boolean): CheckOutput {
  const merged = streams.stderr === streams.stdout;
  const { filter, lines, grep } = reachesAgent(streams.stdout)
    ? streams.stdout
    : chained(streams.stdout, shownBy(reader));
  const stderr = merged ? filter !== 'discarded' : reachesAgent(streams.stderr);
  return { filter, ...(lines === undefined ? {} : { lines }), ...(grep && { grep }), stderr, merged, mixed };
}

function shownBy(reader: Step | undefined): Stream {
  if (!reader) return DISCARDED;
  // Silence proves nothing if the reader may not have run.
  if (reader.conditional) return LOSSY;
  return reader.program === 'echo' ? reader.streams.stdout : chained(filterOf(reader), reader.streams.stdout);
}
