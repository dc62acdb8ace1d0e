import { operands } from './arguments.ts';
import { isChecking } from './checking.ts';
import { doesWork, isLookup, isPlainRead, oddArguments } from './programs.ts';
import { type Step, stepsOf } from './steps.ts';
import { readLine } from './syntax.ts';

export interface Classification {
  kind: 'checking' | 'reading' | 'trivial' | 'other';
  /** Its checking command has a leading `!`. */
  negated: boolean;
  /** The arguments of its plain reads. */
  reads: string[];
  /** Every word through which it might write. */
  touches: string[];
  /** The words after each `odd flow` that it runs, in lower case. */
  flowCommands: string[];
}

/** Whether the line does no work. One that does not parse is taken to do some. */
export function isTrivial(line: string): boolean {
  return readLine(line, (script) => !stepsOf(script).some(doesWork)) ?? false;
}

export function classify(line: string): Classification {
  const steps = readLine(line, stepsOf);
  // Another shell's line may write to anything that it names.
  if (!steps) return { kind: 'other', negated: false, reads: [], touches: [line], flowCommands: [] };
  const checks = steps.filter(isChecking);
  return {
    kind: checks.length > 0 ? 'checking' : kindWithoutCheck(steps),
    negated: checks.some((step) => step.negated),
    reads: steps.filter(isPlainRead).flatMap((step) => operands(step.args)),
    touches: touchedWords(steps),
    flowCommands: steps.flatMap(flowCommand),
  };
}

function kindWithoutCheck(steps: Step[]): Classification['kind'] {
  const work = steps.filter(doesWork);
  if (work.length === 0) return 'trivial';
  return work.every(isPlainRead) && steps.every((step) => step.outputs.length === 0) ? 'reading' : 'other';
}

function flowCommand(step: Step): string[] {
  const [command, ...words] = oddArguments(step)?.map((word) => word.toLowerCase()) ?? [];
  return command === 'flow' ? [words.join(' ')] : [];
}

function touchedWords(steps: Step[]): string[] {
  const isHarmless = (step: Step) => step.program === 'git' || isLookup(step);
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
