import type { ParsedDocument, Problem } from './model.ts';
import { outlineOf } from './outline.ts';

/** Loads the markdown parser: reach it by `import()`, off the hot path. */
export function parseDocument(
  text: string,
  timeLimit?: number,
): { ok: true; document: ParsedDocument } | { ok: false; problem: Problem } {
  const outlined = outlineOf(text, timeLimit);
  return outlined.ok ? { ok: true, document: outlined.outline.document } : outlined;
}
