// Runs a line in thought, once for each way in which its commands may pass or fail.

import type { AndOr, Command, CompoundList, If, Pipeline, Script, Statement, SyntaxNode } from 'unbash';
import { eitherWay, statesAfterProgram, steers } from './builtins.ts';
import { type Invocation, innerScript, invocationOf, invoke, isWrappedTooDeeply } from './invocation.ts';
import { isHidden } from './secrets.ts';
import {
  backIn,
  distinctStates,
  ending,
  isZero,
  NEW_SHELL,
  type ShellState,
  Unfollowable,
  withHistory,
  withOptions,
  withVariable,
} from './state.ts';
import { isNegated, stepsOf } from './steps.ts';
import { MAX_SCRIPT_DEPTH, within } from './syntax.ts';

const MAX_NODES_RUN = 20_000;

type Runnable = Script | CompoundList | Statement | Statement['command'];

interface Watch {
  /** The commands whose passing and failing the states record. */
  watched: ReadonlySet<SyntaxNode>;
  /** A `for` loop counts as one run of its body, which shows some of its outcomes only. */
  loopsOnce?: boolean;
  /** Told of each state in which a command may start. */
  onCommand?: (command: Command, state: ShellState) => void;
}

interface Context extends Watch {
  /** Bash ignores `set -e` here: in a condition, after `!`, or before `&&` or `||`. */
  tested: boolean;
  depth: number;
  budget: { nodes: number };
}

/** Every way in which a script may end; nothing if it does something that we do not follow. */
export function outcomesOf(script: Script, watch: Watch, start = NEW_SHELL): ShellState[] | undefined {
  try {
    return statesAfter(script, start, { ...watch, tested: false, depth: 0, budget: { nodes: MAX_NODES_RUN } });
  } catch (error) {
    if (error instanceof Unfollowable) return undefined;
    throw error;
  }
}

function statesAfter(node: Runnable, state: ShellState, context: Context): ShellState[] {
  if (state.exited) return [state];
  if (context.budget.nodes-- < 0) throw new Unfollowable();
  switch (node.type) {
    case 'Script':
    case 'CompoundList':
      return inTurn(node.commands, [state], (statement, each) => statesAfter(statement, each, context));
    case 'Statement':
      return node.background ? runInBackground(node, state, context) : statesAfter(node.command, state, context);
    case 'AndOr':
      return runAndOr(node, state, context);
    case 'Pipeline':
      return runPipeline(node, state, context);
    case 'BraceGroup':
      return statesAfter(node.body, state, context);
    case 'Subshell':
      return exitOnError(inChild(node.body, state, context), context);
    case 'Redirected':
      return inTurn(node.redirects, [state], (redirect, each) => substitute(redirect, each, context)).flatMap((each) =>
        statesAfter(node.command, each, context),
      );
    case 'Command':
      return exitOnError(statesAfterCommand(node, state, context), context);
    case 'TestCommand':
    case 'ArithmeticCommand': {
      const test = invoke([node.type === 'TestCommand' ? '[[' : '((']);
      const ends = substitute(node, state, context).flatMap((each) =>
        statesAfterProgram(test, each, context.watched.has(node)),
      );
      return exitOnError(ends, context);
    }
    case 'If':
      return runIf(node, state, context);
    case 'Function':
    case 'Coproc':
      throw new Unfollowable();
    default:
      if (node.type === 'For' && context.loopsOnce) return statesAfter(node.body, state, context);
      if (stepsOf(node).some((step) => context.watched.has(step.node) || steers(step))) throw new Unfollowable();
      return eitherWay({ ...state, saved: [] });
  }
}

function inTurn<T>(
  items: readonly T[],
  states: ShellState[],
  step: (item: T, state: ShellState, at: number) => ShellState[],
): ShellState[] {
  return items.reduce((before, item, at) => distinctStates(before.flatMap((state) => step(item, state, at))), states);
}

function inChild(node: Runnable, parent: ShellState, context: Context, start = parent): ShellState[] {
  return statesAfter(node, start, context).map((end) => backIn(parent, end));
}

function exitOnError(states: ShellState[], { tested }: Context): ShellState[] {
  return states.map((state) => (state.errexit && !state.ok && !tested ? { ...state, exited: true } : state));
}

/** The job's status is kept under `$!`, for a `wait` to ask for. */
function runInBackground({ command }: Statement, state: ShellState, context: Context): ShellState[] {
  return inChild(command, state, context).flatMap((end) => ending(withVariable(end, '!', end.ok), true));
}

function runAndOr({ commands, operators }: AndOr, state: ShellState, context: Context): ShellState[] {
  return inTurn(commands, [state], (command, each, at) => {
    const skipped = at > 0 && each.ok !== (operators[at - 1] === '&&');
    return skipped
      ? [each]
      : statesAfter(command, each, { ...context, tested: context.tested || at < operators.length });
  });
}

