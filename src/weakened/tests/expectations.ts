// What a matcher or a condition expects, and how strictly.
import { chainAt, endOfTypeArguments, lambdaOf, splitAt } from '../syntax.ts';
import { spell, type Token } from '../tokens.ts';

/** How much an assertion pins down. One that moves down this scale has become looser. */
export const STRICTNESS = { present: 1, bound: 2, partial: 3, exact: 4 } as const;
type Strictness = keyof typeof STRICTNESS;

export interface Expectation {
  subject: Token[];
  expected: Token[];
  /** Absent for a matcher that we do not know, which is never called looser. */
  strictness?: Strictness;
  /** `truthy` has no matcher at all, and `either` is one side of an "or". */
  form?: 'throws' | 'returns' | 'size' | 'truthy' | 'below' | 'above' | 'either';
  tolerance?: number;
}

/** A matcher with its arguments, the subject first. */
export interface Matcher {
  /** Its name, as `wordsOf` gives it. */
  words: string;
  args: Token[][];
  types?: Token[];
}

/** By a matcher's words. The first row that matches holds. */
const MATCHERS: [RegExp, Strictness | undefined, Expectation['form']?][] = [
  [/\bnot (throws?|raises?|panics?|reject)|\bno exception/, 'present', 'returns'],
  [/\b(throws?|thrown|raises?|rejects?|rejected|panics?|warns?)\b|^error\b|^equal error$/, 'exact', 'throws'],
  [/\bnot (called|invoked)\b|\bnever\b|^no error$/, 'exact'],
  [/\bnot (contains?|includes?|in|match(es)?|property)\b/, 'partial'],
  [/\b(not|ne|non|defined|exists?|present|some|anything)\b|^(a|an|any|called|err|array)$/, 'present'],
  [/\b(instance|instanceof|isinstance|type|assignable)\b/, 'present'],
  [/\b(truthy|falsy|ok)$/, 'present', 'truthy'],
  [/\b(less|below|lte?|le|most|negative)\b/, 'bound', 'below'],
  [/\b(greater|above|gte?|ge|least|positive)\b/, 'bound', 'above'],
  [/\b(between|range|one of)\b/, 'bound'],
  [/\b(exactly|snapshot|elements match|count equal|delta|epsilon)\b|called (once )?with/, 'exact'],
  [/\b(length|len|size|count|single)\b/, 'partial', 'size'],
  [/\b(contain(s|ing)?|includes?|match(es)?|regexp?|in|(starts?|ends?) ?with|prefix|suffix)\b/, 'partial'],
  [/\b(subset|property|like|times|once)\b/, 'partial'],
  [/^$|\b(equals?|eq|same|equivalent|null|nil|none|undefined|empty|true|false|zero)\b|close|approx/, 'exact'],
];
/** Words of a matcher's name that say nothing. */
const FILLER = /^(to|be|been|is|are|has|have|does|should|assert|expect|that|and|deep|strict|resolves|debug|must|by)$/;
const TAKES_NO_VALUE = /\b(null|nil|none|undefined|empty|zero|defined|called|no error)$/;
/** Methods and functions that a condition may use as a matcher. */
const PREDICATES =
  /^(contains|includes|(starts|ends) ?with|prefix|suffix|equals?|isinstance|array|some|none|empty|present|err|isclose|matches)$/;
const ALWAYS_TRUE: Expectation = { subject: [], expected: [], strictness: 'exact' };

/** `toBeGreaterThan` is `greater than`, and `assert_not_equal` is `not equal`. */
export function wordsOf(...names: string[]): string {
  const words = names.flatMap((name) => name.split(/_|(?<=[a-z])(?=[A-Z])/)).map((word) => word.toLowerCase());
  return words.filter((word, at) => word && (!FILLER.test(word) || words[at - 1] === 'error')).join(' ');
}

export function expectationsOfMatcher({ words, args, types = [] }: Matcher, typed: boolean): Expectation[] {
  const [, strictness, form] = MATCHERS.find(([pattern]) => pattern.test(words)) ?? [];
  const [subject = [], second = [], ...rest] = args;
  if (form === 'throws') {
    // What follows Go's `Error(t, err)` is only a message.
    return [thrown(subject, words === 'error' ? [] : [types, second, ...rest])];
  }
  if (form === 'returns') return [{ subject: lambdaOf(subject)?.body ?? subject, expected: [], strictness, form }];
  const truth = /^(true|false)$/i.exec(
    strictness === 'exact' && second.length === 1 && !/^(true|false)$/.test(words) ? (second[0]?.text ?? '') : words,
  );
  if (truth) return expectationsOfCondition(subject, /^t/i.test(truth[0]), true);
  if (form === 'truthy') return expectationsOfCondition(subject, !words.endsWith('falsy'), typed);
  const takesMany = /called|exactly|^contains$/.test(words);
  const expected = TAKES_NO_VALUE.test(words) ? [] : takesMany ? args.slice(1).flat() : second;
  return [refine({ subject, expected, strictness, form, tolerance: toleranceOf(words, rest[0]) })];
}

