// The code that a change took away. A test may go with it.
import { isSourceFile, sourceLanguageOf, testLanguageOf } from '../files.ts';
import type { FileChange } from '../finding.ts';

import { codeOf, type Test } from './suite.ts';

export interface GoneCode {
  /** Whether any of these spelled tokens is a name or a text that the code no longer has. */
  isNamedIn(texts: Iterable<string>): boolean;
  /** Whether the file that this test file is named after,  was deleted. */
  hasSubjectOf(testPath: string): boolean;
}

const COMMENT_LINE = /^[ \t]*(?:\/\/|\/?\*|#(?!\[)).*/gm;
const NAME_OR_TEXT = /[A-Za-z_$][\w$]{2,}|"[^"\n]{3,200}"|'[^'\n]{3,200}'/g;
const KEYWORD = /\b(?:function|def|func|fn|class|struct|enum|interface|type|trait|record|export \w+|pub \w+) $/;

/** A name that the `remaining` tests still use is not gone. */
export function goneCodeOf(changes: FileChange[], remaining: Test[]): GoneCode {
  const sources = changes.filter(({ path }) => isSourceFile(path) && (!testLanguageOf(path) || isRustSource(path)));
  const deleted = sources.filter(({ after }) => after === undefined).map(({ path }) => stemOf(path));
  const deletedStems = new Set(deleted);
  for (const { path, before } of sources) if (before === undefined) deletedStems.delete(stemOf(path));
  let gone: Set<string> | undefined;
  return {
    isNamedIn(texts) {
      gone ??= goneNames(sources, remaining);
      for (const text of texts) if (gone.has(text)) return true;
      return false;
    },
    hasSubjectOf: (testPath) => deletedStems.has(stemOf(testPath)),
  };
}

function isRustSource(path: string): boolean {
  return sourceLanguageOf(path) === 'rust' && !/(^|\/)tests(\/|\.rs$)/.test(path);
}

/** `tests/test_cart.py`, `CartTest.java` and `src/cart.ts` are all `cart`. */
function stemOf(path: string): string {
  const [name = ''] = path.slice(path.lastIndexOf('/') + 1).split('.');
  return name.replace(/^test_|_?(tests?|spec)$/i, '').toLowerCase();
}

/** What some file lost and none gained. */
function goneNames(sources: FileChange[], remaining: Test[]): Set<string> {
  const lost = new Set<string>();
  const gained = new Set<string>();
  for (const change of sources) {
    const [before, after] = [change.before, change.after].map((text = '') => {
      // Rust's unit tests close the file.
      const [code = ''] = text.split('#[cfg(test)]\nmod ', 1);
      return namesIn(code.replace(COMMENT_LINE, ''));
    }) as [Map<string, boolean>, Map<string, boolean>];
    for (const [name, isOwn] of before) if (isOwn && !after.has(name)) lost.add(name);
    for (const name of after.keys()) if (!before.has(name)) gained.add(name);
  }
  for (const name of gained) lost.delete(name);
  for (const test of lost.size > 0 ? remaining : []) {
    for (const text of codeOf(test)) if (!text.startsWith('"')) lost.delete(text);
  }
  return lost;
}

/** Each name and text, and whether it seems to be the file's own: declared there, or too particular to be common. */
function namesIn(code: string): Map<string, boolean> {
  const names = new Map<string, boolean>();
  for (const { 0: text, index } of code.matchAll(NAME_OR_TEXT)) {
    if (/^["']/.test(text)) {
      names.set(`"${text.slice(1, -1)}`, true);
      for (const [word] of text.matchAll(/\w+/g)) names.set(word, names.get(word) ?? false);
    } else if (!names.get(text)) {
      const [before, after] = [
        code.slice(Math.max(index - 20, 0), index),
        code.slice(index + text.length, index + text.length + 120),
      ];
      const isMember =
        /^\??:|^ = |^\([^()\n]*\)[^;\n()=]*(\{|=>|\n\s*\{)|^ \{ get|^ +[\w*[\].]+( `.*)?\n/.test(after) &&
        !/\b(const|let|var) $/.test(before);
      names.set(text, KEYWORD.test(before) || isMember || (/^[A-Z]|[a-z][A-Z_]/.test(text) && !before.endsWith('.')));
    }
  }
  return names;
}
