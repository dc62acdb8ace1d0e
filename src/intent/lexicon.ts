// Finds the phrases of a set of tables in a sentence. Phrases are looked up by their first word, so the time is linear
// and, unlike a regular expression of this size, there is nothing to compile in a process that has just started.
import { en } from '../../flows/phrases/en.ts';
import { es } from '../../flows/phrases/es.ts';
import type { Phrases } from '../../flows/phrases/phrases.ts';
import { isMark } from './sentences.ts';

/** People mix languages, so all are always read. */
export const LANGUAGES: Phrases[] = [en, es];
const LONGEST_GAP = 6;
const MOST_WORDS_KEPT = 5000;

export interface Span {
  start: number;
  /** The first word after it. */
  end: number;
}

interface Phrase<Table> {
  table: Table;
  opensClause: boolean;
  /** What follows its first word. */
  slots: string[];
}

/** A sentence, and the phrases that were found in it. */
export class Reading<Table extends string> {
  readonly words: string[];
  readonly #found: Partial<Record<Table, Span[]>> = Object.create(null);
  /** For each place, the far side of each table's longest phrase that starts, or ends, there. */
  readonly #ends: Map<Table, number>[] = [];
  readonly #starts: Map<Table, number>[] = [];

  constructor(words: string[]) {
    this.words = words;
  }

