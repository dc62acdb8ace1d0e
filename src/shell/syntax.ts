import {
  type Command,
  type CommandArgument,
  forEachChild,
  parse,
  type Redirection,
  type Script,
  type SyntaxNode,
} from 'unbash';
import { quoted } from './arguments.ts';
import { asBash } from './powershell.ts';

/** How many `bash -c` or `eval` strings we follow, one inside another. */
export const MAX_SCRIPT_DEPTH = 8;

/** Each call's line is read several times in a row. */
let latest: { line: string; script: ReturnType<typeof parse> } | undefined;

/** The tree of a line, or nothing if it is not bash. */
export function parseLine(line: string): Script | undefined {
  if (latest?.line !== line) latest = { line, script: parse(line) };
  const { script } = latest;
  return script.errors?.length ? undefined : script;
}

/** What `read` makes of a line's tree; nothing if the line is not bash, or nests too deeply for the stack. */
export function readLine<T>(line: string, read: (script: Script) => T): T | undefined {
  try {
    const script = parseLine(line);
    return script && read(script);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The line in bash, whichever shell it was written for. */
export function inBash(line: string, shell: string | undefined): string {
  return shell ? asBash(line, shell) : line;
}

/** A command as it was written, with single spaces and no redirection of its output. */
export function commandText({ prefix, name, suffix }: Command): string {
  const words = [...prefix, ...(name ? [name] : []), ...suffix].map((item) => {
    if (item.type === 'Word' || item.type === 'Assignment') return item.text;
    if (item.type === 'HereDoc') return `<<< ${quoted(item.body.text.trimEnd())}`;
    return item.operator.includes('>') ? '' : `${item.operator} ${item.target?.text}`;
  });
  return words.filter(Boolean).join(' ');
}

/** An argument without its quotes. Expansions stay as they were written. */
export function unquoted(argument: CommandArgument): string {
  if (argument.type === 'Word') return argument.value;
  return argument.value.type === 'Word' ? `${argument.name}=${argument.value.value}` : argument.text;
}

/** The text that here-documents and here-strings feed to a command. */
export function fedText(redirects: readonly Redirection[]): string[] {
  return redirects.flatMap((redirect) => {
    if (redirect.type === 'HereDoc') return [redirect.body.text];
    return redirect.type === 'HereString' && redirect.target ? [redirect.target.value] : [];
  });
}

export function writtenFiles(redirects: readonly Redirection[]): string[] {
  return redirects.flatMap((redirect) => {
    if (redirect.type !== 'Redirect' || !redirect.operator.includes('>') || !redirect.target) return [];
    const { value } = redirect.target;
    const isDescriptor = redirect.operator === '>&' && /^\d*-?$/.test(value);
    return isDescriptor || /^\/dev\/(null|stdout|stderr|tty|fd\/\d+)$/.test(value) ? [] : [value];
  });
}

/** The outermost nodes of the given types under a node. */
export function within<Type extends SyntaxNode['type']>(
  root: SyntaxNode,
  ...types: Type[]
): Extract<SyntaxNode, { type: Type }>[] {
  const found: Extract<SyntaxNode, { type: Type }>[] = [];
  const isWanted = (node: SyntaxNode): node is (typeof found)[number] => types.some((type) => type === node.type);
  const visit = (node: SyntaxNode): void => {
    if (isWanted(node)) found.push(node);
    else forEachChild(node, visit);
  };
  forEachChild(root, visit);
  return found;
}
