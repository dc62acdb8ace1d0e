import vm from 'node:vm';
import { MAX_PARSE_MS } from './limits.ts';
import type { ParsedDocument, Problem } from './model.ts';
import { outlineOf } from './outline.ts';

type Parsed = { ok: true; document: ParsedDocument } | { ok: false; problem: Problem };

/**
 * Loads the markdown parser: reach it by `import()`, off the hot path. The time limit is the one thing in this folder
 * that is not pure. Edits have none, since they are only made to a text that has been parsed here.
 */
export function parseDocument(text: string, timeLimit = MAX_PARSE_MS): Parsed {
  const run = (): Parsed => {
    const outlined = outlineOf(text);
    return outlined.ok ? { ok: true, document: outlined.outline.document } : outlined;
  };
  try {
    // No timer can interrupt a parse, which never yields. A script's timeout can.
    return vm.runInNewContext('run()', { run }, { timeout: Math.ceil(timeLimit) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return { ok: false, problem: { kind: 'too_slow' } };
  }
}
