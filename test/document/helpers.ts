import fs from 'node:fs';
import { editDocument } from '../../src/document/edit.ts';
import { parseDocument } from '../../src/document/parse.ts';

export const FIXTURES = new URL('../../fixtures/documents/', import.meta.url);
export const fixture = (name) => fs.readFileSync(new URL(name, FIXTURES), 'utf8');

export const EVIDENCE = { text: 'it works', command: 'npm test', call: 'c7', exit: 0 };

export function parsed(text) {
  const result = parseDocument(text);
  if (!result.ok) throw new Error(`unreadable: ${result.problem.kind}`);
  return result.document;
}

export function edited(text, edit, language = 'en') {
  const result = editDocument(text, edit, language);
  if (!result.ok) throw new Error(`refused: ${result.refusal.kind}`);
  return result.text;
}

/** Applies a change of state to the document's first task. */
export function changed(text, op, fields = {}) {
  return edited(text, { op, id: parsed(text).tasks[0].id, reason: 'why', evidence: EVIDENCE, ...fields });
}
