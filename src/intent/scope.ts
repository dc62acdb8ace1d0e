// The tasks that a user's message names, and which of them it asks for.
import { type Clause, clausesOf, promptSentences } from './clauses.ts';
import { looksLikeId, numberOf, ordinalOf } from './lexicon.ts';
import { foldCase } from './sentences.ts';

export interface NamedTasks {
  /** Each list is in the order of the tasks. */
  mentioned: string[];
  /** Not those that it only asks about, reports on or rules out. */
  requested: string[];
  /** Those that it rules out: "skip T4", "everything but T2". */
  excluded: string[];
  /** 1 for "the next task", 2 for "the next two". */
  next: number;
}

/** Tasks by their places in the list, named at a word of a clause. */
interface Mention {
  clause: Clause;
  at: number;
  from: number;
  to: number;
}

/** `ids` are the tasks' ids, in order. */
export function tasksNamedIn(text: string, ids: string[]): NamedTasks {
  const keys = ids.map(idKey);
  const sentences = promptSentences(text).map(clausesOf);
  const mentions = sentences.flatMap((clauses) => mentionsIn(clauses, keys));
  const idsOf = (some: Mention[]) => {
    const named = keys.filter((_, place) => some.some(({ from, to }) => from <= place && place <= to));
    const chosen = new Set(named);
    // Naming task 1 names 1.1 and 1.2.
    const isChosen = (key: string): boolean =>
      chosen.has(key) || (key.includes('.') && isChosen(key.slice(0, key.lastIndexOf('.'))));
    return [...new Set(ids.filter((_, place) => isChosen(keys[place] ?? '')))];
  };
  const excluded = idsOf(mentions.filter(isExcluded));
  return {
    mentioned: idsOf(mentions),
    requested: idsOf(mentions.filter(isRequested)).filter((id) => !excluded.includes(id)),
    excluded,
    next: Math.max(0, ...sentences.flat().map(nextCount)),
  };
}

/** `T001`, `t1` and `T-1` are one id. */
function idKey(id: string): string {
  return foldCase(id).replace(/[-:*]|\.$|(?<![\d])0+(?=\d)/g, '');
}

function mentionsIn(clauses: Clause[], keys: string[]): Mention[] {
  const mentions: Mention[] = [];
  for (const clause of clauses) {
    const { reading, start, end } = clause;
    for (let at = start; at < end; at++) {
      const previous = mentions.at(-1);
      const lead = reading.before(reading.before(at, 'task'), 'determiner');
      // The "a" of "T1 a T3" is a range's, though in English it is a determiner.
      const ranges =
        previous !== undefined &&
        [lead, at].some((end) => end > previous.at + 1 && reading.before(end, 'range') === previous.at + 1);
      const follows = previous !== undefined && lead === start && start - previous.at <= 3;
      const places = placesAt(clause, at, keys, ranges || follows);
      if (!places) continue;
      const [from, to] = places;
      if (ranges) mentions.push({ clause, at, from: Math.min(previous.from, from), to });
      else mentions.push({ clause, at, from: reading.ends(lead, 'upTo') ? 0 : from, to });
    }
  }
  return mentions;
}

function placesAt(clause: Clause, at: number, keys: string[], inList: boolean): [number, number] | undefined {
  const { reading } = clause;
  const word = reading.words[at] ?? '';
  if (reading.starts(at, 'last')) return [keys.length - 1, keys.length - 1];

  const ordinal = ordinalOf(word);
  if (ordinal) {
    // "The second task", "the first three", "las dos primeras".
    const count = ordinal === 1 ? (numberOf(reading.words[at + 1]) ?? numberOf(reading.words[at - 1])) : undefined;
    const isOfTasks =
      reading.starts(at + 1, 'task') || (count && (at + 2 >= clause.end || reading.starts(at + 2, 'task', 'filler')));
    return isOfTasks ? [ordinal - 1, (count ?? ordinal) - 1] : undefined;
  }

  const number = numberOf(word);
  if (number === undefined && !/\d/.test(word)) return undefined;
  const isBare = number !== undefined || /^\d/.test(word);
  if (isBare && !isTaskNumber(clause, at, inList)) return undefined;
  const key = number === undefined ? idKey(word) : String(number);
  const exact = keys.indexOf(key);
  const place = exact < 0 && isBare ? keys.findIndex((each) => each.replace(/^[a-z]+/, '') === key) : exact;
  if (place >= 0) return [place, place];
  // A heading that is no task: "task 2" of 2.1 and 2.2.
  const isChild = (each: string) => each.startsWith(`${key}.`);
  return keys.some(isChild) ? [keys.findIndex(isChild), keys.findLastIndex(isChild)] : undefined;
}

/** A number is a task's in "task 2" and "do 2 and 3", but not in "do 2 things" or "upgrade to 1.2". */
function isTaskNumber({ reading, start, head, end }: Clause, at: number, inList: boolean): boolean {
  const word = reading.words[at] ?? '';
  if (reading.ends(at, 'task')) return !reading.starts(at, 'next');
  if (!/^\d/.test(word)) return false;
  const dotted = looksLikeId(word);
  const standsAlone = at + 1 >= end || reading.starts(at + 1, 'filler', 'range', 'statement', 'except');
  if (inList) return standsAlone || dotted;
  const lead = reading.before(reading.before(at, 'determiner'), 'filler');
  const verb = reading.past(head, 'carryOut', 'goOn', 'skip', 'tick');
  const isObject = verb > head && (lead === verb || (lead === verb + 1 && reading.starts(verb, 'with')));
  if (isObject) return standsAlone || dotted;
  return (
    dotted &&
    (at === start ||
      at === head ||
      reading.ends(at, 'except', 'upTo') ||
      /^(?:of|about)$/.test(reading.words[at - 1] ?? ''))
  );
}

function isExcluded({ clause, at }: Mention): boolean {
  const { act, reading, head } = clause;
  if (act === 'refusal') return !reading.starts(head, 'upTo') && !reading.has('comparison', head, at);
  return (act === 'work' || act === 'goOn' || act === 'doIt') && reading.has('except', head, at);
}

function isRequested({ clause, at }: Mention): boolean {
  const { act, reading, head } = clause;
  if (act === 'refusal') return reading.starts(head, 'upTo');
  return (
    (act === 'work' || act === 'choice') && !reading.has('except', head, at) && !reading.has('comparison', head, at)
  );
}

function nextCount({ act, reading, head, end }: Clause): number {
  const phrases = act === 'work' ? reading.all('next').filter(({ start }) => start >= head && start < end) : [];
  // "Fix the parser next" names no task.
  const named = phrases.filter((each) => each.end - each.start > 1 || reading.ends(each.start, 'determiner'));
  const counts = named.map((each) => reading.words.slice(each.start, each.end).map(numberOf).find(Boolean) ?? 1);
  return Math.max(0, ...counts);
}
