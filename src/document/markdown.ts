import type { Nodes, Root } from 'mdast';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Span } from './splice.ts';

/** We need only the blocks and where they are. Without these the parse takes a third of the time. */
const UNUSED = [
  'attention',
  'autolink',
  'characterEscape',
  'characterReference',
  'codeText',
  'definition',
  'hardBreakEscape',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
];

const processor = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [gfmTable(), { disable: { null: UNUSED } }])
  // Their transforms would search all the text for addresses to link.
  .data('fromMarkdownExtensions', [gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] }))]);

export const parseBlocks = (markdown: string): Root => processor.parse(markdown);

export const lineOf = (node: Nodes): number => node.position?.start.line ?? 1;

export function extentOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

export function sourceOf(node: Nodes, markdown: string): string {
  const { start, end } = extentOf(node);
  return markdown.slice(start, end);
}

export const LINE_END = /\r\n?|\n/;

/** A bullet or a number. */
export const MARKER = String.raw`(?:[-+*]|\d{1,9}[.)])`;
