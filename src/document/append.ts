import type { List, Nodes, RootContent } from 'mdast';
import { documentWords } from '../../flows/odd/document.ts';
import type { Language } from '../common/language.ts';
import type { Item } from './items.ts';
import { extentOf, LINE_END, lineEndFrom, lineStartOf, MARKER } from './markdown.ts';
import type { Outline } from './outline.ts';
import { optionalSections, sectionBlocks } from './sections.ts';
import { holdsOffset, insertion, type Splice } from './splice.ts';

const ITEM_START = new RegExp(String.raw`^([\s>]*)(${MARKER})([ \t]{1,4}(?=\S))?`);

/** Where new tasks go: the tasks section or else the whole document, short of the log and of optional sections. */
export function taskArea(outline: Outline): { blocks: RootContent[]; items: Item[] } {
  const log = new Set(sectionBlocks(outline, 'log'));
  const optional = optionalSections(outline.blocks, outline.source);
  const isFit = (block: RootContent) => !log.has(block) && !holdsOffset(optional, extentOf(block).start);
  const section = sectionBlocks(outline, 'tasks')?.filter(isFit) ?? [];
  const blocks = section.length > 0 ? section : outline.blocks.filter(isFit);
  const extents = blocks.map(extentOf);
  const items = outline.items.filter(({ offset }) => holdsOffset(extents, offset));
  return { blocks, items };
}

export function appendTasks(outline: Outline, contents: string[]): Splice {
  const { blocks, items } = taskArea(outline);
  return appendItems(outline, items.at(-1)?.list ?? lastContent(blocks), contents);
}

/** Nothing, if the document has no log section. */
export function appendLog(outline: Outline, content: string): Splice | undefined {
  const blocks = sectionBlocks(outline, 'log');
  return blocks && appendItems(outline, lastContent(blocks), [content]);
}

export function startLog(outline: Outline, content: string, language: Language): Splice {
  const heading = `## ${documentWords[language].heading.log}`;
  return insertLines(outline, outline.blocks.at(-1), ['', heading, '', `- ${content}`]);
}

/** A rule at a section's end sets it off from the next one, and stays last. */
function lastContent(blocks: RootContent[]): RootContent | undefined {
  return blocks.findLast((block) => block.type !== 'thematicBreak');
}

function appendItems(outline: Outline, after: RootContent | undefined, contents: string[]): Splice {
  if (after?.type !== 'list') return insertLines(outline, after, ['', ...contents.map((content) => `- ${content}`)]);
  const start = itemStarter(after, outline.source);
  return insertLines(
    outline,
    after,
    contents.map((content, index) => start(index) + content),
  );
}

/** New items copy the margin and the bullet of the list's last one, or go on counting. */
function itemStarter(list: List, source: string): (index: number) => string {
  const { start } = extentOf(list.children.at(-1) ?? list);
  const [, margin = '', marker = '-', gap = ' '] = ITEM_START.exec(source.slice(lineStartOf(source, start))) ?? [];
  return (index) => margin + marker.replace(/\d+/, (number) => String(Number(number) + index + 1)) + gap;
}

/** Goes in before the line end of the block's last line, so a file with no final newline still has none. */
function insertLines({ source, bodyStart }: Outline, after: Nodes | undefined, lines: string[]): Splice {
  const end = after ? source.slice(0, contentEnd(after)).trimEnd().length : bodyStart;
  const lineEnd = (LINE_END.exec(source.slice(end)) ?? LINE_END.exec(source))?.[0] ?? '\n';
  if (end === 0) return insertion(0, lines.slice(1).join(lineEnd) + lineEnd);
  return insertion(lineEndFrom(source, end), lineEnd + lines.join(lineEnd));
}

/** A list in a quote may reach over the empty quoted lines after it. */
function contentEnd(node: Nodes): number {
  const last = node.type === 'list' || node.type === 'listItem' ? node.children.at(-1) : undefined;
  return last ? contentEnd(last) : extentOf(node).end;
}
