import fc from 'fast-check';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { parseBlocks } from '../../src/document/blocks.ts';

const LINES = [
  ...['', '', 'prose', '# Title', '---', '```', '<!--', '-->', '<div>', '| a |', '|---|', '>'],
  ...['- [ ] a', '- [x] b', '* c', '1. d', '  - e', '      - f', '> - g', '\t- h', '  ```'],
];

/** Leaves out what we never read: where a container ends, and how indented code is split into blocks. */
const shapes = (nodes) =>
  nodes
    .filter(({ type }) => type !== 'code')
    .map(({ type, position, children }) => [
      type,
      position.start.line,
      position.start.offset,
      /list|quote/.test(type) ? shapes(children) : position.end.offset,
    ]);

test('parsing a window at a time finds the blocks of the whole', () => {
  const lines = fc.array(fc.constantFrom(...LINES), { minLength: 8, maxLength: 20 });
  fc.assert(
    fc.property(lines, fc.constantFrom('\n', '\r\n'), fc.integer({ min: 1, max: 40 }), (each, lineEnd, window) => {
      const text = each.join(lineEnd);
      expect(shapes(parseBlocks(text, window))).toEqual(shapes(parseBlocks(text, text.length)));
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('abridging the prose moves no block', () => {
  const piece = fc.constantFrom(
    ...LINES,
    'some words',
    'é ñ',
    ' ',
    '  ',
    '\t',
    '`',
    '~~~',
    '===',
    ':-:',
    '\\',
    '</pre>',
    '<pre',
  );
  const line = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));
  const whole = unified()
    .use(remarkParse)
    .data('micromarkExtensions', [gfmTable()])
    .data('fromMarkdownExtensions', [gfmFromMarkdown()]);
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), fc.constantFrom('\n', '\r\n'), (lines, lineEnd) => {
      const text = lines.join(lineEnd);
      expect(shapes(parseBlocks(text))).toEqual(shapes(whole.parse(text).children));
    }),
    { seed: 5, numRuns: 600 },
  );
});
