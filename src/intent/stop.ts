// The user's stop, in any common language.
import { otherLanguages } from '../../flows/phrases/other.ts';
import { lexicon } from './lexicon.ts';
import { foldCase, isMark, plainWords, type Sentence } from './sentences.ts';

const LONGEST = 60;
const readStops = lexicon(({ stop }) => stop);

/** Whether a message says only "stop". */
export function isStopWord(message: string): boolean {
  return message.length <= LONGEST && saysOnlyStop(plainWords(message.replace(/[.!?](?!\w)/g, ',')));
}

/** "Stop! You broke it", but not "Stop using var". */
export function opensWithStop([first, second]: Sentence[]): boolean {
  if (!first) return false;
  const { words } = first;
  const pauses = [...words.keys(), words.length].filter((at) => at < 8 && ',;:'.includes(words[at] ?? ','));
  const stops = pauses.some((at) => saysOnlyStop(words.slice(0, at)));
  // "No! Stop! You broke it"
  return stops || (second !== undefined && words.length < 3 && saysOnlyStop([...words, ',', ...second.words]));
}

export function asksToStopGoal(words: string[]): boolean {
  const reading = readStops(words);
  return reading.starts(reading.skip(0, 'filler'), 'stopGoal');
}

export function saysOnlyStop(typed: string[]): boolean {
  if (typed.length > 20) return false;
  // "stoooop"
  const words = typed.map((word) => word.replace(/(.)\1{2,}/g, '$1'));
  const reading = readStops(words);
  let at = reading.skip(0, 'stop', 'filler');
  while (isMark(words[at])) at = reading.skip(at + 1, 'stop', 'filler');
  return (at === words.length && reading.has('stop')) || saysOnlyStopElsewhere(words.filter((word) => !isMark(word)));
}

let others: { stops: string[]; fillers: string[] } | undefined;

function saysOnlyStopElsewhere(words: string[]): boolean {
  if (words.length > 5) return false;
  const phrases = (table: string) => foldCase(table).replaceAll("'", '').split(/,\s+/);
  others ??= { stops: phrases(otherLanguages.stop), fillers: phrases(otherLanguages.filler) };
  const { stops, fillers } = others;
  let stopped = false;
  for (let at = 0; at < words.length; ) {
    const candidates = [3, 2, 1].map((length) => words.slice(at, at + length).join(' '));
    const phrase = candidates.find((each) => each === 'stop' || stops.includes(each) || fillers.includes(each));
    if (!phrase) return false;
    stopped ||= !fillers.includes(phrase);
    at += phrase.split(' ').length;
  }
  return stopped;
}

export function withoutEndPunctuation(text: string): string {
  return text.replace(/(?<![\s\p{P}])[\s\p{P}]+$/u, '').trim();
}
