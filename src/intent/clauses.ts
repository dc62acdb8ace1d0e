// A user's message as clauses, each with what it does: asks, orders, forbids, states.
import type { PromptTable } from '../../flows/phrases/phrases.ts';
import { lexicon, looksLikeId, numberOf, ordinalOf, type Reading, type Span } from './lexicon.ts';
import { endsOf, fewOf, isMark, plainWords, type Sentence, sentencesOf, withoutCodeBlocks } from './sentences.ts';

export type Act =
  | 'nothing'
  | 'question'
  | 'goOn'
  | 'doIt'
  | 'work'
  | 'plan'
  | 'chore'
  | 'choice'
  | 'refusal'
  | 'condition'
  | 'statement'
  /** Only names tasks, like the end of "do T2 and T3". */
  | 'names';

export interface Clause extends Span {
  sentence: Sentence;
  reading: Reading<PromptTable>;
  /** Where its verb is, past "ok", "please" and "can you". */
  head: number;
  /** It follows an "and" or the like, with no pause. */
  joined: boolean;
  act: Act;
}

const READ_AT_EACH_END = 600;
const SENTENCES_AT_EACH_END = 6;

/** The longest phrase that opens a clause decides its act; of two as long, the first here. */
const OPENINGS: [PromptTable, Act][] = [
  ['chore', 'chore'],
  ['plan', 'plan'],
  ['tick', 'statement'],
  ['explain', 'question'],
  ['negation', 'refusal'],
  ['skip', 'refusal'],
  ['condition', 'condition'],
  ['question', 'question'],
  ['choose', 'choice'],
  ['carryOut', 'work'],
  ['change', 'work'],
];

export const readPromptWords = lexicon(({ prompt }) => prompt);

export function promptSentences(message: string): Sentence[] {
  const { start, end } = endsOf(withoutCodeBlocks(message), READ_AT_EACH_END);
  const sentences = sentencesOf(`${start}\n${end}`, (code) => {
    const inner = code.length < 16 ? plainWords(code.slice(1, -1)).join(' ') : '';
    return looksLikeId(inner) ? inner : 'CODE';
  });
  return fewOf(sentences, SENTENCES_AT_EACH_END);
}

export function clausesOf(sentence: Sentence): Clause[] {
  const reading = readPromptWords(sentence.words);
  const clauses: Clause[] = [];
  for (const span of spansOf(reading)) {
    const head = headOf(reading, span);
    const clause: Clause = { ...span, sentence, reading, head, act: 'nothing' };
    if (head < span.end) clause.act = actInSentence(clause, clauses);
    clauses.push(clause);
  }
  const meant = clauses.filter(({ act }) => act !== 'nothing');
  for (const [at, clause] of meant.entries()) {
    if (clause.act === 'names') clause.act = actOfNames(clause, meant[at - 1], meant.slice(at + 1));
  }
  return clauses;
}

function spansOf(reading: Reading<PromptTable>): (Span & { joined: boolean })[] {
  const { words } = reading;
  const spans = [];
  let start = 0;
  let joined = false;
  for (let at = 0; at <= words.length; at++) {
    const pause = at === words.length || isMark(words[at]);
    // The "and" of "go ahead and", or the "but" of "everything but", parts nothing.
    const joins = reading.starts(at, 'joiner') && !isInsidePhrase(reading, at);
    if (!pause && !joins) continue;
    if (at > start) spans.push({ start, end: at, joined });
    joined = joins && (at > start || joined);
    start = joins ? reading.past(at, 'joiner') : at + 1;
    at = start - 1;
  }
  return spans;
}

function isInsidePhrase(reading: Reading<PromptTable>, at: number): boolean {
  const tables = ['polite', 'except', 'upTo', 'doIt', 'comparison', 'negation'] as const;
  const covers = ({ start, end }: Span) => start <= at && at < end && end - start > 1;
  // Alone, "y" is a yes.
  return reading.words.length === 1 || tables.some((table) => reading.all(table).some(covers));
}

