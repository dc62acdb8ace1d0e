import type { List, ListItem, Nodes } from 'mdast';
import { isTrivial } from '../shell/classify.ts';
import { readBox } from './box.ts';
import { hasEmphasisedBox, hasUnquotedCheck, looksLikeTask, strayBoxes, unclosed } from './doubts.ts';
import { bulletCheck, type Facts, factsOf, type Parts, takeApart } from './entry.ts';
import { MAX_DEPTH } from './limits.ts';
import { extentOf, lineOf, sourceOf } from './markdown.ts';
import { codeContent } from './mask.ts';
import type { Warning } from './model.ts';
import { moved, type Span, within } from './splice.ts';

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
  tooDeepAt?: number;
}

export function findItems(root: Nodes, markdown: string): Findings {
  const findings: Findings = { items: [], warnings: [] };
  const visit = (node: Nodes, depth: number, { list, nested = false, parent }: Partial<Place>): void => {
    if (depth > MAX_DEPTH) {
      findings.tooDeepAt ??= lineOf(node);
      return;
    }
    const swallowing = unclosed(node, markdown);
    findings.warnings.push(...(swallowing ? [swallowing] : strayBoxes(node, markdown)));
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
    if (box) warnings.push({ kind: 'unknown_box', line, box: box.written });
    else if (hasEmphasisedBox(paragraph)) warnings.push({ kind: 'emphasised_box', line });
    return undefined;
  }

  const parts = takeApart(paragraph, box);
  const check = checkOf(item, parts, markdown, warnings);
  return { ...parts, facts: factsOf(parts), offset: extentOf(first).start, line, check };
}

/** The first check that does some work, on the task's line or in a bullet under it. */
function checkOf(item: ListItem, parts: Parts, markdown: string, warnings: Warning[]): Check | undefined {
  const bullets = item.children.flatMap((child) => (child.type === 'list' ? child.children : []));
  const written = (holder: ListItem, paragraph: string, span: Span) => ({
    ...moved(span, extentOf(holder.children[0] ?? holder).start),
    command: codeContent(within(paragraph, span)),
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
    if (isTrivial(check)) warnings.push({ kind: 'trivial_check', line, check });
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
  const end = lines.findIndex((line, index) => index > 0 && (looksLikeTask(line) || /^[\s>]*[-=]+\s*$/.test(line)));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .join('')
    .replace(/(?<=[\r\n])[ \t>]+/g, (margin) => ' '.repeat(margin.length));
}
