// All that odd learns from a shell line before it looks at the output.

import type { Script } from 'unbash';
import { operands, wordSet } from './arguments.ts';
import { isChecking } from './checking.ts';
import { type Check, checksOf } from './checks.ts';
import { joinFolders } from './folders.ts';
import { type GitMove, gitMoves, gitSubcommand } from './git.ts';
import { commandsOfFind, doesWork, isFilter, isLook, isPlainRead, mayWrite, oddArguments } from './programs.ts';
import { type Step, stepsOf } from './steps.ts';
import { inBash, readLine } from './syntax.ts';

export interface Classification {
  /** A `reading` line only looks. */
  kind: 'checking' | 'reading' | 'trivial' | 'other';
  /** Its checking command has a leading `!`. */
  negated: boolean;
  checks: Check[];
  /** Whether, its checks aside, it may change what a file holds: before its last check (or with none), or after. */
  writes: 'none' | 'before' | 'after';
  /** It runs something that could try the work out: more than looks, git, and moving or rewriting files. */
  tries: boolean;
  git: GitMove[];
  /** The paths that it deletes or moves, from where the line started. They may be patterns. */
  removes: string[];
  /** The arguments of its plain reads. */
  reads: string[];
  /** Every word through which it might write. */
  touches: string[];
  /** The words after each `odd flow` that it runs, in lower case. */
  flowCommands: string[];
}

const CHORES = wordSet('git gh rm rmdir mv cp ln mkdir touch chmod tee sed patch find xargs kill pkill');

/** Whether the line does no work. One that does not parse is taken to do some. */
export function isTrivial(line: string): boolean {
  return readLine(line, (script) => !stepsOf(script).some(doesWork)) ?? false;
}

export function classify(line: string, shell?: string): Classification {
  return readLine(inBash(line, shell), classifyScript) ?? unreadable(line);
}

/** A line that we cannot read may write to anything that it names. */
function unreadable(line: string): Classification {
  const nothing = { checks: [], git: [], removes: [], reads: [], flowCommands: [] };
  return { ...nothing, kind: 'other', negated: false, tries: true, writes: 'before', touches: [line] };
}

function classifyScript(script: Script): Classification {
  const steps = stepsOf(script);
  const kind = kindWithoutCheck(steps);
  const checks = kind === 'other' ? checksOf(script, steps) : [];
  return {
    kind: checks.length > 0 ? 'checking' : kind,
    negated: checks.some((check) => check.negated),
    checks,
    writes: kind === 'reading' ? 'none' : whenItWrites(steps),
    tries: kind === 'other' && steps.some((step) => doesWork(step) && !isLook(step) && !CHORES.has(step.program)),
    git: [...new Set(steps.flatMap(gitMoves))],
    removes: steps.flatMap((step) =>
      removedPaths(step)
        .map((path) => joinFolders(step.folder, path) ?? path)
        .map((path) => path || '.'),
    ),
    reads: steps.filter(isPlainRead).flatMap((step) => operands(step.args)),
    touches: touchedWords(steps),
    flowCommands: steps.flatMap(flowCommand),
  };
}

function kindWithoutCheck(steps: Step[]): Classification['kind'] {
  const work = steps.filter(doesWork);
  if (work.length === 0) return 'trivial';
  return work.every(isLook) && steps.every((step) => step.outputs.length === 0) ? 'reading' : 'other';
}

function whenItWrites(steps: Step[]): Classification['writes'] {
  const checks = new Set(steps.filter(isChecking));
  const checkPipes = new Set([...checks].map(({ pipe }) => pipe?.node));
  // What a check prints is its own, in whichever file it ends.
  const takesCheck = ({ pipe, feeds }: Step) =>
    (pipe?.fed && checkPipes.has(pipe.node)) || (feeds?.substituted && isChecking(feeds));
  const isOfCheck = (step: Step) => checks.has(step) || (takesCheck(step) && isFilter(step));
  const lastWriter = steps.findLastIndex((step) => !isOfCheck(step) && (step.outputs.length > 0 || mayWrite(step)));
  if (lastWriter < 0) return 'none';
  return checks.size > 0 && lastWriter > steps.findLastIndex((step) => checks.has(step)) ? 'after' : 'before';
}

function removedPaths({ program, args }: Step): string[] {
  if (/^(rm|rmdir|unlink|mv|trash|rimraf|shred)$/.test(program)) return operands(args);
  if (program === 'git') {
    const [subcommand = '', ...rest] = gitSubcommand(args);
    return /^(rm|mv)$/.test(subcommand) && !rest.includes('--cached') ? operands(rest) : [];
  }
  if (program !== 'find') return [];
  if (!args.includes('-delete') && !commandsOfFind(args).some((each) => /^(rm|mv)$/.test(each.program))) return [];
  const words = args.filter((word) => !/^-[HLP]$/.test(word));
  const roots = words.slice(
    0,
    words.findIndex((word) => /^[-(!]/.test(word)),
  );
  return roots.length > 0 ? roots : ['.'];
}

function flowCommand(step: Step): string[] {
  const [command, ...words] = oddArguments(step)?.map((word) => word.toLowerCase()) ?? [];
  return command === 'flow' ? [words.join(' ')] : [];
}

function touchedWords(steps: Step[]): string[] {
  const isHarmless = (step: Step) => step.program === 'git' || isLook(step);
  const runsOtherCode = (step: Step) => /^(source|\.)$/.test(step.program) || (doesWork(step) && !isHarmless(step));
  const lastWriter = steps.findLastIndex((step) => step.outputs.length > 0 || runsOtherCode(step));
  if (lastWriter < 0) return [];
  return steps.flatMap((step, at) => {
    const movesOnly = /^(cd|pushd)$/.test(step.program) && at >= lastWriter;
    const args = isHarmless(step) || movesOnly ? [] : step.args;
    // What `cat` saves to a file may be a script that the line then runs.
    const fed = isHarmless(step) && step.outputs.length === 0 ? [] : step.fed;
    return args.concat(fed, step.outputs, step.values);
  });
}
