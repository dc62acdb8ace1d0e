// jsonc-parser's own edits reformat the neighbouring lines and drop comments. These two undo each other exactly.
import { createScanner, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { lineEndOf, Unusable } from './file-edit.ts';

/** Some hosts read comments and trailing commas. The others ignore a whole file that has one. */
export type Dialect = 'json' | 'jsonc';

/** An edit looks at one text many times over, and a host's state file can run to megabytes. */
let lastParsed: { text: string; dialect: Dialect; tree: Node } | undefined;

export function parseJson(text: string, dialect: Dialect = 'jsonc'): Node {
  if (lastParsed?.text !== text || lastParsed.dialect !== dialect)
    lastParsed = { text, dialect, tree: treeOf(text, dialect) };
  return lastParsed.tree;
}

function treeOf(text: string, dialect: Dialect): Node {
  const errors: ParseError[] = [];
  const isPlain = dialect === 'json';
  const options = { allowTrailingComma: !isPlain, disallowComments: isPlain };
  const tree = parseTree(text.replace(/^\uFEFF/, ' '), errors, options);
  if (tree && errors.length === 0) return tree;
  // A file that is broken in any dialect is reported as that.
  if (isPlain) treeOf(text, 'jsonc');
  throw new Unusable({ kind: isPlain ? 'loose' : 'syntax', line: text.slice(0, errors[0]?.offset).split('\n').length });
}

export function replaceNode(text: string, node: Node, replacement: string): string {
  return text.slice(0, node.offset) + replacement + text.slice(endOf(node));
}

export function replaceValue(text: string, node: Node, value: unknown): string {
  return replaceNode(text, node, printed(text, value, indentAt(text, node.offset)));
}

/** Adds an item to the end of a list or, given a key, a property to the end of an object. */
export function append(text: string, parent: Node, value: unknown, key?: string): string {
  const eol = lineEndOf(text);
  const outer = indentAt(text, parent.offset);
  const indent = outer + indentUnit(text);
  const member = `${eol}${indent}${key === undefined ? '' : `${JSON.stringify(key)}: `}${printed(text, value, indent)}`;
  const close = endOf(parent) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const last = parent.children?.at(-1);
  if (!last) return text.slice(0, at) + member + (at === close ? eol + outer : '') + text.slice(at);
  if (commaAfter(text, last) !== undefined) return `${text.slice(0, at)}${member},${text.slice(at)}`;
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}${member}${text.slice(at)}`;
}

/** Takes out a list's item or an object's property, with its comma and the space before it. */
export function cut(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const comma = commaAfter(text, member) ?? (previous && commaAfter(text, previous));
  const start = text.slice(0, member.offset).trimEnd().length;
  const without = (from: number, to: number) =>
    comma !== undefined && comma >= from && comma < to
      ? text.slice(from, comma) + text.slice(comma + 1, to)
      : text.slice(from, to);
  return without(0, start) + without(endOf(member), text.length);
}

export function jsonTextOf(text: string, node: Node): string {
  return text.slice(node.offset, endOf(node));
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function printed(text: string, value: unknown, indent: string): string {
  return JSON.stringify(value, null, indentUnit(text)).replaceAll('\n', lineEndOf(text) + indent);
}

function indentUnit(text: string): string {
  return /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}
