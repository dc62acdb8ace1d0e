import { lineEndOf } from './files.ts';
import { type Piece, Unusable } from './piece.ts';

/** A file that is all ours. `ours` recognises it as any version of odd wrote it. */
export function filePiece(file: string, content: string, ours: (text: string) => boolean): Piece {
  return {
    file,
    add(text) {
      if (text !== undefined && !ours(text)) throw new Unusable({ kind: 'taken' });
      return content;
    },
    remove: (text) => (ours(text) ? '' : text),
  };
}

/** Lines between two `#` comments, at the end of a file that is someone else's. */
export function blockPiece(file: string, label: string, lines: string[]): Piece {
  const [first, last] = [`# >>> odd: ${label}`, `# <<< odd: ${label}`];
  const around = (text: string) => {
    const start = text.search(wholeLine(first));
    const length = start < 0 ? -1 : text.slice(start).search(wholeLine(last));
    return length < 0 ? undefined : { head: text.slice(0, start), tail: text.slice(start + length + last.length) };
  };
  return {
    file,
    blank: '',
    add(text = '') {
      const eol = lineEndOf(text);
      const block = [first, ...lines, last].join(eol);
      const old = around(text);
      if (old) return old.head + block + old.tail;
      // A file with no final newline stays that way, which is how removal knows to take the one before the block.
      return text === '' || text.endsWith('\n') ? text + block + eol : text + eol + block;
    },
    remove(text) {
      const old = around(text);
      if (!old) return text;
      return old.tail ? old.head + old.tail.replace(/^\r?\n/, '') : old.head.replace(/\r?\n$/, '');
    },
  };
}

function wholeLine(line: string): RegExp {
  return new RegExp(`^${line.replace(/[^\w\s]/g, '\\$&')}$`, 'm');
}
