import { type Command, forEachChild, type Redirection, type SyntaxNode } from 'unbash';
import { type Invocation, innerScript, invocationOf, invoke } from './invocation.ts';
import { fedText, MAX_SCRIPT_DEPTH, parseLine, unquoted, writtenFiles } from './syntax.ts';

const NOTHING = invoke([]);

/** One thing that a line does, whatever joins it to the others. */
export interface Step extends Invocation {
  /** It comes after a `!`. */
  negated: boolean;
  /** What it gives to variables. */
  values: string[];
  /** Its here-documents and here-strings. */
  fed: string[];
  /** The files that its output is redirected to. */
  outputs: string[];
}

/** Every step under a node, in order, with those of substitutions, `eval` and `bash -c`. */
export function stepsOf(root: SyntaxNode): Step[] {
  const steps: Step[] = [];

  function visit(node: SyntaxNode, negated: boolean, depth: number): void {
    if (node.type === 'Command') {
      const invocation = invocationOf(node);
      const inner = depth < MAX_SCRIPT_DEPTH ? innerScript(invocation, node) : undefined;
      const script = inner && parseLine(inner.text);
      const values = assignedValues(node);
      if (script) {
        const parameters = invocation.program === 'eval' ? [] : invocation.args.slice(inner.options.length + 1);
        const files = node.redirects.filter(({ type }) => type === 'Redirect');
        steps.push(step(NOTHING, negated, values.concat(parameters), files));
        visit(script, negated, depth + 1);
      } else {
        steps.push(step(invocation, negated, values, node.redirects));
      }
    }
    if (node.type === 'Redirected') steps.push(step(NOTHING, negated, [], node.redirects));
    if (node.type === 'For') steps.push(step(NOTHING, negated, (node.wordlist ?? []).map(unquoted)));
    if (node.type === 'TestCommand') steps.push(step(invoke(['[[']), negated));
    if (node.type === 'ArithmeticCommand') steps.push(step(invoke(['((']), negated));

    const negates = node.type === 'Pipeline' && isNegated(node.prefixes);
    forEachChild(node, (child) => visit(child, negated !== negates, depth));
  }

  visit(root, false, 0);
  return steps;
}

export function isNegated(prefixes: readonly { type: string }[]): boolean {
  return prefixes.filter((prefix) => prefix.type === 'Negation').length % 2 === 1;
}

function step(
  { program, path, args, wrappers }: Invocation,
  negated: boolean,
  values: string[] = [],
  redirects: readonly Redirection[] = [],
): Step {
  return { program, path, args, wrappers, negated, values, fed: fedText(redirects), outputs: writtenFiles(redirects) };
}

function assignedValues(command: Command): string[] {
  return command.prefix.flatMap((item) => {
    if (item.type !== 'Assignment') return [];
    return item.value.type === 'Word' ? [item.value.value] : item.value.elements.map(unquoted);
  });
}
