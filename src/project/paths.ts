// Paths, and whether a text names one.
import path from 'node:path';
import type { Ports } from '../ports.ts';

const ON_WINDOWS = path.sep === '\\';

/** On Windows, neither letter case nor the kind of slash tells two paths apart. */
export function comparable(text: string): string {
  return ON_WINDOWS ? text.toLowerCase().replaceAll('\\', '/') : text;
}

/** The file that a person or an agent means from `cwd`. On Windows, Git Bash writes `C:\shop` as `/c/shop`. */
export function pathFrom(cwd: string, written: string): string {
  return path.resolve(cwd, ON_WINDOWS ? written.replace(/^(?:\/cygdrive)?\/([a-z])(?:\/|$)/i, '$1:/') : written);
}

/** The path from `root`, with forward slashes; undefined if the file lies outside it. */
export function pathWithin(root: string, file: string): string | undefined {
  const parts = path.relative(root, file).split(path.sep);
  return parts[0] === '..' || path.isAbsolute(parts.join(path.sep)) ? undefined : parts.join('/');
}

/** Whether a text holds this name or path whole, and not as a part of a longer file name. */
export function mentions(text: string, name: string): boolean {
  [text, name] = [comparable(text), comparable(name)];
  if (!text.includes(name)) return false;
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\p{N}_-])${literal}(?!\\.?[\\p{L}\\p{N}_-])`, 'u').test(text);
}

/** Whether a text names this file: by its bare name, or by a path that ends as the file's own does. */
export function namesFile(text: string, file: string): boolean {
  [text, file] = [comparable(text), comparable(file)];
  const name = path.basename(file);
  if (!text.includes(name)) return false;
  return text.split(/[\n"'`<>=@;|&]/).some((part) => {
    if (!mentions(part, name)) return false;
    // The part just before the name tells `specs/b/tasks.md` from `specs/a/tasks.md`.
    const folder = /([^\s/(]*)\/$/.exec(part.slice(0, part.lastIndexOf(name)))?.[1];
    const isVague = folder === undefined || /^\.*$|[$*?}]/.test(folder);
    return isVague || path.dirname(file).endsWith(folder);
  });
}

/** Where a line that began in `cwd` is after `cd folder`. */
export function folderAfter(cwd: string, folder: string, env: Ports['env']): string {
  const home = env.HOME ?? env.USERPROFILE ?? '/~';
  return pathFrom(
    cwd,
    folder.replace(/^~(?=[\\/]|$)/, () => home),
  );
}