function headOf(reading: Reading<PromptTable>, { start, end }: Span): number {
  let at = start;
  while (at < end) {
    const next = reading.past(at, 'yes', 'filler', 'polite');
    if (next === at || reading.past(at, 'doIt', 'carryOut', 'goOn') >= next) break;
    if (reading.starts(at, 'next') && (reading.past(at, 'next') > next || next === reading.words.length)) break;
    at = next;
  }
  return at;
}

function actInSentence(clause: Clause, earlier: Clause[]): Act {
  const { reading, start, head, joined, sentence } = clause;
  const act = ownAct(clause);
  if (reading.has('polite', start, head)) return act === 'statement' && !reading.starts(head, 'tick') ? 'work' : act;

  const previous = earlier.findLast((each) => each.act !== 'nothing');
  if (joined && previous && act !== 'names') {
    // "Did you commit and continue?", "it should log it and continue"
    if (previous.act === 'question' && reading.starts(previous.head, 'question')) return 'question';
    // "Finish T3 and mark it done" is one request.
    if (previous.act === 'work' && reading.starts(head, 'tick')) return 'work';
    // "Get T1 and T2 finished"
    const endsList = looksLikeId(reading.words[previous.end - 1]) && looksLikeId(reading.words[start]);
    const hasOwnVerb = reading.starts(start + 1, 'statement') && start + 2 < clause.end;
    if (endsList && !hasOwnVerb && earlier.some((each) => each.act === 'work')) return 'names';
    const isGoAhead = act === 'goOn' || act === 'doIt';
    if (isGoAhead && reading.has('behaviour', previous.head, start)) return previous.act;
    if (isGoAhead && previous.act === 'statement' && reading.words[start - 1] === 'and') return 'statement';
  }
  if (!sentence.asks || reading.has('polite', 0, start)) return act;
  // "I printed it, can we close it?" states something before it asks.
  const leadsUp = act === 'statement' && clause.end < reading.words.length && !sentence.text.startsWith('¿');
  return leadsUp && reading.skip(clause.end + 1, 'yes', 'filler') < reading.words.length ? act : 'question';
}

function ownAct(clause: Clause): Act {
  const { reading, head, end } = clause;
  // A lone "next" moves the work on; "next, rename it" only orders the steps.
  if (reading.words.length - head === 1 && reading.starts(head, 'next')) return 'doIt';
  // "Haz el plan" asks for one to be made.
  const goAhead = !reading.starts(head, 'plan') && goAheadOf(clause);
  if (goAhead) return goAhead;
  if (namesOnly(clause)) return 'names';

  const longest = reading.past(head, ...OPENINGS.map(([table]) => table));
  const opening = longest > head && OPENINGS.find(([table]) => reading.past(head, table) === longest);
  if (reading.has('wish', head, end) && (!opening || opening[1] === 'work')) {
    return reading.has('plan', head, end) ? 'plan' : 'work';
  }
  if (opening) return opening[1] === 'work' && isNoun(clause, longest) ? 'statement' : opening[1];
  if (reading.starts(head, 'goOn', 'doIt')) return reading.has('otherMatter', head, end) ? 'chore' : goOnWith(clause);
  if (reading.has('statement', head, end) || reading.starts(head, 'determiner')) return 'statement';
  // A verb that no table has, before its object: "memoize the parser". Not "printed the page".
  const hasObject = reading.starts(head + 1, 'determiner', 'task') || looksLikeId(reading.words[head + 1]);
  return hasObject && !reading.words[head]?.endsWith('ed') ? 'work' : 'statement';
}

/** "Build is green" and "print looks fine" open with no verb. */
function isNoun({ reading, end }: Clause, after: number): boolean {
  return after < end && reading.starts(after, 'statement') && !reading.starts(after, 'determiner', 'rest');
}

/** "Continue with T3" asks for work; "sigue fallando" says that it still fails. */
function goOnWith({ reading, head, end }: Clause): Act {
  const after = reading.past(head, 'goOn', 'doIt');
  return reading.starts(after, 'with', 'upTo') || namesTasks(reading, after, end) ? 'work' : 'choice';
}

