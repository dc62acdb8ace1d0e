// A message as sentences of plain words. Code and quotations are not what its writer says, so each becomes one word.

export interface Sentence {
  /** As it was written. */
  text: string;
  /** In lower case and without accents, with a mark for each pause: `,` `;` `:` `(` `)`. */
  readonly words: string[];
  asks: boolean;
  line: Line;
}

interface Line {
  kind: 'heading' | 'item' | 'openBox' | 'text';
  text: string;
  /** Counts the blank lines before it. */
  paragraph: number;
}

/** Gives the word that stands for a piece of code or a quotation. */
type CodeReader = (code: string) => string;

const FENCED =
  /^[ \t>]*(```+|~~~+)[^`\n]*$[\s\S]*?(?:^[ \t>]*\1[`~]*[ \t\r]*$|(?![\s\S]))|<!--[\s\S]*?(?:-->|$(?![\s\S]))/gm;
const NOT_PROSE = /^\s*(?:>|\$ |\/\/)|^(?: {4}|\t)\s*[^-*+\d\s]|[{}]\s*$|^\s*\w+;\s*$|\);\s*$/;
const MARKER = /^\s*(?:(#{1,6} )|([-*+•] |\(?(?:\d{1,2}|[a-dA-D])[.)] |\|)\s*(\[[ xX]\])?)/;
const CODE =
  /`+[^`]{1,300}`+|"[^"]{1,300}"|[“«][^“«”»]{1,300}[”»]|\B['‘][^'’]{1,100}['’]\B|~~[^~]{1,300}~~|https?:\S*[\w/]/g;
const SENTENCE_END = /(?:[?!？！]+(?![:=.]\S)|(?<![/.])[.…。]+(?![^\s*_)]))[*_)]*/g;
const TOKEN = /[a-z]+-\d+\b|[\w$@]+(?:[./\\][\w@]+)*|[,;:()✓✗]|👍|🛑|✋|[\u0370-\u1fff\u3040-\ud7ff]+/g;
const FLAG_OR_DURATION = / (?:--[a-z][\w-]*|\d[\d.]*m?s\b)/g;
const HAS_WORD = /[^\s!-/:-@[-`{-~]/;
const LONGEST_SENTENCE = 80;
const MARKS = ',;:()';

export const isMark = (word: string | undefined): boolean => word !== undefined && MARKS.includes(word);

export function foldCase(text: string): string {
  const lower = text.toLowerCase();
  return /[^ -~]/.test(lower) ? lower.normalize('NFKD').replace(/[\u0300-\u036f]/g, '') : lower;
}

const SPELLINGS: Record<string, string> = {
  "'ll": ' will',
  "'d": ' would',
  "'": '',
  _: '',
  '&': ' and ',
  '+': ' and ',
  '✅': '✓',
  '✔': '✓',
  '☑': '✓',
  '🟢': '✓',
  '❌': '✗',
  '✘': '✗',
  '🔴': '✗',
  '[': '(',
  ']': ')',
};
// Any other match is a dash, an arrow or a table's bar, all of which read as a colon.
const RESPELT = /'(?:ll|d)\b|\b_|_\b|['&+✅✔☑❌✘[\]|—–→=]|🟢|🔴| --?>? /g;

export function plainWords(text: string, readCode: CodeReader = () => 'CODE'): string[] {
  const quoted: string[] = [];
  const plain = text.replace(CODE, (code) => ` $${quoted.push(code) - 1} `);
  const tokens = foldCase(plain.replace(/[’´]/g, "'"))
    .replace(/(\d)(?:[-–]|\.\.+)(?=[a-z]{0,6}-?\d)/g, '$1 to ')
    .replace(FLAG_OR_DURATION, ' $$')
    .replace(RESPELT, (sign) => SPELLINGS[sign] ?? ':')
    .match(TOKEN);
  return (tokens ?? []).flatMap((token) => {
    if (token === '$') return 'CODE';
    if (token[0] === '$') return readCode(quoted[Number(token.slice(1))] ?? '');
    if (!token.includes('/')) return token;
    // "lint/types" and "52/52" are two words; a path is none.
    return token.includes('.') ? 'CODE' : token.split('/');
  });
}

export function withoutCodeBlocks(text: string): string {
  return /```|~~~|<!--/.test(text) ? text.replace(FENCED, '') : text;
}

/** People and agents say what they mean at the start or the end. What lies between, in a long text, is pasted matter. */
export function endsOf(text: string, each: number): { start: string; middle: string; end: string } {
  if (text.length <= 2 * each) return { start: text, middle: '', end: '' };
  // Half a sentence may say the opposite of the whole, so each cut is between two.
  const head = text.slice(0, each);
  const from = Math.max(head.lastIndexOf('\n'), head.lastIndexOf('. ')) + 1 || each;
  const boundary = text.slice(-each).search(/\n|[.?!] /);
  const to = text.length - each + boundary + 1;
  return { start: text.slice(0, from), middle: text.slice(from, to), end: text.slice(to) };
}

export function sentencesOf(prose: string, readCode?: CodeReader): Sentence[] {
  const sentences: Sentence[] = [];
  let paragraph = 0;
  for (const written of prose.trimStart().split('\n')) {
    if (!written.trim()) paragraph++;
    else if (!NOT_PROSE.test(written)) {
      const [marker = '', heading, item, box] = MARKER.exec(written) ?? [];
      const kind = heading ? 'heading' : box === '[ ]' ? 'openBox' : item ? 'item' : 'text';
      const line: Line = { kind, text: written.slice(marker.length).trim(), paragraph };
      for (const [text, asks] of splitLine(line.text)) {
        if (HAS_WORD.test(text)) sentences.push(sentenceOf(text, asks, line, readCode));
      }
    }
  }
  return sentences;
}

/** Most sentences of a reply are never read, so their words are found on first use. */
function sentenceOf(text: string, asks: boolean, line: Line, readCode?: CodeReader): Sentence {
  let words: string[] | undefined;
  return {
    text,
    asks,
    line,
    get words() {
      words ??= withoutMiddle(plainWords(text, readCode));
      return words;
    },
  };
}

function withoutMiddle(words: string[]): string[] {
  const half = LONGEST_SENTENCE / 2;
  return words.length > LONGEST_SENTENCE ? [...words.slice(0, half), 'CODE', ...words.slice(-half)] : words;
}

/** Each sentence once, and of a great many only the first and the last. */
export function fewOf(sentences: Sentence[], atEachEnd: number): Sentence[] {
  const distinct = [...new Map(sentences.map((each) => [each.text, each])).values()];
  return distinct.filter((_, at) => at < atEachEnd || at >= distinct.length - atEachEnd);
}

function splitLine(line: string): [text: string, asks: boolean][] {
  // Of the same length, so that its positions are those of the line.
  const masked = line.replace(CODE, (code) => 'x'.repeat(code.length));
  const parts: [string, boolean][] = [];
  let from = 0;
  for (const { 0: end, index } of masked.matchAll(SENTENCE_END)) {
    parts.push([line.slice(from, index + end.length).trim(), /[?？]/.test(end)]);
    from = index + end.length;
  }
  if (from < line.length) parts.push([line.slice(from).trim(), masked.includes('¿', from)]);
  return parts;
}
