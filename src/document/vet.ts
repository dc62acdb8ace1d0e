import { isTrivial } from '../shell/classify.ts';
import { cannotFail } from '../shell/masking.ts';
import { holdsCredential } from '../shell/stored.ts';
import { foldToLine, publishable } from './escape.ts';
import { MAX_TEXT } from './limits.ts';
import type { Edit, EditRefusal, NewTask, TextField, UselessCheck } from './model.ts';

/** What is wrong with the agent's input, whatever the document holds. */
export function vetEdit(edit: Edit): EditRefusal | undefined {
  switch (edit.op) {
    case 'add':
      return edit.tasks.length === 0 ? { kind: 'no_tasks' } : edit.tasks.map(vetTask).find(Boolean);
    case 'log':
      return vetText(edit.text, 'text');
    case 'done':
      return vetText(edit.evidence.text, 'evidence');
    case 'tick':
      return foldToLine(edit.note ?? '') ? vetText(edit.note ?? '', 'note') : undefined;
    case 'amend':
      return vetText(edit.reason, 'reason') ?? vetTask(edit);
    default:
      return vetText(edit.reason, 'reason');
  }
}

export function vetText(text: string, field: TextField): EditRefusal | undefined {
  const { length } = [...foldToLine(text)];
  if (length === 0) return { kind: 'empty_text', field };
  return length > MAX_TEXT ? { kind: 'long_text', field } : undefined;
}

/** A dash at the start would be read as the id's punctuation. */
export function taskText(text: string): string {
  return publishable(text).replace(/^(?:[—–·-](?: |$))+/, '');
}

function vetTask({ text, check }: Partial<NewTask>): EditRefusal | undefined {
  const refusal = text === undefined ? undefined : vetText(taskText(text), 'task');
  return refusal ?? (check === undefined ? undefined : vetCheck(check.trim()));
}

function vetCheck(check: string): EditRefusal | undefined {
  // A check is written as given, so nothing in it can be hidden.
  if (holdsCredential(check)) return { kind: 'credential_in_check' };
  const useless = uselessCheck(check);
  if (/[^\P{Cc}\t]|[\u2028\u2029]/u.test(check)) return { kind: 'multiline_check', check };
  return vetText(check, 'check') ?? (useless && { kind: useless, check });
}

/** Why a check would prove nothing, if so. */
export function uselessCheck(check: string): UselessCheck | undefined {
  if (isTrivial(check)) return 'trivial_check';
  return cannotFail(check) ? 'unfailing_check' : undefined;
}
