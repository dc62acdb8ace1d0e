// How a reply ends: with a question for the user, or with an offer to go on, which is only an early stop.
import { namesTasks, readPromptWords } from './clauses.ts';
import { lexicon, looksLikeId } from './lexicon.ts';
import { isMark, type Sentence, sentencesOf, withoutCodeBlocks } from './sentences.ts';

export type Ending = 'question' | 'offer' | undefined;

const READ_AT_END = 1500;
const MOST_OPTIONS = 24;
const MOST_REMARKS = 3;
const readEndingWords = lexicon(({ ending }) => ending);

/** For a reply whose claims do not matter. */
export function readEnding(reply: string): Ending {
  return endingOf(sentencesOf(withoutCodeBlocks(reply).slice(-READ_AT_END)));
}

export function endingOf(sentences: Sentence[]): Ending {
  const endings = closingSentences(sentences).map(endingOfSentence);
  return endings.includes('question') ? 'question' : endings.find(Boolean);
}

/** The last questions, if nothing but their options and a remark on them follows; else the last sentence. */
function closingSentences(sentences: Sentence[]): Sentence[] {
  const recent = sentences.slice(-MOST_OPTIONS);
  const at = recent.findLastIndex(({ asks }) => asks);
  const question = recent[at];
  const remarks = recent.slice(at + 1).filter(({ line }) => line.kind !== 'item');
  // "Drop the table? It has data." leaves its question open; "Why did it fail? The date was wrong." answers it.
  const isForUser = question && remarks.length > 0 && readEndingWords(question.words).has('toUser');
  const isOnIt = ({ line, words }: Sentence) =>
    line.kind === 'text' &&
    ((isForUser && line.paragraph === question.line.paragraph) ||
      readEndingWords(words).has('afterQuestion') ||
      line.text.endsWith(':') ||
      words[0] === '(');
  const isHeading = ({ line }: Sentence) => line.kind === 'heading';
  const standsOpen =
    question?.line.kind !== 'heading' &&
    remarks.length <= MOST_REMARKS &&
    !remarks.some(isHeading) &&
    (!remarks.length || remarks.some(isOnIt));
  if (question && standsOpen) {
    return recent.filter(({ asks, line }) => asks && line.paragraph === question.line.paragraph);
  }
  // "Tell me which you prefer:" may have options too.
  const last = recent.findLast(({ line }) => line.kind !== 'item');
  return last?.line.kind === 'text' ? [last] : [];
}

function endingOfSentence({ words, asks }: Sentence): Ending {
  if (offersToGoOn(words, asks)) return 'offer';
  const reading = readEndingWords(words);
  if (reading.has('pleasantry') && !reading.has('or')) return undefined;
  return asks || reading.has('asks') ? 'question' : undefined;
}

function offersToGoOn(words: string[], asks: boolean): boolean {
  const ending = readEndingWords(words);
  const lead = ending.all('offer')[0];
  const bare = asks ? ending.all('goOnQuestion')[0] : undefined;
  const first = lead ?? bare;
  if (!first) return false;

  // "Tell me which bucket and I will go on" waits for the answer.
  if (ending.starts(first.start, 'promise') && ending.has('asks', 0, first.start)) return false;
  // "T2 is next: shall I?"
  if (asks && lead?.end === words.length && words.slice(0, lead.start).some(looksLikeId)) return true;

  const prompt = readPromptWords(words);
  // "Which bucket should I continue with?"
  const clause = words.findLastIndex((word, at) => at < first.start && isMark(word)) + 1;
  if (asks && clause < first.start && /^(?:wh|how|que|cual|como|donde|con$)/.test(words[clause] ?? '')) return false;
  const or = ending.all('or').find(({ start }) => start > first.start)?.start ?? words.length;
  if (or < words.length && !ending.has('pause', or) && !namesTasks(prompt, or, words.length)) return false;

  const verb = lead ? prompt.skip(lead.end, 'filler', 'polite') : first.start;
  const pastVerb = Math.max(prompt.past(verb, 'goOn', 'doIt', 'carryOut'), bare?.end ?? 0);
  const isOfTasks =
    namesTasks(prompt, verb, or) ||
    ending.has('moreWork', verb, or) ||
    prompt.has('list', verb, or) ||
    prompt.starts(prompt.skip(pastVerb, 'with'), 'rest');
  if (pastVerb <= verb) return asks && namesTasks(prompt, verb, prompt.skip(verb, 'determiner') + 1);
  if (prompt.starts(verb, 'chore') || prompt.has('otherMatter', pastVerb, or)) return false;
  const rest = prompt.skip(pastVerb + Number(words[pastVerb] === 'it'), 'filler');
  const endsThere = rest >= or || isMark(words[rest]) || prompt.starts(rest, 'manner');
  return isOfTasks || endsThere || ending.starts(verb, 'resume');
}
