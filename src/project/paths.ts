import fs from 'node:fs';
import path from 'node:path';

/** The path with its symlinks resolved, as far as they can be: the file itself need not exist. */
export function realPath(file: string): string {
  const absolute = path.resolve(file);
  try {
    return fs.realpathSync.native(absolute);
  } catch {
    const parent = path.dirname(absolute);
    return parent === absolute ? absolute : path.join(realPath(parent), path.basename(absolute));
  }
}

/** The path from `root`, with forward slashes; undefined if the file lies outside it. */
export function pathWithin(root: string, file: string): string | undefined {
  const parts = path.relative(root, file).split(path.sep);
  return parts[0] === '..' || path.isAbsolute(parts.join(path.sep)) ? undefined : parts.join('/');
}

/** Changes whenever the file does. Null: there is no such file. */
export function stampOf(file: string): string | null {
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : null;
  } catch (error) {
    return String(error);
  }
}

/** Whether a text holds this name or path whole, and not as a part of a longer file name. */
export function mentions(text: string, name: string): boolean {
  if (!text.includes(name)) return false;
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\p{N}_-])${literal}(?!\\.?[\\p{L}\\p{N}_-])`, 'u').test(text);
}

/** Whether a text names this file: by its bare name, or by a path that ends as the file's own does. */
export function namesFile(text: string, file: string): boolean {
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
