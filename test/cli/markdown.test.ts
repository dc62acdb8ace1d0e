import fc from 'fast-check';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { asMarkdownText, markdownOf } from '../../src/cli/verify/markdown.ts';

const parser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [gfmTable()])
  .data('fromMarkdownExtensions', [gfmFromMarkdown()]);
const leaves = (node) =>
  ['link', 'emphasis', 'strong'].includes(node.type) ? [node] : (node.children?.flatMap(leaves) ?? [node]);

const PIECES = [
  ...['\n', ' ', '\\', '`', '``', '|', '*', '_', '~~', '#', '- ', '1. ', '>', '<img src=x>', '<!--', '&lt;', '!'],
  ...['[a](b)', 'https://a.example', 'www.a.example', '@ana', '#12', 'word'],
];

test('text from the repository stays text, in a cell and in a list', () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { minLength: 1 }).map((pieces) => `${pieces.join('')}x`);
  fc.assert(
    fc.property(texts, (text) => {
      const [table, list, ...rest] = parser.parse(
        `| a |\n|---|\n| ${asMarkdownText(text)} |\n\n- ${asMarkdownText(text)}`,
      ).children;
      expect([table.children[1].children.length, list.children[0].children[0].type, rest]).toEqual([
        1,
        'paragraph',
        [],
      ]);
      for (const holder of [table.children[1], list]) {
        const shown = leaves(holder).filter(({ type, value }) => !(type === 'html' && /^<\/?code>$/.test(value)));
        expect(shown.filter(({ type }) => type !== 'text' && type !== 'inlineCode')).toEqual([]);
        const visible = (each) => each.replace(/[\s`\u2060]/g, '');
        expect(visible(shown.map(({ value }) => value).join(''))).toBe(visible(text));
      }
    }),
    { seed: 9, numRuns: 200 },
  );
});

test('a long table keeps what is not proven', () => {
  const task = (status, at) => ({ id: `T${at}`, text: 'Go', status, basis: status === 'proven' ? 'check' : null });
  const tasks = [...Array(99).fill('proven'), 'open'].map(task);
  const review = { features: [{ name: 'site', tasks, warnings: [] }], checks: [], warnings: [] };
  const lines = markdownOf(review, { mark: 'failed', text: 'No.' }, 'en').split('\n');
  expect(lines.slice(-2)).toEqual(['|  | T99 Go | ○ open |', '|  | …and 60 more |  |']);
});
