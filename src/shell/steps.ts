// A line as a flat list of what it runs, each step with what the line around it means for it.

import {
  type AndOr,
  type Command,
  type CommandNode,
  forEachChild,
  type If,
  type Pipeline,
  type Redirection,
  type SyntaxNode,
} from 'unbash';
import { ANYWHERE, type Folder, type Place, placeAfter, START } from './folders.ts';
import { type Invocation, innerScript, invocationOf, invoke } from './invocation.ts';
import { chained, filterOf, LOSSY, redirected, type Streams, TO_AGENT } from './streams.ts';
import { fedText, MAX_SCRIPT_DEPTH, unquoted, writtenFiles } from './syntax.ts';
import { isContainer } from './wrappers.ts';

const NOTHING = invoke([]);

/** What the line around a step means for it. */
interface Setting {
  /** It comes after a `!`. */
  negated: boolean;
  /** It comes after `&&` or `||`, or is in a loop or a branch. */
  conditional: boolean;
  /** It comes before `&&` or `||`, or is the condition of an `if`. */
  guards: boolean;
  /** It is part of an `if`. */
  inBranch: boolean;
  background: boolean;
  /** The wrappers of the shells that run it. */
  under: string[];
  streams: Streams;
  /** The innermost pipeline of several stages that it is in, and whether a stage comes before it. */
  pipe?: { node: Pipeline; fed: boolean };
  /** The command that takes its output: the last of its pipeline, or the one whose substitution it is in. */
  feeds?: Invocation & { node: SyntaxNode; substituted: boolean };
  depth: number;
}

/** One thing that a line does. */
export interface Step extends Invocation, Setting {
  node: SyntaxNode;
  folder: Folder;
  /** What it gives to variables. */
  values: string[];
  /** Its here-documents and here-strings. */
  fed: string[];
  /** The files that its output is redirected to. */
  outputs: string[];
}

interface Walk {
  steps: Step[];
  place: Place;
  variables: Map<string, string>;
}

const OUTERMOST: Setting = {
  negated: false,
  conditional: false,
  guards: false,
  inBranch: false,
  background: false,
  under: [],
  streams: TO_AGENT,
  depth: 0,
};

/** Every step under a node, in order, with those of substitutions, `eval` and `bash -c`. */
export function stepsOf(root: SyntaxNode): Step[] {
  const walk: Walk = { steps: [], place: START, variables: new Map() };
  visit(root, OUTERMOST, walk);
  return walk.steps;
}

export function isTimed({ under, wrappers }: Step): boolean {
  return [...under, ...wrappers].some((wrapper) => wrapper.endsWith('timeout'));
}

export function isNegated(prefixes: readonly { type: string }[]): boolean {
  return prefixes.filter((prefix) => prefix.type === 'Negation').length % 2 === 1;
}

function visit(node: SyntaxNode, setting: Setting, walk: Walk): void {
  const children = (changes?: Partial<Setting>) => {
    const inner = changes ? { ...setting, ...changes } : setting;
    forEachChild(node, (child) => visit(child, inner, walk));
  };
  switch (node.type) {
    case 'Command':
      visitCommand(node, setting, walk);
      break;
    case 'Pipeline':
      visitPipeline(node, setting, walk);
      break;
    case 'AndOr':
      visitAndOr(node, setting, walk);
      break;
    case 'If':
      perhaps(walk, () => visitIf(node, { ...setting, inBranch: true }, walk));
      break;
    case 'For':
    case 'ArithmeticFor':
    case 'While':
    case 'Select':
    case 'Case':
    case 'Function':
      if (node.type === 'For') add(walk, node, NOTHING, setting, (node.wordlist ?? []).map(unquoted));
      perhaps(walk, () => children({ conditional: true }));
      break;
    case 'Redirected':
      add(walk, node, NOTHING, setting, [], node.redirects);
      children({ streams: redirected(setting.streams, node.redirects) });
      break;
    case 'TestCommand':
    case 'ArithmeticCommand': {
      const isEmptyTest =
        node.type === 'TestCommand' && node.expression.type === 'TestUnary' && node.expression.operator === '-z';
      const test = invoke(node.type === 'TestCommand' ? ['[[', ...(isEmptyTest ? ['-z'] : [])] : ['((']);
      add(walk, node, test, setting);
      children(substitutedIn(node, test, setting));
      break;
    }
    case 'Subshell':
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      inSubshell(walk, children);
      break;
    case 'Statement':
      if (node.background) inSubshell(walk, () => children({ background: true }));
      else children();
      break;
    default:
      children();
  }
}

