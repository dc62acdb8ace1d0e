// A deletion leaves only its folder's time, which anything may have moved. So a line must also account for it.
import path from 'node:path';
import picomatch from 'picomatch';
import { mentions } from '../project/paths.ts';

const CHANGES_THE_TREE = /\bgit( \S+){0,4} (clean|checkout|switch|restore|reset|stash|merge|rebase|pull|revert)\b/;
const LONGEST_NAME = 255;

/** Whether the line names the file, has a wildcard that fits its name, or lets git choose what goes. */
export function mayHaveDeleted(line: string, file: string): boolean {
  const name = path.basename(file);
  const wildcards = line.split(/[\s/;&|"'()]/).filter((word) => word.includes('*') && word.length <= LONGEST_NAME);
  return mentions(line, name) || CHANGES_THE_TREE.test(line) || picomatch.isMatch(name, wildcards, { dot: true });
}
