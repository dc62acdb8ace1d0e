// What a writer probably meant as a task, a state or a check, and markdown or our own rules read otherwise.
import { stripVTControlCharacters } from 'node:util';
import type { Code, Html, Nodes } from 'mdast';
import type { Parts } from './entry.ts';
import { MAX_WARNINGS } from './limits.ts';
import { LINE_END, lineOf, MARKER, sourceOf } from './markdown.ts';
import { type Box, DASH, KEYWORDS, readBox } from './marks.ts';
import { CODE, HIDDEN, mask } from './mask.ts';
import type { Warning } from './model.ts';
import { overwrite } from './splice.ts';

const BULLET = new RegExp(String.raw`^[\s>]*(?:\d+(?:\.\d+)+[.)]?|${MARKER}|[•–—])\s*`);
export const CONFLICT_MARKER = /^(?:<{7}|\|{7}|>{7})(?: \S|\s*$)/;

/** Only in lower case and after a dash or a bullet, as we write it: "Check: the logs" is an ordinary note. */
const UNQUOTED_CHECK = new RegExp(String.raw`(?:^|${DASH}\s*)(?:${KEYWORDS.check}):(?!\s*[${CODE}\x60]|\s*$)`);
/** Set off from the sentence, but not so clearly that we would run it. */
const MISPLACED_CHECK = new RegExp(String.raw`[,;:)!?|\r\n] *(?:${KEYWORDS.check}):\s*${CODE}`, 'i');
/** An escaped colon is ours: the agent's text only looked like a suffix. */
const BARE_BLOCKED = new RegExp(String.raw`${DASH}[\s*_]*(?:${KEYWORDS.blocked})\b(?![\s*_]*\ufdd0)`, 'i');

export function looksLikeTask(line: string): boolean {
  const visible = stripVTControlCharacters(line);
  const bullet = BULLET.exec(visible);
  return bullet !== null && readBox(visible.slice(bullet[0].length))?.state !== undefined;
}

const holdsBoxes = (text: string) => text.split(LINE_END).some(looksLikeTask);

/** In the order of their lines. If there are too many, those that hide boxes are the ones to keep. */
export function foremost(warnings: Warning[]): Warning[] {
  const byWeight = warnings.toSorted((a, b) => Number(!a.hidesBoxes) - Number(!b.hidesBoxes) || a.line - b.line);
  return byWeight.slice(0, MAX_WARNINGS).sort((a, b) => a.line - b.line);
}

/** About a list item that is no task. */
export function boxWarning(paragraph: string, box: Box | undefined, line: number, markdown: string): Warning[] {
  // `**[ ] Import it**`, but not a legend such as `**[ ]** means open`.
  if (!box) return /^[*_]+\[ \] /.test(paragraph) ? [{ kind: 'emphasised_box', line, hidesBoxes: true }] : [];
  const isLink = markdown.includes(`${box.written}: http`) || markdown.includes(`\n${box.written}:`);
  return isLink ? [] : [{ kind: 'unknown_box', line, box: box.written }];
}

/** About the words of a task. */
export function wordingWarnings({ masked, suffixes, checks }: Parts, isOpen: boolean, line: number): Warning[] {
  const text = overwrite(masked, [...suffixes, ...checks], HIDDEN);
  const found = [
    isOpen && BARE_BLOCKED.test(text) && 'bare_blocked',
    checks.length === 0 && MISPLACED_CHECK.test(text) && 'misplaced_check',
  ] as const;
  return found.flatMap((kind) => (kind ? { kind, line } : []));
}

/** Whether the text sets out to name a check, and leaves out the backticks. */
export function hasUnquotedCheck(paragraph: string): boolean {
  return UNQUOTED_CHECK.test(mask(paragraph));
}

/** About one block, apart from those inside it. */
export function blockWarnings(node: Nodes, markdown: string): Warning[] {
  if (node.type === 'code') return fenceWarnings(node, markdown);
  if (node.type === 'html' && /^\s*<pre\b/i.test(node.value)) return [];
  if (node.type === 'html') return [...commentWarnings(node, markdown), ...strayBoxes(node, markdown)];
  return node.type === 'paragraph' || node.type === 'heading' ? strayBoxes(node, markdown) : [];
}

