import fs from 'node:fs';
import { messageOf } from '../text.ts';
import { MAX_BYTES } from './limits.ts';
import type { Problem } from './model.ts';

type Decoded = { kind: 'text'; text: string } | { kind: 'unreadable'; problem: Problem };
type Read = Decoded | { kind: 'missing' };

const unreadable = (problem: Problem): Decoded => ({ kind: 'unreadable', problem });

/** The text keeps its BOM, so that writing it back as UTF-8 gives the same bytes. */
export function readText(path: string): Read {
  try {
    if (fs.lstatSync(path).isSymbolicLink() && !endsAtMarkdown(path)) return unreadable({ kind: 'bad_link' });
    const stats = fs.statSync(path);
    if (!stats.isFile()) return unreadable({ kind: 'not_a_file' });
    if (stats.size > MAX_BYTES) return unreadable({ kind: 'too_large' });
    return decodeText(fs.readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return { kind: 'missing' };
    return unreadable({ kind: 'cannot_read', cause: messageOf(error) });
  }
}

export function decodeText(bytes: Uint8Array): Decoded {
  if (bytes.length > MAX_BYTES) return unreadable({ kind: 'too_large' });
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    // UTF-16 without a BOM is valid UTF-8, with a NUL beside each letter.
    return text.includes('\0') ? unreadable({ kind: 'not_utf8' }) : { kind: 'text', text };
  } catch {
    return unreadable({ kind: 'not_utf8' });
  }
}

function endsAtMarkdown(link: string): boolean {
  return fs.existsSync(link) && /\.md$/i.test(fs.realpathSync(link));
}
