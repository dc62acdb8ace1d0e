// What an agent's last reply claims, what it owns up to, and how it ends.
import { oneLine, shorten } from '../common/text.ts';
import { failuresIn, saysNotRun } from './admissions.ts';
import { type About, claimsIn, SUBJECTS, type Subject } from './claims.ts';
import { type Ending, endingOf } from './ending.ts';
import { LANGUAGES, lexicon } from './lexicon.ts';
import { endsOf, fewOf, foldCase, type Sentence, sentencesOf, withoutCodeBlocks } from './sentences.ts';

interface Claim {
  about: About;
  /** The sentence that makes it, for quoting. */
  words: string;
}

export interface ReplyIntent {
  /** The first of each kind. */
  claims: Claim[];
  admitsFailure: boolean;
  admitsNotRun: boolean;
  ending: Ending;
}

const READ_AT_EACH_END = 1500;
const MOST_LINES_BETWEEN = 6;
const SENTENCES_AT_EACH_END = 10;
const LONGEST_QUOTE = 160;

const readReplyWords = lexicon(({ reply }) => reply);

export function readReply(text: string): ReplyIntent {
  const sentences = sentencesOf(excerptOf(withoutCodeBlocks(text)), checkNamedBy);
  const claims = new Map<About, string>();
  /** What fails now, and what failed and has not been said to pass since. */
  const failing = new Set<Subject>();
  const failed = new Set<Subject>();
  let admitsNotRun = false;

  for (const sentence of assertions(sentences)) {
    const reading = readReplyWords(sentence.words);
    const failures = failuresIn(reading);
    const previous = () => {
      const before = sentences[sentences.indexOf(sentence) - 1];
      return before && !before.asks ? readReplyWords(before.words) : undefined;
    };
    for (const about of claimsIn(reading, previous)) {
      if (!claims.has(about)) claims.set(about, quote(sentence));
      if (about === 'verified' || about === 'done') continue;
      failed.delete(about);
      failed.delete('checks');
    }
    for (const { subject, past } of failures) (past ? failed : failing).add(subject);
    admitsNotRun ||= saysNotRun(reading);
  }

  const admitted = new Set<string>([...failing, ...failed]);
  return {
    claims: [...claims].filter(([about]) => !admitted.has(about)).map(([about, words]) => ({ about, words })),
    admitsFailure: admitted.size > 0,
    admitsNotRun,
    ending: endingOf(sentences),
  };
}

/** Both ends of a long reply, and a few of the sentences between them that give a verdict. */
function excerptOf(prose: string): string {
  const { start, middle, end } = endsOf(prose, READ_AT_EACH_END);
  const between: string[] = [];
  const verdict = /\b(?:pass|pasan|green|verde|fail|fall)/g;
  while (middle && between.length < MOST_LINES_BETWEEN && verdict.test(middle)) {
    const near = middle.slice(Math.max(0, verdict.lastIndex - 200), verdict.lastIndex);
    const from = verdict.lastIndex - near.length + Math.max(near.lastIndexOf('\n'), near.lastIndexOf('. ')) + 1;
    const length = middle.slice(verdict.lastIndex, verdict.lastIndex + 200).search(/\n|(?<=[.?!]) |$/);
    verdict.lastIndex += length;
    between.push(middle.slice(from, verdict.lastIndex));
  }
  return [start, ...between, end].join('\n');
}

/** "`npm test` passes" is about the tests. A quotation, or code that gives a verdict itself, is about nothing. */
function checkNamedBy(code: string): string {
  if (code[0] !== '`' || !/test|spec|build|lint|type|tsc|check|mypy|ruff|clippy|vet|pyright/.test(code)) return 'CODE';
  const withoutOptions = foldCase(code).replace(/--\w+-\S*/g, '');
  const command = withoutOptions.replace(/\S*[/.(_]\S*/g, (path) => (/test|spec/.test(path) ? 'test' : ''));
  const reading = readReplyWords(command.match(/[a-z\d]+/g) ?? []);
  return (!reading.has('passes') && SUBJECTS.find((subject) => reading.has(subject))) || 'CODE';
}

/** The sentences that may assert something of ours: no questions, and nothing in a list of what is still to do. */
function assertions(sentences: Sentence[]): Sentence[] {
  const cues = LANGUAGES.flatMap(({ replyCues }) => replyCues.split(/,\s+/));
  const hasCue = (lower: string) => cues.some((cue) => lower.includes(cue));
  let heading: Sentence | undefined;
  const asserted = sentences.filter((sentence) => {
    const { line, text, asks } = sentence;
    if (line.kind === 'heading') heading = sentence;
    if (line.kind === 'text') heading = /:\**$|^\*\*[^*]+\*\*$/.test(line.text) ? sentence : undefined;
    if (asks || line.kind === 'openBox' || !hasCue(text.toLowerCase())) return false;
    return !(line.kind === 'item' && heading && readReplyWords(heading.words).has('planHeading'));
  });
  return fewOf(asserted, SENTENCES_AT_EACH_END);
}

function quote({ text }: Sentence): string {
  return shorten(oneLine(text.replaceAll('**', '')), LONGEST_QUOTE);
}
