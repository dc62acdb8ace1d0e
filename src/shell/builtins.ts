import { wordSet } from './arguments.ts';
import { isChecking } from './checking.ts';
import type { Invocation } from './invocation.ts';
import { doesWork } from './programs.ts';
import { ending, isZero, NEW_SHELL, type ShellState, Unfollowable, withOptions } from './state.ts';
import { type Step, stepsOf } from './steps.ts';
import { readLine } from './syntax.ts';

const NEVER_FAILS = wordSet('echo printf true : sleep pwd export unset');
const SETS_VARIABLES = wordSet('export unset declare typeset local readonly read let (( source .');

/** How one program may leave the shell. The outcome of an `incidental` one proves nothing, either way. */
export function runProgram(invocation: Invocation, before: ShellState, incidental: boolean): ShellState[] {
  const { program, args } = invocation;
  const state = SETS_VARIABLES.has(program) ? { ...before, saved: [] } : before;
  if (program === 'exit') return ending({ ...state, exited: true }, isZero(args[0] ?? '$?', state));
  if (program === 'set') return ending(withOptions(state, args), true);
  if (program === 'trap') return setTrap(args, state);
  if (!doesWork(invocation)) return ending(state, NEVER_FAILS.has(program) || undefined);
  // `find -exec … ;` is a loop that exits 0 whatever its commands did.
  if (program === 'find' && args.includes(';')) throw new Unfollowable();
  if (program === 'false') return ending({ ...state, failed: true }, false);
  const verdict = statusTest(invocation, state);
  if (incidental || verdict !== undefined) return ending(state, verdict);
  return [...ending({ ...state, worked: true }, true), ...ending({ ...state, worked: true, failed: true }, false)];
}

/** Whether a step can change how the rest of the line runs or ends. */
export function steers(step: Step): boolean {
  return /^(exit|set|trap)$/.test(step.program) || step.wrappers.includes('exec') || step.values.length > 0;
}

/** A trap may clean up, but neither check nor choose the exit status. */
function setTrap(args: readonly string[], state: ShellState): ShellState[] {
  const steps = readLine(args.find((word) => word !== '--') ?? '', stepsOf);
  const exitsWithFailure = (step: Step) => step.program === 'exit' && isZero(step.args[0] ?? '', NEW_SHELL) === false;
  if (!steps || steps.some((step) => isChecking(step) || (steers(step) && !exitsWithFailure(step)))) {
    throw new Unfollowable();
  }
  return ending(state, true);
}

/** The result of `[ $? -eq 0 ]` and the like, which only repeat an earlier status. */
function statusTest({ program, args }: Invocation, state: ShellState): boolean | undefined {
  const [subject = '', operator = '', number, close = ']'] = args;
  if (!/^(test|\[)$/.test(program) || number !== '0' || close !== ']') return undefined;
  const zero = isZero(subject, state);
  if (zero === undefined || !/^(-eq|==?|-ne|!=|-gt)$/.test(operator)) return undefined;
  return zero === /^(-eq|==?)$/.test(operator);
}
