import { weakenedWords } from '../../flows/odd/weakened.ts';
import type { Language } from '../common/language.ts';
import type { Finding } from './finding.ts';

/** One line of plain text, without the file and the line. */
export function describeFinding({ cause, name, was, now }: Finding, language: Language): string {
  const words = weakenedWords[language];
  const detail = was && now ? words.became(was, now) : (was ?? now);
  return detail ? `${words.causes[cause](name)}: ${detail}` : words.causes[cause](name);
}
