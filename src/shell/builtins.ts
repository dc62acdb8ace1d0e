import { wordSet } from './arguments.ts';
import { isChecking } from './checking.ts';
import type { Invocation } from './invocation.ts';
import { doesWork, onlyShows } from './programs.ts';
import { ending, isZero, NEW_SHELL, type ShellState, Unfollowable, withOptions } from './state.ts';
import { type Step, stepsOf } from './steps.ts';
import { readLine } from './syntax.ts';

const NEVER_FAILS = wordSet('echo printf true : sleep pwd export unset');
const SETS_VARIABLES = wordSet('export unset declare typeset local readonly read let (( source .');

/** How one program may leave the shell. */
export function statesAfterProgram(invocation: Invocation, before: ShellState, watched: boolean): ShellState[] {
  const { program, args } = invocation;
  const state = SETS_VARIABLES.has(program) ? { ...before, saved: [] } : before;
  if (program === 'exit') return ending({ ...state, exited: true }, isZero(args[0] ?? '$?', state));
  if (program === 'set') return ending(withOptions(state, args), true);
  if (program === 'trap') return setTrap(args, state);
  if (program === 'wait') return ending(state, args.some(isOption) ? undefined : isZero(args.at(-1) ?? '0', state));
  if (!doesWork(invocation)) return ending(state, NEVER_FAILS.has(program) || undefined);
  // `find -exec … ;` is a loop that exits 0 whatever its commands did.
  if (watched && program === 'find' && args.includes(';')) throw new Unfollowable();
  if (program === 'false') return ending({ ...state, failed: state.failed || watched }, false);
  const verdict = statusTest(invocation, state);
  if (verdict !== undefined || (!watched && onlyShows(invocation))) return ending(state, verdict);
  if (!watched) return eitherWay(state);
  return [...ending({ ...state, worked: true }, true), ...ending({ ...state, worked: true, failed: true }, false)];
}

/** The states after work that we do not watch. */
export function eitherWay(state: ShellState): ShellState[] {
  return [...ending(state, true), ...ending({ ...state, otherFailed: true }, false)];
}

/** Whether a step can change how the rest of the line runs, or end it with status 0. */
export function steers({ program, args, wrappers }: Step): boolean {
  if (program === 'exit') return isZero(args[0] ?? '', NEW_SHELL) !== false;
  return program === 'set' || program === 'trap' || wrappers.includes('exec');
}

function isOption(word: string): boolean {
  return word.startsWith('-');
}

/** A trap may clean up, but neither check nor choose the exit status. */
function setTrap(args: readonly string[], state: ShellState): ShellState[] {
  const steps = readLine(args.find((word) => word !== '--') ?? '', stepsOf);
  if (!steps || steps.some((step) => isChecking(step) || steers(step) || step.values.length > 0)) {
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
