import { MAX_DEPTH, MAX_TASKS } from './limits.ts';
import { LINE_END, MARKER } from './markdown.ts';
import { readBox } from './marks.ts';
import type { Problem } from './model.ts';

const CONTAINER = new RegExp(String.raw`>|${MARKER}(?=\s)`, 'g');
const CONTAINERS = new RegExp(String.raw`^(?:\s*(?:${CONTAINER.source}))*\s*`);
const QUOTES = /^(?:> ?)*/;
const RULE = /^[-*\s]*$/;
/** What opens a stretch with no tasks in it. */
const VERBATIM = /^(?:`{3,}(?=[^`]*$)|~{3,}|<!--(?!.*-->))/;

/**
 * Finds a document that is plainly past a limit, which the parser would take seconds over. It errs towards letting
 * one through: the parse counts again, exactly.
 */
export function screen(markdown: string): Problem | undefined {
  let tasks = 0;
  let closing: string | undefined;
  /** The column at which each open list item's content starts. */
  let items: number[] = [];
  for (const [index, written] of markdown.split(LINE_END).entries()) {
    const line = written.replaceAll('\t', '    ');
    const prefix = CONTAINERS.exec(line)?.[0] ?? '';
    const content = line.slice(prefix.length);
    if (closing) {
      if (closing === '-->' ? line.includes(closing) : content.startsWith(closing)) closing = undefined;
      continue;
    }
    if (RULE.test(line)) continue;

    const quotes = QUOTES.exec(line)?.[0].length ?? 0;
    const indent = quotes + line.slice(quotes).search(/\S|$/);
    items = items.filter((column) => column <= indent);
    const indentedCode = indent >= Math.max(quotes, items.at(-1) ?? 0) + 4;
    if (indentedCode) continue;

    const containers = [...prefix.matchAll(CONTAINER)];
    if (items.length + containers.length > MAX_DEPTH) return { kind: 'too_deep', line: index + 1 };
    const markers = containers.filter(([marker]) => marker !== '>');
    items.push(...markers.map((marker) => marker.index + marker[0].length + 1));
    if (markers.length > 0 && readBox(content)?.state && ++tasks > MAX_TASKS) return { kind: 'too_many_tasks' };
    closing = VERBATIM.exec(content)?.[0].replace('<!--', '-->');
  }
  return undefined;
}
