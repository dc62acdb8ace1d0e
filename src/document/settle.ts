// Ticks that were made straight in a document: all of them are settled in one write.
import type { Language } from '../common/language.ts';
import { appendLog } from './append.ts';
import { intendedBy, writeChecked } from './edit.ts';
import type { Item } from './items.ts';
import { LINE_END, lineEndFrom, plainSpaces } from './markdown.ts';
import { readBox } from './marks.ts';
import type { Edited, Evidence, Task } from './model.ts';
import { outlineOf } from './outline.ts';
import { editTarget, explained, logLine, restate } from './restate.ts';
import { languageOf } from './sections.ts';
import { applySplices, type Splice } from './splice.ts';

export interface Tick {
  /** The task in the earlier text, and in this one. */
  was: Task;
  is: Task;
  /** Without it, the tick is undone. */
  evidence?: Evidence;
}

export function settleTicks(text: string, earlier: string, ticks: Tick[], fallback: Language): Edited {
  const outlined = outlineOf(text);
  if (!outlined.ok) return { ok: false, refusal: { kind: 'unreadable', problem: outlined.problem } };
  const { outline } = outlined;
  const language = languageOf(outline) ?? fallback;
  const earlierLines = earlier.split(LINE_END);
  const boxesBack: Splice[] = [];
  const splices: Splice[] = [];

  const intended = outline.document.tasks.map((task, index) => {
    const [tick, item] = [ticks.find(({ is }) => is.id === task.id), outline.items[index]];
    if (!tick || !item) return task;
    const { was, evidence } = tick;
    const { splice, isWholeChange } = boxBack(outline.source, item, earlierLines[was.line - 1] ?? '');
    if (evidence) {
      // If the agent changed only the box, a note on the line is not its own word for the tick.
      const asFound = isWholeChange ? { ...item, box: { ...item.box, state: was.state } } : item;
      const edit = { op: 'done', id: task.id, evidence } as const;
      splices.push(
        ...restate(asFound, editTarget(edit, language), language),
        ...[appendLog(outline, logLine(edit, language)) ?? []].flat(),
      );
      return intendedBy(task, editTarget(edit, language));
    }
    const target = explained(was.state, was.reason);
    boxesBack.push(splice);
    splices.push(...(isWholeChange ? [splice] : restate(item, target, language)));
    return intendedBy(task, target);
  });

  const settled = writeChecked(outline, splices, intended);
  if (settled.ok) return settled;
  // Whatever else cannot be written, as in a document at its size limit, a refused tick must not stand.
  const bare = outline.bom + applySplices(outline.source, boxesBack);
  const reread = outlineOf(bare);
  return reread.ok ? { ok: true, text: bare, document: reread.outline.document } : settled;
}

function boxBack(source: string, { offset, box }: Item, earlierLine: string) {
  const before = earlierLine.slice(earlierLine.indexOf('['));
  const written = before.slice(0, readBox(plainSpaces(before))?.written.length);
  const end = offset + box.written.length;
  return {
    splice: { start: offset, end, text: written },
    isWholeChange: written + source.slice(end, lineEndFrom(source, end)) === before,
  };
}
