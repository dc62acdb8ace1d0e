// Looking at the user's files on disk.
import fs from 'node:fs';
import path from 'node:path';
import { digest } from '../common/digest.ts';
import { hasCode } from '../common/errors.ts';
import { fromUtf8, messageOf } from '../common/text.ts';
import type { FileProblem, FileRead } from '../ports.ts';
import { onceFree } from './held.ts';

/** As many as Linux follows. */
const MAX_LINKS = 40;
/** Reading a larger file at every call would cost more than mistaking a `touch` of it for a change. */
const MAX_DIGESTED_BYTES = 4 * 1024 * 1024;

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

export function linksOn(file: string): string[] {
  const links: string[] = [];
  function resolve(target: string): string {
    const parent = path.dirname(target);
    if (parent === target) return target;
    const here = path.join(resolve(parent), path.basename(target));
    if (links.length >= MAX_LINKS || !statsOf(here, fs.lstatSync)?.isSymbolicLink()) return here;
    links.push(here);
    // Not joined, since a `..` after a link leads on from where that link ends.
    const next = fs.readlinkSync(here);
    return resolve(path.isAbsolute(next) ? next : `${path.dirname(here)}${path.sep}${next}`);
  }
  resolve(file);
  return links;
}

/** Undefined for any path that cannot be looked at: an agent may report one that no file can have. */
export function statsOf(file: string, stat: typeof fs.lstatSync = fs.statSync): fs.Stats | undefined {
  try {
    return stat(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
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

export function contentDigest(file: string): string | null {
  const stats = statsOf(file);
  if (!stats) return null;
  try {
    return stats.isFile() && stats.size <= MAX_DIGESTED_BYTES ? digest(fs.readFileSync(file)) : stampOf(file);
  } catch {
    return stampOf(file);
  }
}

export function readFile(file: string, maxBytes: number): FileRead {
  const unreadable = (problem: FileProblem): FileRead => ({ kind: 'unreadable', problem });
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) return unreadable({ kind: 'not_a_file' });
    if (stats.size > maxBytes) return unreadable({ kind: 'too_large' });
    return decodeText(onceFree(file, () => fs.readFileSync(file)));
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return { kind: 'missing' };
    return unreadable({ kind: 'cannot_read', cause: messageOf(error) });
  }
}

export function decodeText(bytes: Uint8Array): Exclude<FileRead, { kind: 'missing' }> {
  const text = fromUtf8(bytes);
  // UTF-16 without a BOM is valid UTF-8, with a NUL beside each letter.
  const isText = text !== undefined && !text.includes('\0');
  return isText ? { kind: 'text', text } : { kind: 'unreadable', problem: { kind: 'not_utf8' } };
}
