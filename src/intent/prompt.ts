// What a user's message asks for. The answer holds none of its words, so it may be stored.
import type { PromptTable } from '../../flows/phrases/phrases.ts';
import { type Act, type Clause, clausesOf, namesTasks, promptSentences } from './clauses.ts';
import type { Sentence } from './sentences.ts';
import { asksToStopGoal, isStopWord, opensWithStop, saysOnlyStop } from './stop.ts';
import { wantsPassingTests } from './task-words.ts';

export interface PromptIntent {
  /** `only`: it says nothing else. `opening`: it says stop, or to stop the goal, and has more for the agent to read. */
  stop: 'only' | 'opening' | undefined;
  /** It asks to go on with all that is left. "Continue with T3" does not: it names a task. */
  goAhead: boolean;
  /** A bare yes, whose meaning lies in what was asked. */
  yes: boolean;
  /** It only asks, or asks to be told or shown something. */
  question: boolean;
  /** It asks for some work. A git chore is none. */
  request: boolean;
  /** It asks for "the tasks", "the list" or "the plan" to be carried out. */
  namesList: boolean;
  planOnly: boolean;
  wantsTestsToPass: boolean;
  asksForGoal: boolean;
  /** It states or decides something, or asks for a tick: what closing a task on the user's word needs. */
  reports: boolean;
}

const ORDERS: Act[] = ['goOn', 'doIt', 'work', 'plan', 'choice'];

export function readPrompt(text: string): PromptIntent {
  const onlyStop = isStopWord(text.trim());
  const sentences = onlyStop ? [] : promptSentences(text);
  const all = sentences.flatMap(clausesOf);
  const clauses = all.filter(({ act }) => act !== 'nothing');
  const does = (...acts: Act[]) => clauses.some(({ act }) => acts.includes(act));
  const planOnly = asksOnlyForPlan(clauses);
  const goAhead = !planOnly && givesGoAhead(clauses);

  return {
    stop: onlyStop ? 'only' : saysStop(sentences, clauses) ? 'opening' : undefined,
    goAhead,
    yes: !clauses.length && all.some(saysYes),
    question: does('question') && clauses.every(({ act }) => act === 'question' || act === 'condition'),
    request: does(...ORDERS),
    namesList: !planOnly && clauses.some(asksForList),
    planOnly,
    wantsTestsToPass: sentences.some((each) => !onlyAsks(each, clauses) && wantsPassingTests(each.words)),
    asksForGoal: clauses.some(setsGoal),
    reports: clauses.some(states),
  };
}

const holds = ({ reading, start, end }: Clause, table: PromptTable) => reading.has(table, start, end);

const saysYes = (clause: Clause) => holds(clause, 'yes') && !clause.sentence.asks;

function onlyAsks(sentence: Sentence, clauses: Clause[]): boolean {
  return clauses.every((clause) => clause.sentence !== sentence || clause.act === 'question');
}

function saysStop(sentences: Sentence[], clauses: Clause[]): boolean {
  if (opensWithStop(sentences)) return true;
  const wordsFrom = ({ reading, end }: Clause, from: number) => reading.words.slice(from, end);
  if (clauses.some((clause) => clause.act !== 'question' && asksToStopGoal(wordsFrom(clause, clause.head))))
    return true;
  // "That is the wrong file, stop", but not "do T2, then stop" or "if it fails, stop".
  const last = clauses.at(-1);
  const complains = clauses.slice(0, -1).every(({ act }) => act === 'statement' || act === 'question');
  return last !== undefined && complains && !last.joined && saysOnlyStop(wordsFrom(last, last.start));
}

function givesGoAhead(clauses: Clause[]): boolean {
  const limits = (clause: Clause) => {
    const { act, reading, head, end } = clause;
    if (act === 'refusal') return reading.starts(head, 'upTo') && namesTasks(reading, head, end);
    return (
      act === 'work' && namesTasks(reading, head, end) && !holds(clause, 'first') && !reading.starts(head, 'except')
    );
  };
  return clauses.some((clause, at) => {
    // "Go on, but only T2" is no go-ahead for the rest; "do T2 and go on" is.
    if (clause.act === 'goOn') return holds(clause, 'rest') || !clauses.slice(at + 1).some(limits);
    return clause.act === 'doIt' && !clauses.some((other) => other.act === 'chore' || limits(other));
  });
}

function asksForList({ act, reading, head, end }: Clause): boolean {
  if (act === 'goOn') return reading.has('list', head, end);
  const object = reading.skip(reading.past(head, 'carryOut'), 'with', 'rest', 'filler');
  if (act !== 'work' || !reading.starts(head, 'carryOut') || !reading.starts(object, 'list')) return false;
  // Not "fix the list component", nor "do tasks 2 and 3".
  const after = reading.past(object, 'list');
  return (
    (after >= end || /^(?:in|from|for|of|en|de|del|you|we|i|that)$/.test(reading.words[after] ?? '')) &&
    !namesTasks(reading, head, end)
  );
}

function asksOnlyForPlan(clauses: Clause[]): boolean {
  const carriesOut = ({ act, reading, head }: Clause) =>
    act === 'goOn' || act === 'doIt' || (act === 'work' && reading.starts(head, 'carryOut', 'goOn'));
  const plan = clauses.findIndex(({ act }) => act === 'plan');
  if (plan >= 0 && !clauses.slice(plan + 1).some(carriesOut)) return true;
  // "Before you start, read the docs" puts nothing off.
  const putsOff = (clause: Clause) => clause.act !== 'condition' && holds(clause, 'noWorkYet');
  return clauses.some(putsOff) && !clauses.some(({ act }) => act === 'goOn');
}

function setsGoal(clause: Clause): boolean {
  const { act, reading, head, end } = clause;
  if (act === 'question' || namesTasks(reading, head, end)) return false;
  return act === 'refusal' || act === 'statement' ? reading.starts(head, 'goal') : holds(clause, 'goal');
}

function states(clause: Clause): boolean {
  const { act, reading, head } = clause;
  if (holds(clause, 'notYet')) return false;
  return act === 'statement' || (act === 'choice' && reading.starts(head, 'choose'));
}