/** A fence or a comment that never ends, and so swallows all that follows it. */
export function isUnclosed(node: Nodes, markdown: string): boolean {
  if (node.type === 'html') return /^\s*<!--/.test(node.value) && !node.value.includes('-->');
  const fence = node.type === 'code' && fenceOf(node, markdown);
  return !!fence && !new RegExp(String.raw`[\r\n][ \t>]*${fence}+[ \t]*$`).test(sourceOf(node, markdown));
}

const fenceOf = (node: Code, markdown: string) => /^(?:`{3,}|~{3,})/.exec(sourceOf(node, markdown))?.[0];

function fenceWarnings(node: Code, markdown: string): Warning[] {
  const [fence, line, hidesBoxes] = [fenceOf(node, markdown), lineOf(node), holdsBoxes(node.value)];
  if (isUnclosed(node, markdown)) return [{ kind: 'unclosed_fence', line, ...(hidesBoxes && { hidesBoxes }) }];
  // A second fence that names a language closes nothing, so the first runs on to that one's end.
  const opensAnother = fence && new RegExp(String.raw`^ {0,3}${fence}+ ?\w`, 'm').test(node.value);
  return opensAnother && hidesBoxes ? [{ kind: 'fence_in_fence', line, hidesBoxes }] : [];
}

/** A comment that lacks its end runs on to the end of the next one, if there is any. */
function commentWarnings(node: Html, markdown: string): Warning[] {
  const [before = '', comment = '', ...next] = node.value.split('<!--');
  if (before.trim() || comment.includes('-->')) return [];
  const hidesBoxes = holdsBoxes(next.length > 0 && isUnclosed(node, markdown) ? node.value : comment);
  if (!hidesBoxes && !isUnclosed(node, markdown)) return [];
  return [{ kind: 'unclosed_comment', line: lineOf(node), ...(hidesBoxes && { hidesBoxes }) }];
}

/** Lines that were surely meant as tasks, but that markdown reads as part of a paragraph or of some HTML. */
function strayBoxes(node: Nodes, markdown: string): Warning[] {
  return sourceOf(node, markdown)
    .replace(/<!--[\s\S]*?(?:-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, ' '))
    .split(LINE_END)
    .flatMap((text, at) =>
      looksLikeTask(text) ? { kind: 'stray_box', line: lineOf(node) + at, hidesBoxes: true } : [],
    );
}

/** Two rules at the top of a file make front matter of what is between them, even if it is no settings at all. */
export function boxesInFrontMatter(frontMatter: string): Warning[] {
  let isUnderKey = false;
  for (const [index, text] of frontMatter.split(LINE_END).entries()) {
    const isBox = looksLikeTask(text);
    if (isBox && !isUnderKey) return [{ kind: 'boxes_in_front_matter', line: index + 1, hidesBoxes: true }];
    // Only a key with no value of its own has lines under it. "Tasks:" is how prose leads into a list.
    if (!isBox && /^[^\s-]/.test(text))
      isUnderKey = /^(?:[a-z_][\w-]*:|[\w"' -]+(?:: *[|>][+-]?|= *["']{3}.*))\s*$/.test(text);
  }
  return [];
}

/** One for each merge conflict. One that a code block shows whole is only an example. */
export function conflicts(markdown: string, codeBlocks: Code[]): Warning[] {
  const examples = codeBlocks.filter(({ value }) => /^<{7} [\s\S]*^>{7} /m.test(value));
  const isExample = (line: number) =>
    examples.some((code) => lineOf(code) < line && line <= (code.position?.end.line ?? 0));
  const markers = markdown
    .split(LINE_END)
    .flatMap((text, index) => (/^[<>]/.test(text) && CONFLICT_MARKER.test(text) ? { text, line: index + 1 } : []))
    .filter(({ line }) => !isExample(line));
  return markers
    .filter(({ text }, index) => text.startsWith('<') || !markers[index - 1]?.text.startsWith('<'))
    .map(({ line }) => ({ kind: 'conflict', line, hidesBoxes: true }));
}
