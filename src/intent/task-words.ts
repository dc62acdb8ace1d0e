// What the words of a task, or of a heading over tasks, say about how it is to be closed.
import { lexicon } from './lexicon.ts';
import { isMark, plainWords } from './sentences.ts';

const LONGEST = 1000;
const readTaskWords = lexicon(({ task }) => task);

/** A full stop ends a clause here, since a task is read as one sentence. */
const readTask = (text: string) => readTaskWords(plainWords(text.slice(0, LONGEST).replaceAll('. ', '; ')));

/** Whether its words keep it for a person: "Manual: print it", but not "Write the user manual". */
export function isManualTask(text: string): boolean {
  // Asked of every task of every list, so most must cost next to nothing.
  if (!/manual|human|hand|mano|user to|usuario que/i.test(text)) return false;
  const reading = readTask(text);
  const { words } = reading;
  return reading.all('manual').some(({ start }) => {
    const clause = words.findLastIndex((word, at) => at < start && isMark(word)) + 1;
    return !reading.has('produce', clause, start + 1) && !reading.has('negation', clause, start);
  });
}

/** Whether it says only Optional, Future, Out of scope or the like, or has that in brackets. */
export function isOptionalHeading(text: string): boolean {
  if (text.length > 120 || !MAY_BE_OPTIONAL.test(text)) return false;
  const saysOnlyThat = (part: string) => {
    const reading = readTaskWords(plainWords(part).filter((word) => !isMark(word) && !/^[\d.]+$/.test(word)));
    return reading.has('optional') && reading.skip(0, 'optional', 'headingFiller') === reading.words.length;
  };
  const [, label = ''] = /[([]([^()[\]]+)[)\]]\W*$/.exec(text) ?? [];
  return saysOnlyThat(text) || saysOnlyThat(label) || saysOnlyThat(text.replace(/\([^()]*\)/g, ''));
}

const MAY_BE_OPTIONAL =
  /op[tc]ional|futur|later|backlog|scope|nice|stretch|someday|defer|post|icebox|wish|parking|non.goal|won.?t|bonus|maybe|time|tiempo|ideas|not |m.s |despu|luego|alcance|deseable|alg.n|aplaz|pospu/i;

/** "Run the test to see it fail", but not "Fix the failing test". */
export function asksToSeeFailure(text: string): boolean {
  if (!/fail|fall|red|roj/i.test(text)) return false;
  const reading = readTask(text);
  return reading.has('seeFailure') && !reading.has('otherFailure');
}

export function asksForPassingTests(text: string): boolean {
  return wantsPassingTests(plainWords(text.slice(0, 8 * LONGEST).replace(/\. |\n/g, '; ')));
}

export function wantsPassingTests(words: string[]): boolean {
  if (!words.some((word) => /^(?:tests?|suites?|specs|ci|pruebas?|pass|green)$/.test(word))) return false;
  const reading = readTaskWords(words);
  return reading.all('passingTests').some(({ start }) => {
    const clause = words.findLastIndex((word, at) => at < start && isMark(word)) + 1;
    // "Don't stop until the tests pass" wants them to.
    const isDeadline = /^(?:until|till|hasta)$/.test(words[start] ?? '') || words[start - 1] === 'hasta';
    return isDeadline || !reading.has('negation', clause, start);
  });
}

const PATH = /(?<![^\s`'"(])(?:\.\/)?((?:[\w.@-]+\/)*[\w@-][\w.@-]*\.[a-z][a-z\d]{0,7})(?=[`'"),;:]|\.?(?:\s|$))/gi;

/** The path that a task says to create: "Create the result types in src/kinds.ts". */
export function fileToCreate(text: string): string | undefined {
  const task = text.slice(0, LONGEST);
  const [found] = task.matchAll(PATH);
  const path = found?.[1];
  if (!found || !path || path.includes('..')) return undefined;
  // Bare, "Node.js" is a name, and "index.ts" may be in any folder.
  if (!path.includes('/') && !/^[A-Z_]+\.md$/.test(path)) return undefined;

  const reading = readTaskWords(plainWords(task.slice(0, found.index).replace(/\[\w+\]|[`'"(]$/g, '')));
  const { length } = reading.words;
  const verb = reading.past(0, 'create');
  if (!verb) return undefined;
  const isObject = reading.skip(verb, 'fileNoun') >= length - (reading.words.at(-1) === ':' ? 1 : 0);
  const isPlace = reading.ends(length, 'place') || reading.ends(reading.before(length, 'fileNoun'), 'place');
  return isObject || isPlace ? path : undefined;
}
