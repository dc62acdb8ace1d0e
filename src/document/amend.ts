// Rewords a task, or corrects its check. Its id, state, other suffixes, comments and notes stay.
import { documentWords } from '../../flows/odd/document.ts';
import type { Language } from '../common/language.ts';
import { codeSpan, escapeInline } from './escape.ts';
import { pinFor, pinnedHandle } from './handles.ts';
import type { Item } from './items.ts';
import { HIDDEN } from './mask.ts';
import type { Task } from './model.ts';
import { suffixAt, wordsEnd } from './restate.ts';
import { holdsOffset, insertion, moved, overwrite, removal, type Splice } from './splice.ts';

const VISIBLE_RUNS = new RegExp(`[^${HIDDEN}]+`, 'g');

export function checkSuffix(check: string, language: Language): string {
  return ` — ${documentWords[language].suffix.check}: ${codeSpan(check)}`;
}

/** What makes `item` read as `wanted`. */
export function amend(item: Item, wanted: Pick<Task, 'id' | 'text' | 'check'>, language: Language): Splice[] {
  const { check, facts, offset, paragraph } = item;
  // A check that opens the task's text is part of it, so neither can change alone.
  const inText = item.checks.filter((each) => !item.suffixes.includes(each));
  const isCheckInText = check !== undefined && holdsOffset(inText, check.start - offset);
  const splices: Splice[] = [];

  if (wanted.text !== facts.text || isCheckInText) {
    const pin = facts.label || pinnedHandle(paragraph) ? '' : pinFor(wanted.id);
    splices.push(...reword(item, escapeInline(wanted.text) + pin));
  }
  if (wanted.check && (!check || isCheckInText)) {
    splices.push(insertion(suffixAt(item), checkSuffix(wanted.check, language)));
  } else if (wanted.check && check && wanted.check !== check.command) {
    splices.push({ ...moved(check, -offset), text: codeSpan(wanted.check) });
  }
  return splices.map((splice) => moved(splice, offset));
}

function reword({ box, lead, masked, suffixes }: Item, text: string): Splice[] {
  const marks = [...lead.labelSpans, ...lead.blocked].map(({ start, end }) => ({ start, end: wordsEnd(masked, end) }));
  const at = Math.max(box.length, ...marks.map(({ end }) => end));
  const oldWords = [...overwrite(masked, [...marks, ...suffixes], HIDDEN).matchAll(VISIBLE_RUNS)].map(
    // In `**T2 Import it**` the stars go with the text, and the space before them stays.
    ({ index, 0: run }) => ({
      start: index + (index < at ? run.search(/\S|$/) : 0),
      end: index + run.trimEnd().length,
    }),
  );
  return [insertion(at, ` ${text}`), ...oldWords.filter(({ start, end }) => start < end).map(removal)];
}