  /** Phrases are added from left to right. */
  add(table: Table, start: number, end: number): void {
    this.#found[table] ??= [];
    this.#found[table].push({ start, end });
    this.#ends[start] ??= new Map();
    this.#starts[end] ??= new Map();
    if (end > (this.#ends[start].get(table) ?? 0)) this.#ends[start].set(table, end);
    if (!this.#starts[end].has(table)) this.#starts[end].set(table, start);
  }

  all(table: Table): Span[] {
    return this.#found[table] ?? [];
  }

  /** Whether one of its phrases starts in this stretch. */
  has(table: Table, from = 0, to = this.words.length): boolean {
    return this.#found[table]?.some(({ start }) => start >= from && start < to) ?? false;
  }

  /** The end of the longest phrase that starts here, or this same place if none does. */
  past(at: number, ...tables: Table[]): number {
    const ends = this.#ends[at];
    return ends ? tables.reduce((far, table) => Math.max(far, ends.get(table) ?? at), at) : at;
  }

  /** The start of the longest phrase that ends here, or this same place if none does. */
  before(at: number, ...tables: Table[]): number {
    const starts = this.#starts[at];
    return starts ? tables.reduce((far, table) => Math.min(far, starts.get(table) ?? at), at) : at;
  }

  starts(at: number, ...tables: Table[]): boolean {
    const ends = this.#ends[at];
    return ends !== undefined && tables.some((table) => ends.has(table));
  }

  ends(at: number, ...tables: Table[]): boolean {
    const starts = this.#starts[at];
    return starts !== undefined && tables.some((table) => starts.has(table));
  }

  /** The first place from here on at which none of these phrases starts. */
  skip(from: number, ...tables: Table[]): number {
    let at = from;
    while (this.starts(at, ...tables)) at = this.past(at, ...tables);
    return at;
  }
}

export function lexicon<Table extends string>(
  tablesOf: (language: Phrases) => Record<Table, string>,
): (words: string[]) => Reading<Table> {
  let startingWith: ((word: string) => Phrase<Table>[]) | undefined;
  return (words) => {
    startingWith ??= byFirstWord(LANGUAGES.map(tablesOf));
    const reading = new Reading<Table>(words);
    for (let start = 0; start < words.length; start++) {
      const word = words[start] ?? '';
      const kind = placeholderOf(word);
      const phrases = kind ? startingWith(word).concat(startingWith(kind)) : startingWith(word);
      for (const phrase of phrases) {
        if (phrase.opensClause && !isClauseStart(words, start)) continue;
        const end = matchFrom(phrase.slots, 0, words, start + 1);
        if (end >= 0) reading.add(phrase.table, start, end);
      }
    }
    return reading;
  };
}

/** Gives the phrases that start with a word. A search of the tables' text costs far less than indexing them all. */
function byFirstWord<Table extends string>(languages: Record<Table, string>[]): (word: string) => Phrase<Table>[] {
  const tables = languages.flatMap((language) => Object.entries<string>(language));
  // A line a phrase, with its first words between slashes: `^ /keep/carry/|on`.
  const text = tables
    .map(([table, phrases]) => `\n=${table}=, ${phrases}`)
    .join('')
    .replace(/,\s+(\^ )?([^\s,]+) ?/g, '\n$1/$2/|')
    .concat('\n');
  const known = new Map<string, Phrase<Table>[]>();
  return (word) => {
    const cached = known.get(word);
    if (cached) return cached;
    const phrases: Phrase<Table>[] = [];
    const key = `/${word}/`;
    for (let at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1)) {
      const line = text.lastIndexOf('\n', at) + 1;
      const bar = text.indexOf('|', line);
      if (bar < at) continue;
      const name = text.lastIndexOf('=', line);
      const table = text.slice(text.lastIndexOf('=', name - 1) + 1, name) as Table;
      const rest = text.slice(bar + 1, text.indexOf('\n', bar));
      phrases.push({ table, opensClause: text[line] === '^', slots: rest ? rest.split(' ') : [] });
    }
    if (known.size < MOST_WORDS_KEPT) known.set(word, phrases);
    return phrases;
  };
}

function isClauseStart(words: string[], at: number): boolean {
  return at === 0 || isMark(words[at - 1]) || words[at - 1] === '✓';
}

/** Where the phrase ends, or -1. */
function matchFrom(slots: string[], slotAt: number, words: string[], at: number): number {
  const slot = slots[slotAt];
  if (slot === undefined) return at;
  const word = words[at];
  const atPause = word === undefined || isMark(word);
  if (slot === '…') {
    for (let to = at; to <= at + LONGEST_GAP && to < words.length && !isMark(words[to]); to++) {
      const end = matchFrom(slots, slotAt + 1, words, to);
      if (end >= 0) return end;
    }
    return -1;
  }
  if (atPause && slot.endsWith('$')) return at;
  const optional = slot.endsWith('?');
  if (!atPause) {
    const fits =
      offers(slot, word) || ((slot.includes('#') || slot.includes('ID')) && offers(slot, placeholderOf(word)));
    const end = fits ? matchFrom(slots, slotAt + 1, words, at + 1) : -1;
    if (end >= 0) return end;
  }
  return optional ? matchFrom(slots, slotAt + 1, words, at) : -1;
}

function offers(slot: string, word: string | undefined): boolean {
  return word !== undefined && slot.includes(word) && `/${slot.replace('?', '')}/`.includes(`/${word}/`);
}

/** By its look alone: `T2`, `ODD-3` or `1.2`. */
export const looksLikeId = (word = ''): boolean => /^(?:t\d+[a-z]?|[a-z]+-\d+|t?\d+(?:\.\d+)+)$/.test(word);

function placeholderOf(word: string): '#' | 'ID' | undefined {
  if (CARDINALS.has(word)) return '#';
  if (word.charCodeAt(word.length - 1) > 57 && word.charCodeAt(1) > 57) return undefined;
  return numberOf(word) === undefined ? (looksLikeId(word) ? 'ID' : undefined) : '#';
}

function numbered(kind: keyof Phrases['numbers']): Map<string, number> {
  const rows = LANGUAGES.map(({ numbers }) => numbers[kind].split(', '));
  return new Map(rows.flatMap((row) => row.flatMap((words, at) => words.split('/').map((word) => [word, at + 1]))));
}

const CARDINALS = numbered('cardinal');
const ORDINALS = numbered('ordinal');

export const numberOf = (word = ''): number | undefined => (/^\d+$/.test(word) ? Number(word) : CARDINALS.get(word));
export const ordinalOf = (word = ''): number | undefined => ORDINALS.get(word);
