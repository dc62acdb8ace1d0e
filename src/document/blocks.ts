// Markdown's blocks and where they are, by remark, in time that grows in proportion to the text.
import type { List, Nodes, RootContent } from 'mdast';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { extentOf, lineEndFrom, lineOf, lineStartOf } from './markdown.ts';

/** We need only the blocks and where they are. Inline constructs would take most of the time. */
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

/** Characters parsed at a time. */
const WINDOW = 2048;

/**
 * The top-level blocks. The parser's cost for each list item grows with all that it has read, so it gets a window at a
 * time. A window's last block or item may be cut short, so it begins the next one; whatever precedes it is final.
 */
export function parseBlocks(markdown: string, window = WINDOW): RootContent[] {
  const all: RootContent[] = [];
  let cutList: List | undefined;
  for (let from = { offset: 0, line: 1 }; ; ) {
    const { blocks, pending, inList } = parseWindow(markdown, from, window);
    const [first] = blocks;
    if (cutList && first?.type === 'list') {
      cutList.children.push(...first.children);
      if (cutList.position && first.position) cutList.position.end = first.position.end;
      blocks.shift();
    }
    all.push(...blocks);
    if (!pending) return all;
    const last = all.at(-1);
    cutList = inList && last?.type === 'list' ? last : undefined;
    from = { offset: lineStartOf(markdown, extentOf(pending).start), line: lineOf(pending) };
  }
}

interface Window {
  blocks: RootContent[];
  /** The block or item that was held back, unless the document has ended. */
  pending?: RootContent | undefined;
  inList?: boolean;
}

function parseWindow(markdown: string, from: { offset: number; line: number }, size: number): Window {
  const end = lineEndFrom(markdown, from.offset + size);
  const { text, restore } = abridge(markdown.slice(from.offset, end));
  const blocks = processor.parse(text).children;
  for (const block of blocks) shift(block, (offset) => from.offset + restore(offset), from.line - 1);
  if (end === markdown.length) return { blocks };
  const last = blocks.at(-1);
  if (last?.type === 'list' && last.children.length > 1) return { pending: last.children.pop(), blocks, inList: true };
  return blocks.length > 1 ? { pending: blocks.pop(), blocks } : parseWindow(markdown, from, size * 8);
}

function shift(node: Nodes, move: (offset: number) => number, lines: number): void {
  for (const point of node.position ? [node.position.start, node.position.end] : []) {
    point.offset = move(point.offset ?? 0);
    point.line += lines;
  }
  if ('children' in node) for (const child of node.children) shift(child, move, lines);
}

/** From a line's first letter to its last character, unless it could be a table row, HTML, a fence or a heading. */
const PROSE = /(?<![^\r\n])([^a-z\x80-\uffff\r\n|<`~#]*[a-z\x80-\uffff])([^\r\n|<>]+)(?=[^\s|<>][ \t]*(?![^\r\n]))/gi;

interface Abridged {
  text: string;
  /** The offset in the whole text of an offset in this one. */
  restore(offset: number): number;
}

/** A shorter text with the same blocks on the same lines. The parser's time goes by the character. */
function abridge(markdown: string): Abridged {
  const removedBefore: number[] = [];
  let removed = 0;
  const text = markdown.replace(PROSE, (_, kept: string, cut: string, index: number) => {
    while (removedBefore.length <= index + kept.length - removed) removedBefore.push(removed);
    removed += cut.length;
    return kept;
  });
  return { text, restore: (offset) => offset + (removedBefore[offset] ?? removed) };
}
