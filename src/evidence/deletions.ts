import path from 'node:path';
import { mentions } from '../project/paths.ts';

const CHANGES_THE_TREE = /\bgit (clean|restore|reset|stash|merge|rebase|pull|revert|(checkout|switch)(?! -\w*[bc]))\b/i;
/** A wildcard, with the extension that it is plainly limited to, if any. */
const WILDCARD = /\*((?:\.\w+)+(?![\w.?*$[{]))?/g;

/** Whether the line names the file, has a wildcard that could fit it, or lets git choose what goes. */
export function mayHaveDeleted(line: string, file: string): boolean {
  const name = path.basename(file);
  if (mentions(line, name) || CHANGES_THE_TREE.test(line)) return true;
  for (const [, extension = ''] of line.matchAll(WILDCARD)) {
    if (name.toLowerCase().endsWith(extension.toLowerCase())) return true;
  }
  return false;
}
