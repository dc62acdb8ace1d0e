import fs from 'node:fs';
import { messageOf } from '../text.ts';
import { MAX_BYTES } from './limits.ts';
import type { Problem } from './model.ts';

type Read = { kind: 'text'; text: string } | { kind: 'missing' } | { kind: 'unreadable'; problem: Problem };

const unreadable = (problem: Problem): Read => ({ kind: 'unreadable', problem });

/** The text keeps its BOM, so that writing it back as UTF-8 gives the same bytes. */
export function readText(path: string): Read {
  try {
    if (fs.lstatSync(path).isSymbolicLink() && !endsAtMarkdown(path)) return unreadable({ kind: 'bad_link' });
    const stats = fs.statSync(path);
    if (!stats.isFile()) return unreadable({ kind: 'not_a_file' });
    if (stats.size > MAX_BYTES) return unreadable({ kind: 'too_large' });
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(fs.readFileSync(path));
    // UTF-16 without a BOM is valid UTF-8, with a NUL beside each letter.
    return text.includes('\0') ? unreadable({ kind: 'not_utf8' }) : { kind: 'text', text };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return { kind: 'missing' };
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return unreadable({ kind: 'not_utf8' });
    return unreadable({ kind: 'cannot_read', cause: messageOf(error) });
  }
}

function endsAtMarkdown(link: string): boolean {
  return fs.existsSync(link) && /\.md$/i.test(fs.realpathSync(link));
}