/** Naming an error's type is stricter than naming none, and giving its message is stricter still. */
export function thrown(action: Token[], details: Token[][]): Expectation {
  const expected = details.flat();
  const texts = spell(expected);
  const types = texts.filter((text) => /^[A-Z]/.test(text));
  const isNamed = (text: string) => /^(?!(class|match|typeof|expected)$)[a-z]/.test(text);
  let strictness: Strictness | undefined = 'present';
  if (texts.some((text) => /^"(?![.*^$]*$)/.test(text))) strictness = 'exact';
  else if (types.some((type) => !/^(Base|Runtime)?(Exception|Error|Throwable)$/.test(type))) strictness = 'partial';
  else if (types.length === 0 && texts.some(isNamed)) strictness = undefined;
  return { subject: lambdaOf(action)?.body ?? action, expected, strictness, form: 'throws' };
}

/** How far a number may be from what is expected. Jest, unittest and xUnit give it as a count of digits. */
function toleranceOf(words: string, argument: Token[] = []): number | undefined {
  const given = numberIn(argument);
  const isDigits =
    argument.length === 1
      ? /^\d+$/.test(argument[0]?.text ?? '')
      : /^(places|precision|decimal)$/.test(argument[0]?.text ?? '');
  if (argument.length === 0) return { close: 0.005, 'almost equal': 5e-8 }[words];
  if (given !== undefined && isDigits && /^(close|(almost )?equal)$/.test(words)) return 10 ** -given / 2;
  return /close|delta|epsilon|approx|almost|^equals?$/.test(words) ? given : undefined;
}

export function numberIn(tokens: Token[] = []): number | undefined {
  const texts = spell(tokens.slice(0, 6));
  const number = texts.some((text) => text.startsWith('"')) ? undefined : texts.find((text) => /^\d/.test(text));
  return number === undefined ? undefined : Number(number);
}

/** What is expected of a condition that must be true, or false. */
export function expectationsOfCondition(condition: Token[], holds: boolean, typed: boolean): Expectation[] {
  const [first] = condition;
  if (!first) return [];
  if (condition.length === 1 && first.text === '(') {
    const isTuple = splitAt(first.inner, ',').length > 1;
    return isTuple ? [ALWAYS_TRUE] : expectationsOfCondition(first.inner, holds, typed);
  }
  const alternatives = splitAt(condition, '||', 'or');
  const parts = alternatives.length > 1 ? alternatives : splitAt(condition, '&&', 'and');
  if (parts.length > 1) {
    const each = parts.flatMap((part) => expectationsOfCondition(part, holds, typed));
    const needsAll = (parts === alternatives) !== holds;
    if (needsAll) return each;
    const isSettled = parts.some((part) => part.length === 1 && part[0]?.text.toLowerCase() === String(holds));
    return isSettled ? [ALWAYS_TRUE] : each.map((one) => ({ ...one, form: 'either' }));
  }
  const at = condition.findIndex((_, index) => index > 0 && isComparison(condition, index));
  const negations = condition.findIndex(({ text }) => text !== '!' && text !== 'not');
  if (negations > 0 && (at === -1 || first.text === 'not')) {
    return expectationsOfCondition(
      condition.slice(negations),
      holds === (negations % 2 === 0),
      typed && negations !== 2,
    );
  }
  return at === -1 ? predicate(condition, holds, typed) : [comparison(condition, at, holds)];
}

function isComparison(tokens: Token[], at: number): boolean {
  const { text, start } = tokens[at] as Token;
  if (text === '<') return endOfTypeArguments(tokens, at) === -1;
  if (text === '>') return tokens[at - 1]?.end !== start || !/^[(>]|::/.test(tokens[at + 1]?.text ?? '');
  return /^([=!]==?|[<>]=|is|in|instanceof)$/.test(text) && tokens[at - 1]?.text !== '.';
}

const OPPOSITES: Record<string, string> = { '==': '!=', '!=': '==', '<': '>=', '>=': '<', '>': '<=', '<=': '>' };

function comparison(condition: Token[], at: number, holds: boolean): Expectation {
  const [notBefore, notAfter] = [condition[at - 1], condition[at + 1]].map((token) => token?.text === 'not');
  const subject = condition.slice(0, notBefore ? at - 1 : at);
  const expected = condition.slice(notAfter ? at + 2 : at + 1);
  const sign = condition[at]?.text ?? '';
  if (sign === 'instanceof') return { subject, expected, strictness: 'present' };
  if (sign === 'in') {
    const isChoice = expected.length === 1 && expected[0]?.kind === 'group';
    return isChoice
      ? { subject, expected, strictness: 'bound' }
      : refine({ subject: expected, expected: subject, strictness: 'partial' });
  }
  const plain = sign === 'is' ? '==' : sign.slice(0, 2);
  const operator = holds === notAfter ? OPPOSITES[plain] : plain;
  if (operator === '==' || operator === '!=')
    return refine({ subject, expected, strictness: operator === '==' ? 'exact' : 'present' });
  return refine({ subject, expected, strictness: 'bound', form: operator?.startsWith('<') ? 'below' : 'above' });
}

/** `text.contains(x)`, `errors.Is(err, X)`, or any other value that is taken as true or false. */
function predicate(condition: Token[], holds: boolean, typed: boolean): Expectation[] {
  const { links, end } = chainAt(condition, 0);
  const last = links.at(-1);
  if (last?.args && end === condition.length) {
    const owner = links[0]?.name ?? '';
    const isMethod = links.length > 1 && last.args.length < 2 && owner !== 'Array';
    const args = isMethod ? [condition.slice(0, last.at - 1), ...last.args] : last.args;
    const words = last.name === 'is_ok' ? 'some' : wordsOf(last.name);
    if (owner === 'errors' && holds) return [thrown(args[0] ?? [], args.slice(1))];
    if (PREDICATES.test(words)) return expectationsOfMatcher({ words: holds ? words : `not ${words}`, args }, typed);
  }
  return [{ subject: condition, expected: [], strictness: typed ? 'exact' : 'present', form: 'truthy' }];
}

/** Reads types, lengths, distances and approximations out of the two sides. */
function refine(expectation: Expectation): Expectation {
  const { subject, expected, strictness, form } = expectation;
  const [first, second] = subject;
  if (first?.text === 'typeof') return { subject: subject.slice(1), expected, strictness: 'present' };
  if (first?.text === 'type' && second && subject.length === 2)
    return { subject: second.inner, expected, strictness: 'present' };
  if (strictness === 'partial' && expected.length === 1 && /^"[.*^$]*$/.test(spell(expected).join())) {
    return { subject, expected, strictness: 'present' };
  }

  if (form === 'size' && spell(expected).join() === '0') return { ...expectation, strictness: 'exact' };
  const [sized, count] = measured(subject)
    ? [measured(subject), expected]
    : [subject.length === 1 && measured(expected), subject];
  if (sized && strictness !== 'exact') return { ...expectation, subject: sized, expected: count };
  if (sized)
    return {
      ...expectation,
      subject: sized,
      expected: count,
      strictness: spell(count).join() === '0' ? 'exact' : 'partial',
      form: 'size',
    };

  const [distance, approximation] = [subject, expected].map((side) => chainAt(side, 0).links.at(-1));
  if (form === 'below' && /^abs$/i.test(distance?.name ?? '')) {
    const [value = [], target = []] = splitAt(distance?.args?.[0] ?? first?.inner ?? [], '-');
    return { subject: value, expected: target, strictness: 'exact', tolerance: numberIn(expected) };
  }
  if (approximation?.name !== 'approx' || !approximation.args) return expectation;
  return { ...expectation, expected: approximation.args[0] ?? [], tolerance: numberIn(approximation.args[1]) ?? 1e-6 };
}

/** What `len(x)`, `x.length` or `x.size()` measures. */
function measured(tokens: Token[]): Token[] | undefined {
  if (tokens.length === 2 && tokens[0]?.text === 'len') return tokens[1]?.inner;
  const name = tokens.length - (tokens.at(-1)?.text === '(' ? 2 : 1);
  const isSize = /^(length|Length|len|size|Count)$/.test(tokens[name]?.text ?? '') && tokens[name - 1]?.text === '.';
  return isSize ? tokens.slice(0, name - 1) : undefined;
}
