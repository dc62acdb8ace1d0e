import { stripVTControlCharacters } from 'node:util';
import type { Nodes } from 'mdast';
import { readBox } from './box.ts';
import { DASH, KEYWORDS } from './keywords.ts';
import { LINE_END, lineOf, MARKER, sourceOf } from './markdown.ts';
import { CODE, mask } from './mask.ts';
import type { Warning } from './model.ts';

const BULLET = new RegExp(String.raw`^[\s>]*(?:\d+(?:\.\d+)+[.)]?|${MARKER}|[•–—])\s*`);

export function looksLikeTask(line: string): boolean {
  const visible = stripVTControlCharacters(line);
  const bullet = BULLET.exec(visible);
  return bullet !== null && readBox(visible.slice(bullet[0].length))?.state !== undefined;
}

/** Only in lower case and after a dash or a bullet, as we write it: "Check: the logs" is an ordinary note. */
const CHECK_AS_TEXT = new RegExp(String.raw`(?:^|${DASH}\s*)(?:${KEYWORDS.check}):(?!\s*[${CODE}\x60]|\s*$)`);

/** Whether the text sets out to name a check, and leaves out the backticks. */
export function hasUnquotedCheck(paragraph: string): boolean {
  return CHECK_AS_TEXT.test(mask(paragraph));
}

/** `**[ ] Import it**`, but not a legend such as `**[ ]** means open`. */
export function hasEmphasisedBox(paragraph: string): boolean {
  return /^[*_]+\[ \] /.test(paragraph);
}

/** A fence or a comment that never ends swallows the tasks after it. */
export function unclosed(node: Nodes, markdown: string): Warning | undefined {
  if (node.type === 'html' && /^\s*<!--/.test(node.value) && !node.value.includes('-->')) {
    return { kind: 'unclosed_comment', line: lineOf(node) };
  }
  if (node.type !== 'code') return undefined;
  const source = sourceOf(node, markdown);
  const [fence] = /^(?:`{3,}|~{3,})/.exec(source) ?? [];
  if (!fence || new RegExp(String.raw`[\r\n][ \t>]*${fence}+[ \t]*$`).test(source)) return undefined;
  return { kind: 'unclosed_fence', line: lineOf(node) };
}

/** Lines that were surely meant as tasks, but that markdown reads as part of a paragraph or of some HTML. */
export function strayBoxes(node: Nodes, markdown: string): Warning[] {
  const prose = node.type === 'paragraph' || node.type === 'heading';
  if (!prose && (node.type !== 'html' || /^\s*<pre\b/i.test(node.value))) return [];
  return sourceOf(node, markdown)
    .replace(/<!--[\s\S]*?(?:-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, ' '))
    .split(LINE_END)
    .flatMap((line, index) => (looksLikeTask(line) ? [{ kind: 'stray_box', line: lineOf(node) + index }] : []));
}

/** Two rules at the top of a file make front matter of what is between them, even if it is no settings at all. */
export function boxesInFrontMatter(frontMatter: string): Warning[] {
  const lines = frontMatter.split(LINE_END);
  const box = lines.findIndex(looksLikeTask);
  const underKey = lines.slice(0, box).some((line) => /^[\w"' -]+[:=]/.test(line));
  return box < 0 || underKey ? [] : [{ kind: 'boxes_in_front_matter', line: box + 1 }];
}
