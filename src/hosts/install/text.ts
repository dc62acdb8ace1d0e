import { type FileEdit, lineEndOf, Unusable } from './file-edit.ts';
import { fileText } from './setups.ts';

/** Stands in a comment at the top of each file that is all ours. */
export const MARK = 'Written by odd init';

const isMarked = (text: string) => text.includes(MARK);

/** A file that is all ours. `ours` recognises it as any version of odd wrote it. */
export function fileEdit(file: string, content: string, ours = isMarked): FileEdit {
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
export function blockEdit(file: string, label: string, lines: string[]): FileEdit {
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

/** Makes a slash command known to a host's interactive screen. One of the user's own by that name does as well. */
export function commandFile(file: string, lines: string[]): FileEdit[] {
  return isMarked(fileText(file) ?? MARK) ? [fileEdit(file, `${lines.join('\n')}\n`)] : [];
}
