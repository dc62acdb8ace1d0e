import { type Command, forEachChild, type Redirection, type SyntaxNode } from 'unbash';
import { type Invocation, innerScript, invocationOf, invoke } from './invocation.ts';
import { fedText, MAX_SCRIPT_DEPTH, parseLine, unquoted, writtenFiles } from './syntax.ts';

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
    const add = (step: Partial<Step>) =>
      steps.push({ ...invoke([]), negated, values: [], fed: [], outputs: [], ...step });

    if (node.type === 'Command') {
      const invocation = invocationOf(node);
      const inner = depth < MAX_SCRIPT_DEPTH ? innerScript(invocation, node) : undefined;
      const script = inner && parseLine(inner.text);
      if (script) {
        const parameters = invocation.args.slice(inner.options.length + 1);
        const values = assignedValues(node).concat(invocation.program === 'eval' ? [] : parameters);
        add({ values, outputs: writtenFiles(node.redirects) });
        visit(script, negated, depth + 1);
      } else {
        add({ ...invocation, ...redirections(node.redirects), values: assignedValues(node) });
      }
    }
    if (node.type === 'Redirected') add(redirections(node.redirects));
    if (node.type === 'For') add({ values: (node.wordlist ?? []).map(unquoted) });
    if (node.type === 'TestCommand') add(invoke(['[[']));
    if (node.type === 'ArithmeticCommand') add(invoke(['((']));

    const negates = node.type === 'Pipeline' && isNegated(node.prefixes);
    forEachChild(node, (child) => visit(child, negated !== negates, depth));
  }

  visit(root, false, 0);
  return steps;
}

export function isNegated(prefixes: readonly { type: string }[]): boolean {
  return prefixes.filter((prefix) => prefix.type === 'Negation').length % 2 === 1;
}

function redirections(redirects: readonly Redirection[]): Pick<Step, 'fed' | 'outputs'> {
  return { fed: fedText(redirects), outputs: writtenFiles(redirects) };
}

function assignedValues(command: Command): string[] {
  return command.prefix.flatMap((item) => {
    if (item.type !== 'Assignment') return [];
    return item.value.type === 'Word' ? [item.value.value] : item.value.elements.map(unquoted);
  });
}
