import type { Nodes } from 'mdast';
import type { Span } from './splice.ts';

export const LINE_END = /\r\n?|\n/;

/** A bullet or a number. */
export const MARKER = String.raw`(?:[-+*]|\d{1,9}[.)])`;

export const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

export function extentOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

export function sourceOf(node: Nodes, markdown: string): string {
  const { start, end } = extentOf(node);
  return markdown.slice(start, end);
}

export function lineStartOf(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !'\r\n'.includes(text.charAt(start - 1))) start--;
  return start;
}

export function lineEndFrom(text: string, offset: number): number {
  return Math.min(text.length, offset + text.slice(offset).search(/[\r\n]|$/));
}

/** A no-break or zero-width space counts as a space. So does a BOM left where two files were joined. */
export const plainSpaces = (text: string): string => text.replace(/(?! )[\p{Zs}\u200b\ufeff]/gu, ' ');