function goAheadOf({ reading, start, head, end }: Clause): Act | undefined {
  const endsAt = (at: number) => {
    const next = reading.skip(at, 'filler', 'yes');
    if (reading.starts(next, 'upTo') && namesTasks(reading, next, end)) return false;
    return next >= end || reading.starts(next, 'manner', 'except');
  };
  const isTheRest = (at: number) => {
    const from = reading.skip(at, 'filler');
    const to = reading.skip(from, 'rest', 'list');
    const inTheList = reading.starts(to, 'with') || reading.words[to] === 'in' || reading.words[to] === 'of';
    if (to === from) return false;
    return endsAt(to) || reading.starts(to - 1, 'except') || (inTheList && reading.starts(to + 1, 'list'));
  };

  for (const verb of ['goOn', 'doIt'] as const) {
    const after = reading.past(head, verb);
    if (after === head) continue;
    if (endsAt(after)) return verb;
    const object = reading.skip(after, 'filler');
    if (isTheRest(object)) return 'goOn';
    if (!reading.starts(object, 'with')) continue;
    if (isTheRest(object + 1)) return 'goOn';
    const isOther = reading.has('otherMatter', object, end) || namesTasks(reading, object, end);
    const isWithSomething = verb === 'goOn' || after - head > 1;
    if (!isOther && isWithSomething) return verb;
  }
  const verb = reading.past(head, 'carryOut');
  if (verb > head && (isTheRest(verb) || (reading.starts(verb, 'with') && isTheRest(verb + 1)))) return 'goOn';
  // "Everything but T2", "now the rest", and the end of "do T2 and then the rest".
  const standsAlone = reading.has('except', head, end) ? namesTasks(reading, head, end) : start > 0 || head > 0;
  return standsAlone &&
    reading.past(head, 'rest') > head &&
    end - head > 1 &&
    isTheRest(head) &&
    !reading.has('statement', head + 1, end)
    ? 'goOn'
    : undefined;
}

export function namesTasks(reading: Reading<PromptTable>, from: number, to: number): boolean {
  const { words } = reading;
  const numbered = ({ start, end }: Span) =>
    start >= from && start < to && (numberOf(words[end]) ?? ordinalOf(words[start - 1]) ?? ordinalOf(words[start - 2]));
  return (
    words.slice(from, to).some(looksLikeId) ||
    reading.has('next', from, to) ||
    reading.has('last', from, to) ||
    reading.all('task').some(numbered)
  );
}

function namesOnly({ reading, head, end }: Clause): boolean {
  let named = false;
  for (let at = head; at < end; ) {
    const word = reading.words[at] ?? '';
    const isName = /^[a-z]{0,3}\d|-\d/.test(word) || numberOf(word) !== undefined || ordinalOf(word) !== undefined;
    const next = reading.past(at, 'filler', 'determiner', 'task', 'next', 'last', 'range');
    if (!isName && next === at) return false;
    named ||= isName || reading.starts(at, 'next', 'last');
    at = Math.max(next, at + 1);
  }
  return named;
}

/** Bare names go with the list that they continue or open. On their own they ask for those tasks: "T2, please". */
function actOfNames(clause: Clause, previous: Clause | undefined, later: Clause[]): Act {
  const { reading, start, head } = clause;
  if (previous && reading.words[start - 1] === 'but' && head === start) return 'refusal';
  const continues = previous && head === start && /\d/.test(reading.words[previous.end - 1] ?? '');
  if (continues) return reading.has('except', previous.head, start) ? 'refusal' : previous.act;
  const next = later.find(({ act }) => act !== 'names');
  if (next?.act === 'statement' || next?.act === 'question' || next?.act === 'refusal') {
    const isAboutThem =
      /\d/.test(reading.words[next.start] ?? '') ||
      (!reading.ends(next.start, 'joiner') && !namesTasks(reading, next.start, next.end));
    if (isAboutThem && head === start && !(next.act === 'refusal' && next.joined)) return next.act;
  }
  return namesTasks(reading, head, clause.end) ? 'work' : 'statement';
}
