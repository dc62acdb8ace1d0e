import type { List, ListItem, Nodes } from 'mdast';
import { isTrivial } from '../shell/classify.ts';
import { readBox } from './box.ts';
import { hasEmphasisedBox, hasUnquotedCheck, looksLikeTask, strayBoxes, unclosed } from './doubts.ts';
import { bulletCheck, commandsOf, type Facts, factsOf, type Parts, takeApart } from './entry.ts';
import { MAX_DEPTH } from './limits.ts';
import { extentOf, lineOf, sourceOf } from './markdown.ts';
import type { Warning } from './model.ts';

/** A list item that is a task. */
export interface Item extends Parts {
  facts: Facts;
  /** The offset of its box in the document. */
  offset: number;
  line: number;
  check: string | undefined;
  /** The outermost list that holds it. */
  list: List;
  nested: boolean;
}

interface Findings {
  items: Item[];
  warnings: Warning[];
  tooDeepAt?: number;
}

export function findItems(root: Nodes, markdown: string): Findings {
  const findings: Findings = { items: [], warnings: [] };
  const visit = (node: Nodes, depth: number, list?: List, nested = false): void => {
    if (depth > MAX_DEPTH) {
      findings.tooDeepAt ??= lineOf(node);
      return;
    }
    const swallowing = unclosed(node, markdown);
    findings.warnings.push(...(swallowing ? [swallowing] : strayBoxes(node, markdown)));
    if (node.type === 'listItem' && list) {
      const task = readItem(node, markdown, findings.warnings);
      if (task) findings.items.push({ ...task, list, nested });
    }
    for (const child of 'children' in node ? node.children : []) {
      const deeper = child.type === 'listItem' || child.type === 'blockquote';
      const outermost = list ?? (node.type === 'list' ? node : undefined);
      visit(child, depth + Number(deeper), outermost, nested || node.type === 'listItem');
    }
  };
  visit(root, 0);
  return findings;
}

function readItem(item: ListItem, markdown: string, warnings: Warning[]): Omit<Item, 'list' | 'nested'> | undefined {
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
function checkOf(item: ListItem, parts: Parts, markdown: string, warnings: Warning[]): string | undefined {
  const bullets = item.children.flatMap((child) => (child.type === 'list' ? child.children : []));
  const checks = [
    ...commandsOf(parts).map((check) => ({ check, line: lineOf(item) })),
    ...bullets.map((bullet) => ({ check: bulletCheck(openingOf(bullet, markdown)), line: lineOf(bullet) })),
  ];
  let chosen: string | undefined;
  for (const { check, line } of checks) {
    if (check === undefined || check === chosen) continue;
    if (isTrivial(check)) warnings.push({ kind: 'trivial_check', line, check });
    else if (chosen) warnings.push({ kind: 'second_check', line, check });
    else chosen = check;
  }
  if (checks.every(({ check }) => check === undefined)) {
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