function visitCommand(command: Command, outer: Setting, walk: Walk): void {
  const invocation = invocationOf(command);
  const setting = { ...outer, streams: redirected(outer.streams, command.redirects) };
  const inner = outer.depth < MAX_SCRIPT_DEPTH ? innerScript(invocation, command) : undefined;
  const assigned = assignments(command);
  const values = assigned.map(([, value]) => value);
  if (inner?.script) {
    const { script, options } = inner;
    const isEval = invocation.program === 'eval';
    const parameters = isEval ? [] : invocation.args.slice(options.length + 1);
    const files = command.redirects.filter(({ type }) => type === 'Redirect');
    add(walk, command, NOTHING, setting, values.concat(parameters), files);
    const { place } = walk;
    if (invocation.wrappers.some(isContainer)) walk.place = ANYWHERE;
    visit(script, { ...setting, under: [...outer.under, ...invocation.wrappers], depth: outer.depth + 1 }, walk);
    if (!isEval) walk.place = place;
  } else {
    add(walk, command, invocation, setting, values, command.redirects);
  }
  const kept = !command.name && assigned.length === 1 ? `$${assigned[0]?.[0]}` : undefined;
  const inWords = { ...outer, ...substitutedIn(command, invocation, outer, kept) };
  forEachChild(command, (child) => visit(child, inWords, walk));
  if (!command.name || invocation.program === 'export') {
    for (const [name, value] of assigned) walk.variables.set(name, value);
  }
  walk.place = placeAfter(invocation, walk.place, walk.variables);
}

function substitutedIn(node: SyntaxNode, taker: Invocation, { streams }: Setting, keptIn?: string): Partial<Setting> {
  return {
    streams: { stdout: keptIn ? { filter: 'none', keptIn } : { ...LOSSY }, stderr: streams.stderr },
    feeds: { ...taker, node, substituted: true },
    pipe: undefined,
  };
}

function visitPipeline(node: Pipeline, outer: Setting, walk: Walk): void {
  const setting = { ...outer, negated: outer.negated !== isNegated(node.prefixes) };
  const last = node.commands.at(-1);
  if (!last || node.commands.length === 1) {
    if (last) visit(last, setting, walk);
    return;
  }
  const feeds = { ...stageInvocation(last), node: last, substituted: outer.feeds?.substituted ?? false };
  // What is left of a stage's output depends on the stages after it.
  let { stdout } = outer.streams;
  const settings = node.commands.toReversed().map((stage, fromEnd): Setting => {
    const at = node.commands.length - 1 - fromEnd;
    const streams = { stdout, stderr: node.operators[at] === '|&' ? stdout : outer.streams.stderr };
    stdout = chained(
      filterOf(stageInvocation(stage)),
      redirected(streams, 'redirects' in stage ? stage.redirects : []).stdout,
    );
    return {
      ...setting,
      streams,
      pipe: { node, fed: at > 0 },
      feeds: outer.feeds?.substituted || stage === last ? outer.feeds : feeds,
    };
  });
  for (const stage of node.commands) inSubshell(walk, () => visit(stage, settings.pop() ?? setting, walk));
}

function stageInvocation(stage: CommandNode): Invocation {
  return stage.type === 'Command' ? invocationOf(stage) : NOTHING;
}

function visitAndOr({ commands, operators }: AndOr, outer: Setting, walk: Walk): void {
  for (const [at, command] of commands.entries()) {
    const setting = {
      ...outer,
      conditional: outer.conditional || at > 0,
      guards: outer.guards || at < operators.length,
    };
    if (operators[at - 1] === '||') perhaps(walk, () => visit(command, setting, walk));
    else visit(command, setting, walk);
  }
}

function visitIf(node: If, setting: Setting, walk: Walk): void {
  const inBody = { ...setting, conditional: true };
  for (const { clause, then } of [node, ...node.elif]) {
    visit(clause, { ...inBody, guards: true }, walk);
    visit(then, inBody, walk);
  }
  if (node.else) visit(node.else, inBody, walk);
}

function inSubshell(walk: Walk, run: () => void): void {
  const { place } = walk;
  run();
  walk.place = place;
}

/** After a `cd` that may or may not have run, the folder is unknown. */
function perhaps(walk: Walk, run: () => void): void {
  const { folder } = walk.place;
  run();
  if (walk.place.folder !== folder) walk.place = ANYWHERE;
}

function add(
  walk: Walk,
  node: SyntaxNode,
  invocation: Invocation,
  setting: Setting,
  values: string[] = [],
  redirects: readonly Redirection[] = [],
): void {
  const { folder } = walk.place;
  const [fed, outputs] = [fedText(redirects), writtenFiles(redirects)];
  // Spreading objects of these many shapes is much slower, and a script may have thousands of steps.
  walk.steps.push(Object.assign({ node, folder, values, fed, outputs }, invocation, setting));
}

function assignments(command: Command): [name: string, value: string][] {
  return [...command.prefix, ...command.args].flatMap((item) => {
    if (item.type !== 'Assignment') return [];
    const words = item.value.type === 'Word' ? [item.value] : item.value.elements;
    return words.map((word): [string, string] => [item.name, word.value]);
  });
}
