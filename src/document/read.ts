import fs from 'node:fs';
import { hasCode } from '../common/errors.ts';
import { fromUtf8, messageOf } from '../common/text.ts';
import { MAX_BYTES } from './limits.ts';
import type { Problem } from './model.ts';

type Decoded = { kind: 'text'; text: string } | { kind: 'unreadable'; problem: Problem };
type Read = Decoded | { kind: 'missing' };

const unreadable = (problem: Problem): Decoded => ({ kind: 'unreadable', problem });

export function readText(path: string): Read {
  try {
    if (fs.lstatSync(path).isSymbolicLink() && !endsAtMarkdown(path)) return unreadable({ kind: 'bad_link' });
    const stats = fs.statSync(path);
    if (!stats.isFile()) return unreadable({ kind: 'not_a_file' });
    if (stats.size > MAX_BYTES) return unreadable({ kind: 'too_large' });
    return decodeText(fs.readFileSync(path));
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return { kind: 'missing' };
    return unreadable({ kind: 'cannot_read', cause: messageOf(error) });
  }
}

export function decodeText(bytes: Uint8Array): Decoded {
  if (bytes.length > MAX_BYTES) return unreadable({ kind: 'too_large' });
  const text = fromUtf8(bytes);
  // UTF-16 without a BOM is valid UTF-8, with a NUL beside each letter.
  return text === undefined || text.includes('\0') ? unreadable({ kind: 'not_utf8' }) : { kind: 'text', text };
}

function endsAtMarkdown(link: string): boolean {
  return fs.existsSync(link) && /\.md$/i.test(fs.realpathSync(link));
}
