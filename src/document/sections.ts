import type { RootContent } from 'mdast';
import { documentWords } from '../../flows/odd/document.ts';
import { LANGUAGES, type Language } from '../common/language.ts';
import { shorten } from '../common/text.ts';
import { isOptionalHeading } from '../intent/task-words.ts';
import { MAX_TEXT } from './limits.ts';
import { extentOf, sourceOf } from './markdown.ts';
import { unescaped } from './mask.ts';
import type { Outline } from './outline.ts';
import type { Span } from './splice.ts';

type Body = Pick<Outline, 'source' | 'blocks'>;
type Section = keyof typeof documentWords.en.heading;

/** Only its letters count: `## 📋 Tasks:` is the tasks section. */
function headingLetters(block: RootContent, { source }: Body): string | undefined {
  return block.type === 'heading' ? sourceOf(block, source).replace(/\P{L}/gu, '').toLowerCase() : undefined;
}

function headingIndex(outline: Body, section: Section, languages: readonly Language[] = LANGUAGES): number {
  const titles = languages.map((language) => documentWords[language].heading[section].toLowerCase());
  return outline.blocks.findLastIndex((block, index) => {
    const namesFeature = section !== 'tasks' && index === 0 && block.type === 'heading' && block.depth === 1;
    return !namesFeature && titles.includes(headingLetters(block, outline) ?? '');
  });
}

/** The section's heading and the blocks under it. */
export function sectionBlocks(outline: Body, section: Section): RootContent[] | undefined {
  const start = headingIndex(outline, section);
  const heading = outline.blocks[start];
  if (heading?.type !== 'heading') return undefined;
  const end = outline.blocks.findIndex(
    (block, index) => index > start && block.type === 'heading' && block.depth <= heading.depth,
  );
  return outline.blocks.slice(start, end < 0 ? undefined : end);
}

export function objectiveText(body: Body): string {
  const [, ...blocks] = sectionBlocks(body, 'objective') ?? [];
  const text = blocks.map((block) => sourceOf(block, body.source)).join(' ');
  return shorten(unescaped(text.slice(0, 2 * MAX_TEXT)), MAX_TEXT);
}

/** From each heading such as "Later" to the next of its level. A document's title only names the feature. */
export function optionalSections(blocks: RootContent[], markdown: string): Span[] {
  const headings = blocks.filter((block) => block.type === 'heading');
  const hasTitle = headings.findLastIndex(({ depth }) => depth === 1) === 0;
  return headings.flatMap((heading, index) => {
    const words = heading.children.map((child) => sourceOf(child, markdown)).join('');
    if ((hasTitle && index === 0) || !isOptionalHeading(words)) return [];
    const next = headings.slice(index + 1).find(({ depth }) => depth <= heading.depth);
    return { start: extentOf(heading).start, end: next ? extentOf(next).start : markdown.length };
  });
}

/** The language of the document's headings, or else of its suffixes. */
export function languageOf(outline: Outline): Language | undefined {
  const sections: Section[] = ['tasks', 'objective', 'log'];
  const headings = sections.map((section) => {
    const index = headingIndex(outline, section);
    return LANGUAGES.find((language) => index >= 0 && headingIndex(outline, section, [language]) === index);
  });
  const suffixes = outline.items.flatMap(({ offset, suffixes }) =>
    suffixes.map(({ kind, start, value }) => {
      const opening = outline.source.slice(offset + start, offset + value.start).toLowerCase();
      return LANGUAGES.find((language) => opening.includes(documentWords[language].suffix[kind]));
    }),
  );
  return [...headings, ...suffixes].find(Boolean);
}
