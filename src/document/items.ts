import type { Code, List, ListItem, Nodes } from 'mdast';
import { bulletCheck, type Facts, factsOf, type Parts, takeApart } from './entry.ts';
import { MAX_DEPTH } from './limits.ts';
import { extentOf, lineOf, sourceOf } from './markdown.ts';
import { readBox } from './marks.ts';
import { codeContent } from './mask.ts';
import type { Warning } from './model.ts';
import { moved, type Span, textAt } from './splice.ts';
import { uselessCheck } from './vet.ts';
import {
  blockWarnings,
  boxWarning,
  CONFLICT_MARKER,
  hasUnquotedCheck,
  looksLikeTask,
  wordingWarnings,
} from './warnings.ts';

/** A list item that is a task. */
export interface Item extends Parts, Place {
  facts: Facts;
  /** The offset of its box in the document. */
  offset: number;
  line: number;
  check: Check | undefined;
}

/** What is around a list item. */
interface Place {
  /** The outermost list that holds it. */
  list: List;
  nested: boolean;
  /** The nearest task that holds it. */
  parent: Item | undefined;
}

/** Spans the command's code span in the document. */
interface Check extends Span {
  command: string;
}

interface Findings {
  items: Item[];
  warnings: Warning[];
  codeBlocks: Code[];
  tooDeepAt?: number;
}

export function findItems(root: Nodes, markdown: string): Findings {
  const findings: Findings = { items: [], warnings: [], codeBlocks: [] };
  const visit = (node: Nodes, depth: number, { list, nested = false, parent }: Partial<Place>): void => {
    if (depth > MAX_DEPTH) {
      findings.tooDeepAt ??= lineOf(node);
      return;
    }
    findings.warnings.push(...blockWarnings(node, markdown));
    if (node.type === 'code') findings.codeBlocks.push(node);
    const task = node.type === 'listItem' && readItem(node, markdown, findings.warnings);
    const item = task && list ? { ...task, list, nested, parent } : undefined;
    if (item) findings.items.push(item);
    const inside = {
      list: list ?? (node.type === 'list' ? node : undefined),
      nested: nested || node.type === 'listItem',
      parent: item ?? parent,
    };
    for (const child of 'children' in node ? node.children : []) {
      const deeper = child.type === 'listItem' || child.type === 'blockquote';
      visit(child, depth + Number(deeper), inside);
    }
  };
  visit(root, 0, {});
  return findings;
}

function readItem(item: ListItem, markdown: string, warnings: Warning[]): Omit<Item, keyof Place> | undefined {
  const [first] = item.children;
  const paragraph = openingOf(item, markdown);
  const box = readBox(paragraph);
  if (!first) return undefined;
  const line = lineOf(first);
  if (!box?.state) {
    warnings.push(...boxWarning(paragraph, box, line, markdown));
    return undefined;
  }

  const parts = takeApart(paragraph, box);
  const check = checkOf(item, parts, markdown, warnings);
  const facts = factsOf(parts);
  warnings.push(...wordingWarnings(parts, facts.state === 'open', line));
  return { ...parts, facts, offset: extentOf(first).start, line, check };
}

/** The first check that can prove something, on the task's line or in a bullet under it. */
function checkOf(item: ListItem, parts: Parts, markdown: string, warnings: Warning[]): Check | undefined {
  const bullets = item.children.flatMap((child) => (child.type === 'list' ? child.children : []));
  const written = (holder: ListItem, paragraph: string, span: Span) => ({
    ...moved(span, extentOf(holder.children[0] ?? holder).start),
    command: codeContent(textAt(paragraph, span)),
    line: lineOf(holder),
  });
  const checks = [
    ...parts.checks.map(({ value }) => written(item, parts.paragraph, value)),
    ...bullets.flatMap((bullet) => {
      const paragraph = openingOf(bullet, markdown);
      const span = bulletCheck(paragraph);
      return span ? written(bullet, paragraph, span) : [];
    }),
  ];
  let chosen: Check | undefined;
  for (const each of checks) {
    const { command: check, line } = each;
    if (check === chosen?.command) continue;
    const useless = uselessCheck(check);
    if (useless) warnings.push({ kind: useless, line, check });
    else if (chosen) warnings.push({ kind: 'second_check', line, check });
    else chosen = each;
  }
  if (checks.length === 0) {
    // A bullet that is a task itself gets its own warning.
    const notes = bullets.filter((bullet) => !readBox(openingOf(bullet, markdown)));
    const unquoted = [item, ...notes].find((each) => hasUnquotedCheck(openingOf(each, markdown)));
    if (unquoted) warnings.push({ kind: 'unquoted_check', line: lineOf(unquoted) });
  }
  return chosen;
}

/** The item's first lines, with the quote marks of wrapped ones blanked. */
function openingOf({ children: [first] }: ListItem, markdown: string): string {
  // An empty bullet or a rule right under a task makes markdown take it for a heading. The writer did not.
  if (first?.type !== 'paragraph' && first?.type !== 'heading') return '';
  const lines = sourceOf(first, markdown).split(/(?=[\r\n])/);
  const isApart = (line: string) =>
    looksLikeTask(line) || /^[\s>]*[-=]+\s*$/.test(line) || CONFLICT_MARKER.test(line.slice(1));
  const end = lines.findIndex((line, index) => index > 0 && isApart(line));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .join('')
    .replace(/(?<=[\r\n])[ \t>]+/g, (margin) => ' '.repeat(margin.length));
}
