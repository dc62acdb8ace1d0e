import fs from 'node:fs';
import { hostsWords } from '../../../flows/hosts/common.ts';
import type { Language } from '../../common/language.ts';
import { fromUtf8 } from '../../common/text.ts';
import { Unusable } from './piece.ts';

/** Undefined if there is no such file. A BOM is kept. */
export function readText(file: string): string | undefined {
  if (!fs.existsSync(file)) return undefined;
  const text = fromUtf8(fs.readFileSync(file));
  if (text === undefined) throw new Unusable({ kind: 'encoding' });
  return text;
}

/** Runs `work`, and turns an `Unusable` or a refusal by the system into an error that names the file, the cause and the cure. */
export function naming<T>(file: string, language: Language, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const words = hostsWords[language].unusable;
    if (error instanceof Error && 'syscall' in error) throw new Error(words.system(file, error.message));
    if (!(error instanceof Unusable)) throw error;
    const { cause } = error;
    if (cause.kind === 'syntax') throw new Error(words.syntax(file, cause.line));
    if (cause.kind === 'encoding') throw new Error(words.encoding(file));
    if (cause.kind === 'shape' || cause.kind === 'inline') throw new Error(words[cause.kind](file, cause.key));
    throw new Error(cause.key ? words.keyTaken(file, cause.key) : words.fileTaken(file));
  }
}

export function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