function runPipeline({ commands, prefixes }: Pipeline, state: ShellState, outer: Context): ShellState[] {
  const negated = isNegated(prefixes);
  const context = { ...outer, tested: outer.tested || negated };
  // Whether `set -e` counts after a `!` depends on when it was set.
  if (negated && commands.flatMap(stepsOf).some(({ program }) => program === 'set')) throw new Unfollowable();
  const [only, ...others] = commands;
  const ends = only && others.length === 0 ? statesAfter(only, state, context) : runStages(commands, state, context);
  return negated ? ends.map((end) => (end.exited ? end : { ...end, ok: !end.ok })) : ends;
}

function runStages(stages: Pipeline['commands'], state: ShellState, context: Context): ShellState[] {
  const ends = inTurn(stages, [state], (stage, piped, at) => {
    return inChild(stage, withHistory(state, piped), context).map((end) =>
      at === 0 ? end : { ...end, firstOk: piped.firstOk, ok: end.ok && (piped.ok || !state.pipefail) },
    );
  });
  return exitOnError(ends, context);
}

function runIf(node: If, state: ShellState, context: Context): ShellState[] {
  const branches = [node, ...node.elif];
  const ends: ShellState[] = [];
  const unmatched = inTurn(branches, [state], ({ clause, then }, each) => {
    const asked = statesAfter(clause, each, { ...context, tested: true });
    ends.push(...asked.filter(({ ok }) => ok).flatMap((matched) => statesAfter(then, matched, context)));
    return asked.filter(({ ok }) => !ok);
  });
  const otherwise = (each: ShellState) =>
    node.else ? statesAfter(node.else, each, context) : [{ ...each, ok: !each.exited }];
  return ends.concat(unmatched.flatMap(otherwise));
}

/** Runs the substitutions under a node. `$?` stays as it was, unless the node `takesStatus` from them. */
function substitute(node: SyntaxNode, state: ShellState, context: Context, takesStatus = false): ShellState[] {
  const found = within(node, 'CommandExpansion', 'ProcessSubstitution', 'ArithmeticCommandExpansion');
  return inTurn(found, takesStatus ? ending(state, true) : [state], ({ type, script }, each) => {
    if (!script || script.errors?.length) throw new Unfollowable();
    const ends = inChild(script, each, context, { ...each, ok: state.ok, errexit: false });
    const givesStatus = takesStatus && type !== 'ProcessSubstitution';
    return givesStatus ? ends : ends.map((end) => ({ ...end, ok: each.ok, firstOk: each.firstOk }));
  });
}

function statesAfterCommand(command: Command, state: ShellState, context: Context): ShellState[] {
  if (!command.name) return substitute(command, assign(command, state), context, true);
  const invocation = invocationOf(command);
  if (isWrappedTooDeeply(invocation)) throw new Unfollowable();
  context.onCommand?.(command, state);
  const ends = substitute(command, state, context).flatMap(
    (each) =>
      runInnerScript(invocation, command, each, context) ??
      statesAfterProgram(invocation, each, context.watched.has(command)),
  );
  return invocation.wrappers[0] === 'exec' ? ends.map((end) => ({ ...end, exited: true })) : ends;
}

function assign({ prefix }: Command, state: ShellState): ShellState {
  return prefix.reduce((each, item) => {
    if (item.type !== 'Assignment') return each;
    const { name, value, text } = item;
    const isPlain = value.type === 'Word' && text.startsWith(`${name}=`);
    return withVariable(each, name, isPlain ? isZero(value.value, each) : undefined);
  }, state);
}

function runInnerScript(
  invocation: Invocation,
  command: Command,
  state: ShellState,
  outer: Context,
): ShellState[] | undefined {
  const inner = innerScript(invocation, command);
  if (!inner) return undefined;
  const { script } = inner;
  // A stored line no longer has the script that a here-document fed to the shell.
  if (!script || isHidden(inner.text.trim())) throw new Unfollowable();
  // In `bash -c "a; exit $?"` it is the outer shell that fills in the status, before `a` has run.
  const expandedEarly =
    within(command, 'SimpleExpansion', 'ParameterExpansion').length > 0 &&
    stepsOf(script).some(
      (step) => /^(exit|test|\[)$/.test(step.program) && step.args.some((word) => word.includes('$')),
    );
  if (expandedEarly || outer.depth >= MAX_SCRIPT_DEPTH) throw new Unfollowable();
  const context = { ...outer, depth: outer.depth + 1 };
  if (invocation.program === 'eval')
    return script.commands.length > 0 ? statesAfter(script, state, context) : ending(state, true);
  const start = withOptions(withHistory(NEW_SHELL, state), inner.options);
  return inChild(script, state, { ...context, tested: false }, start);
}
