import type { RootContent } from 'mdast';
import { isManualTask } from '../intent/task-words.ts';
import { parseBlocks } from './blocks.ts';
import { handlesOf, pinnedHandle } from './handles.ts';
import { findItems, type Item } from './items.ts';
import { MAX_BYTES, MAX_TASKS } from './limits.ts';
import { plainSpaces } from './markdown.ts';
import type { ParsedDocument, Problem, Task } from './model.ts';
import { screen } from './screen.ts';
import { objectiveText, optionalSections } from './sections.ts';
import { holdsOffset, type Span } from './splice.ts';
import { boxesInFrontMatter, conflicts, foremost, isUnclosed } from './warnings.ts';

/** A document with the positions that an edit needs. */
export interface Outline {
  bom: string;
  /** The text after the BOM, which all offsets refer to. */
  source: string;
  /** Where the front matter ends. */
  bodyStart: number;
  /** The top-level blocks, but for a last one that is never closed. */
  blocks: RootContent[];
  /** One for each of the document's tasks, in the same order. */
  items: Item[];
  document: ParsedDocument;
}

type Outlined = { ok: true; outline: Outline } | { ok: false; problem: Problem };

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*(?=[\r\n])[\s\S]*?[\r\n](?:\1|\.\.\.)[ \t]*(?![^\r\n])/;

export function outlineOf(text: string): Outlined {
  if (Buffer.byteLength(text) > MAX_BYTES) return { ok: false, problem: { kind: 'too_large' } };
  const source = text.replace(/^\ufeff+/, '');
  // The parser gets a text of the same length, with plain spaces and blank front matter.
  const spaced = plainSpaces(source);
  const frontMatter = FRONT_MATTER.exec(spaced)?.[0] ?? '';
  const markdown = frontMatter.replace(/[^\r\n]/g, ' ') + spaced.slice(frontMatter.length);
  const problem = screen(markdown);
  if (problem) return { ok: false, problem };

  const parsed = parseBlocks(markdown);
  const { items, warnings, codeBlocks, tooDeepAt } = findItems({ type: 'root', children: parsed }, markdown);
  if (tooDeepAt) return { ok: false, problem: { kind: 'too_deep', line: tooDeepAt } };
  if (items.length > MAX_TASKS) return { ok: false, problem: { kind: 'too_many_tasks' } };

  const objective = objectiveText({ source: markdown, blocks: parsed });
  const document = {
    ...(objective && { objective }),
    tasks: tasksOf(items, optionalSections(parsed, markdown)),
    warnings: foremost([...boxesInFrontMatter(frontMatter), ...conflicts(spaced, codeBlocks), ...warnings]),
  };
  const blocks = parsed.filter((block) => !isUnclosed(block, markdown));
  const bom = text.slice(0, text.length - source.length);
  return { ok: true, outline: { bom, source, bodyStart: frontMatter.length, blocks, items, document } };
}

function tasksOf(items: Item[], optionalSpans: Span[]): Task[] {
  const handles = handlesOf(items.map(({ facts, paragraph }) => ({ ...facts, pinned: pinnedHandle(paragraph) })));
  const finished = finishedParents(items);
  return items.map((item, index) => {
    const { facts, line, box, check, offset } = item;
    const optional = box.optional || holdsOffset(optionalSpans, offset);
    const finishedParent = !optional && finished.has(item);
    return {
      id: handles[index] ?? '',
      ...facts,
      line,
      optional: optional || finishedParent,
      ...(finishedParent && { finishedParent }),
      manual: !check && isManualTask(facts.text),
      ...(check && { check: check.command }),
    };
  });
}

/** The open tasks whose children are all done, or are such parents themselves. */
function finishedParents(items: Item[]): Set<Item> {
  const childrenDone = new Map<Item, boolean>();
  const isFinishedParent = (item: Item) => item.facts.state === 'open' && childrenDone.get(item) === true;
  for (const item of items.toReversed()) {
    const isDone = item.facts.state === 'done' || isFinishedParent(item);
    if (item.parent) childrenDone.set(item.parent, isDone && childrenDone.get(item.parent) !== false);
  }
  return new Set(items.filter(isFinishedParent));
}
