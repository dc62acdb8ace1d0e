import { documentWords } from '../../flows/odd/document.ts';
import type { Language } from '../common/language.ts';
import { oneLine, shorten } from '../common/text.ts';
import { MAX_BYTES, MAX_DEPTH, MAX_TASKS, MAX_TEXT } from './limits.ts';
import type { EditRefusal, Problem, Warning } from './model.ts';

const excerpt = (text: string) => shorten(oneLine(text), 80);

/** The cause and the cure. The caller names the file. */
export function describeProblem(problem: Problem, language: Language): string {
  const words = documentWords[language].problem;
  switch (problem.kind) {
    case 'too_large':
      return words.too_large(MAX_BYTES / 1024);
    case 'too_many_tasks':
      return words.too_many_tasks(MAX_TASKS);
    case 'too_deep':
      return words.too_deep(problem.line, MAX_DEPTH);
    case 'cannot_read':
      return words.cannot_read(oneLine(problem.cause));
    default:
      return words[problem.kind];
  }
}

/** The caller puts `file:line: ` before it. */
export function describeWarning(warning: Warning, language: Language): string {
  const words = documentWords[language].warning;
  if ('box' in warning) return words[warning.kind](excerpt(warning.box));
  if ('check' in warning) return words[warning.kind](excerpt(warning.check));
  return words[warning.kind];
}

/** Tells the agent why nothing was written, and what to do next. */
export function describeRefusal(refusal: EditRefusal, language: Language): string {
  const words = documentWords[language].refusal;
  if ('field' in refusal) return words[refusal.kind](words.fields[refusal.field], MAX_TEXT);
  if ('check' in refusal) return words[refusal.kind](excerpt(refusal.check));
  if ('id' in refusal) return words[refusal.kind](excerpt(refusal.id));
  if ('problem' in refusal) return words[refusal.kind](describeProblem(refusal.problem, language));
  return words[refusal.kind];
}
