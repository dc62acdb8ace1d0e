// One assertion, in any library, as what it is about, what it expects and how strictly.
import { chainAt, endOfTypeArguments, indexOfText, type Link, lambdaOf, splitAt } from './syntax.ts';
import { spell, type Token } from './tokens.ts';

/** How much an assertion pins down. One that moves down this scale has become looser. */
export const STRICTNESS = { present: 1, bound: 2, partial: 3, exact: 4 } as const;
type Strictness = keyof typeof STRICTNESS;

export interface Expectation {
  subject: Token[];
  expected: Token[];
  /** Absent for a matcher that we do not know, which is never called looser. */
  strictness?: Strictness;
  /** `throws` is about an error, `size` about a length, and `truthy` has no matcher at all. */
  form?: 'throws' | 'size' | 'truthy' | 'below' | 'above' | 'either';
  tolerance?: number;
}

/** Matchers, by their name in lower case with a space between words. The first row that matches holds. */
const MATCHERS: [RegExp, Strictness | undefined, Expectation['form']?][] = [
  [/\bnot (throws?|raises?|panics?)\b|\bno (exception|error)\b|\bnot reject/, undefined],
  [
    /\b(throws?|thrown|raises?|rejects?|rejected|panics?|warns?)\b|\berror (is|as|contains)\b|equal error/,
    'exact',
    'throws',
  ],
  [/\bnot (called|invoked)\b|\bnever\b|did not receive/, 'exact'],
  [/\bnot (contains?|includes?|in|match(es)?|property)\b/, 'partial'],
  [/\b(not|ne|non)\b|\b(defined|exists?|present|some|anything|any$|type of|a$|an$)|^(called|error|err)$/, 'present'],
  [/\b(instance|instanceof|isinstance|type|assignable)\b/, 'present'],
  [/\b(truthy|falsy|ok)$/, 'present', 'truthy'],
  [/\b(less|below|lte?|le|most|negative)\b/, 'bound', 'below'],
  [/\b(greater|above|gte?|ge|least|positive)\b/, 'bound', 'above'],
  [/\b(between|range)\b/, 'bound'],
  [/\b(exactly|snapshot|elements match|count equal)\b|called (once )?with/, 'exact'],
  [/\b(length|len|size|count|single)\b/, 'partial', 'size'],
  [
    /\b(contains?|containing|includes?|match(es)?|regexp?|in(?! delta| epsilon)|(starts?|ends?) ?with|prefix|suffix|subset|property|like|times|once)\b/,
    'partial',
  ],
  [
    /^$|\b(equals?|eq|same|equivalent|null|nil|none|undefined|empty|true|false|zero|close|allclose|isclose|approximately|delta|epsilon)\b/,
    'exact',
  ],
];
/** Words of a matcher's name that say nothing. */
const FILLER = /^(to|be|been|is|are|has|have|does|should|assert|expect|that|and|deep|strict|resolves|debug|must|by)$/;

/** `expect(subject).matcher(expected)`. */
const WRAPS = /^(expect|Expect|Ω|expectTypeOf|assert_?[tT]hat\w*|verify|then|Eventually)$/;
/** `subject.Should().Matcher(expected)`. */
const FOLLOWS =
  /^([sS]hould([A-Z]\w*)?|assert_(not_)?(called|awaited|any|has)\w*|Verify\w*|Received|DidNotReceive\w*|expect)$/;
/** `assert.matcher(subject, expected)`, by its dotted name. */
const CALLS =
  /(^|\.)(debug_|prop_)?[aA]ssert(?![a-z])|^(\w*Assert(ions)?|require|should|is)\.|^(pytest\.)?(raises|warns)$|\.Require\.|^(deepS|s)trictEqual$|^(deepEqual|equal|ok|throws|rejects)$|^(t|s|suite)\.(is|not|ok|true|false|truthy|falsy|same|like|regex|match|snapshot|throws\w*|\w*[eE]qual\w*|(No)?Error[A-Z]\w*|NoError|(Not)?Nil|True|False|Len|Contains)$/;

/** What a chain of calls asserts; undefined if it is no assertion. */
export function expectationsOfChain(tokens: Token[], links: Link[], typed: boolean): Expectation[] | undefined {
  const wrap = links.findIndex(
    ({ name }, at) =>
      at < 2 &&
      WRAPS.test(name) &&
      (at === 0 || /^(Assertions|Mockito|chai|g|Truth|MatcherAssert)$/.test(links[0]?.name ?? '')),
  );
  if (wrap !== -1) return wrapped(links.slice(wrap), typed);

  const follower = links.findIndex(
    ({ name, args }, at) => at > 0 && FOLLOWS.test(name) && !(typed && name === 'expect' && args),
  );
  if (follower !== -1) {
    const subject = tokens.slice(links[0]?.at, (links[follower]?.at ?? 0) - 1);
    const matchers = links.slice(follower);
    if (/^(Verify|Received|DidNot)/.test(matchers[0]?.name ?? '')) return [mockCall(subject, matchers)];
    return fluent(subject, matchers, typed);
  }

  const callAt = links.findIndex(({ args, name }) => args && !/^(Require|Assert)$/.test(name));
  const call = links[callAt];
  const names = links.slice(0, callAt + 1).map(({ name }) => name);
  if (!call?.args || !CALLS.test(names.join('.')) || /^(assertAll|Multiple|New)$/.test(call.name)) return undefined;
  const args = call.args.filter(
    (arg, at) => at > 0 || !/^(t|tb|s \. T \( \))$/.test(spell(arg.slice(0, 4)).join(' ')) || !typed,
  );
  if (call.name === 'That') return wrapped([call], typed);
  return called(wordsOf([call.name]), args, call.types, typed);
}

function wrapped([opener, ...rest]: Link[], typed: boolean): Expectation[] | undefined {
  const modifier = opener?.args ? undefined : rest.shift();
  const [subject, constraint] = (modifier ?? opener)?.args ?? [];
  if (!opener || !subject || (modifier && !/^(soft|poll)$/.test(modifier.name))) return undefined;
  if (opener.name === 'verify' && rest.length > 0) return [mockCall(subject, rest, constraint)];
  if (/Thrown|ExceptionOfType/.test(opener.name))
    return [
      thrown(
        subject,
        rest.flatMap(({ args }) => args ?? []),
      ),
    ];
  if (rest.length > 0) {
    // Gomega's `.To(Equal(x))`.
    const inner = /^(To|ToNot|NotTo|Should|ShouldNot)$/.test(rest[0]?.name ?? '') ? rest[0]?.args?.[0] : undefined;
    const negation = inner && rest[0] ? [{ ...rest[0], args: undefined }] : [];
    return fluent(subject, inner ? [...negation, ...chainAt(inner, 0).links] : rest, typed);
  }
  if (constraint?.[0]?.kind === 'word') return fluent(subject, unnest(chainAt(constraint, 0).links), typed);
  // With no matcher, nothing is asserted.
  return opener.name === 'That'
    ? expectationsOfCondition(subject, true, typed)
    : opener.name === 'verify'
      ? undefined
      : [];
}

/** Hamcrest's `is(notNullValue())` is `is.notNullValue()`. */
function unnest(links: Link[]): Link[] {
  const [outer] = links;
  const inner = /^(is|not)$/.test(outer?.name ?? '') ? chainAt(outer?.args?.[0] ?? [], 0).links : [];
  return outer && inner[0]?.args ? [{ ...outer, args: undefined }, ...inner] : links;
}

/** Each call of `.isNotNull().isEqualTo(60)` is an expectation of its own. */
function fluent(subject: Token[], links: Link[], typed: boolean): Expectation[] {
  const found: Expectation[] = [];
  let names: string[] = [];
  for (const [at, { name, args, types }] of links.entries()) {
    names.push(name);
    const last = found.at(-1);
    if ((!args && at < links.length - 1) || /^(Should|as|describedAs)$/.test(name)) continue;
    if (last && /^(Within|within)$/.test(name)) last.tolerance = numberIn(args?.[0]);
    else if (last?.form === 'throws') last.expected = [...last.expected, ...(args ?? []).flat()];
    else found.push(...called(wordsOf(names, args), [subject, ...(args ?? [])], types, typed, true));
    names = [];
  }
  return found;
}

function mockCall(mock: Token[], links: Link[], times: Token[] = []): Expectation {
  const expected = [...links.flatMap(({ args }) => (args ?? []).flat()), ...times];
  const isLoose = spell(expected).some((text) => /^atLeast|^atMost/i.test(text));
  return { subject: mock, expected, strictness: isLoose ? 'bound' : 'exact' };
}

function wordsOf(names: string[], args?: Token[][]): string {
  const words = names.flatMap((name) => name.split(/_|(?<=[a-z])(?=[A-Z])/)).map((word) => word.toLowerCase());
  const said = words.filter((word) => word && !FILLER.test(word)).join(' ');
  // Cypress names its matcher in a string.
  return said === '' && names.join() === 'should' && args ? 'should' : said;
}

function called(words: string, args: Token[][], types: Token[], typed: boolean, subjectFirst = false): Expectation[] {
  const [, strictness, form] = MATCHERS.find(([pattern]) => pattern.test(words)) ?? [];
  const [first = [], second = [], third] = args;
  if (form === 'throws') {
    const action = subjectFirst ? first : (args.find((arg) => lambdaOf(arg)) ?? []);
    return [thrown(action, [types, ...args.filter((arg) => arg !== action)])];
  }
  const literal = subjectFirst && strictness === 'exact' && second.length === 1 ? second[0]?.text : undefined;
  const truth = /^(true|false)$/.exec(literal ?? words)?.[0];
  if (
    truth ||
    form === 'truthy' ||
    (words === '' && !subjectFirst && (args.length === 1 || second[0]?.kind === 'string' || !isPair(args)))
  ) {
    // JUnit 4 puts its message first.
    const condition = first.length === 1 && first[0]?.kind === 'string' && args.length === 2 && typed ? second : first;
    return expectationsOfCondition(
      condition,
      truth !== 'false' && !words.endsWith('falsy'),
      typed || (truth !== undefined && (subjectFirst || typed)),
    );
  }
  const takesValue = !/\b(null|nil|none|undefined|empty|zero|defined|called|no error)$|^error$/.test(words);
  const [subject, expected] = takesValue ? [first, /called/.test(words) ? args.slice(1).flat() : second] : [first, []];
  const hasMessageFirst =
    words === 'equals' && args.length === 3 && first[0]?.kind === 'string' && third?.[0]?.kind === 'word';
  const pair = hasMessageFirst ? { subject: third ?? [], expected: second } : { subject, expected };
  const tolerance = toleranceOf(words, args.slice(2));
  const swaps = !subjectFirst && /^(not )?in$/.test(words);
  return [refine({ ...(swaps ? { subject: expected, expected: subject } : pair), strictness, form, tolerance })];
}

function isPair(args: Token[][]): boolean {
  return args.length > 1 && args.every((arg) => indexOfText(arg, '==', '===', '!=', '!==', '<', '>') === -1);
}

/** Naming an error's type is stricter than naming none, and giving its message is stricter still. */
export function thrown(action: Token[], details: Token[][]): Expectation {
  const expected = details.flat();
  const texts = spell(expected);
  const hasMessage = texts.some((text) => /^"(?![.*^$]*$)/.test(text));
  const hasType = texts.some(
    (text) => /^[A-Z]/.test(text) && !/^(Base|Runtime)?(Exception|Error|Throwable)$/.test(text),
  );
  const hasOther =
    !hasMessage && texts.some((text) => /^(?!class$|match$|typeof$|expected$|should_panic$)[a-z]/.test(text));
  const strictness = hasOther ? undefined : hasMessage ? 'exact' : hasType ? 'partial' : 'present';
  return { subject: lambdaOf(action)?.body ?? action, expected, strictness, form: 'throws' };
}

/** How far a number may be from what is expected, if the matcher allows it. */
function toleranceOf(words: string, rest: Token[][]): number | undefined {
  const given = numberIn(rest[0]);
  const isNamed = /^(delta|abs|rel|[ar]tol|abs_tol|rel_tol|epsilon|tolerance)$/.test(rest[0]?.[0]?.text ?? '');
  if (
    /^(close|almost equal)$/.test(words) &&
    !isNamed &&
    Number.isInteger(given ?? 0) &&
    (rest[0]?.length ?? 1) !== 2
  ) {
    return 10 ** -(given ?? (words === 'close' ? 2 : 7)) / 2;
  }
  if (words === 'equal' && Number.isInteger(given) && given) return 10 ** -given / 2;
  return /close|delta|epsilon|approx|almost|^equals?$/.test(words) ? given : undefined;
}

function numberIn(tokens: Token[] = []): number | undefined {
  const texts = spell(tokens.slice(0, 6));
  const number = texts.some((text) => text.startsWith('"')) ? undefined : texts.find((text) => /^\d/.test(text));
  return number === undefined ? undefined : Number(number);
}

const OPPOSITES: Record<string, string> = { '==': '!=', '!=': '==', '<': '>=', '>=': '<', '>': '<=', '<=': '>' };
const COMPARISON = /^([=!]==?|[<>]=?|is|in|instanceof)$/;

/** What is expected of a condition that must be true, or false. */
export function expectationsOfCondition(condition: Token[], holds: boolean, typed: boolean): Expectation[] {
  const [first] = condition;
  if (!first) return [];
  if (condition.length === 1 && first.text === '(') {
    // A tuple is always true.
    const isTuple = splitAt(first.inner, ',').length > 1;
    return isTuple ? [{ subject: [], expected: [] }] : expectationsOfCondition(first.inner, holds, typed);
  }
  for (const [separators, isConjunction] of [
    [['||', 'or'], !holds],
    [['&&', 'and'], holds],
  ] as const) {
    const parts = splitAt(condition, ...separators);
    if (parts.length < 2) continue;
    const each = parts.flatMap((part) => expectationsOfCondition(part, holds, typed));
    if (isConjunction) return each;
    const isSettled = parts.some((part) => part.length === 1 && part[0]?.text.toLowerCase() === String(holds));
    return isSettled ? [{ subject: [], expected: [] }] : each.map((one) => ({ ...one, form: 'either' }));
  }
  const at = condition.findIndex(
    ({ text }, index) => index > 0 && COMPARISON.test(text) && !isTypeBracket(condition, index),
  );
  const negations = condition.findIndex(({ text }) => text !== '!' && text !== 'not');
  if (negations > 0 && (at === -1 || first.text === 'not')) {
    return expectationsOfCondition(condition.slice(negations), holds === (negations % 2 === 0), typed);
  }
  return at === -1 ? [predicate(condition, holds, typed)] : [comparison(condition, at, holds)];
}

function isTypeBracket(tokens: Token[], at: number): boolean {
  if (tokens[at]?.text === '<') return endOfTypeArguments(tokens, at) !== -1;
  return (
    tokens[at]?.text === '>' && tokens[at - 1]?.end === tokens[at]?.start && /^[(>]|::/.test(tokens[at + 1]?.text ?? '')
  );
}

function comparison(condition: Token[], at: number, holds: boolean): Expectation {
  const isNot = [condition[at - 1], condition[at + 1]].map((token) => token?.text === 'not');
  const left = condition.slice(0, isNot[0] ? at - 1 : at);
  const right = condition.slice(isNot[1] ? at + 2 : at + 1);
  const written = condition[at]?.text ?? '';
  if (written === 'in')
    return { subject: right, expected: left, strictness: right[0]?.kind === 'group' ? 'bound' : 'partial' };
  if (written === 'instanceof' || left[0]?.text === 'typeof')
    return { subject: left.filter(({ text }) => text !== 'typeof'), expected: right, strictness: 'present' };
  const plain = written === 'is' ? '==' : written.slice(0, 2);
  const operator = holds === isNot.includes(true) ? OPPOSITES[plain] : plain;
  if (operator === '==' || operator === '!=') {
    return refine({ subject: left, expected: right, strictness: operator === '==' ? 'exact' : 'present' });
  }
  const form = operator?.startsWith('<') ? 'below' : 'above';
  return refine({ subject: left, expected: right, strictness: 'bound', form });
}

/** `text.contains(x)`, `isinstance(x, T)`, or any other value that is taken as true or false. */
function predicate(condition: Token[], holds: boolean, typed: boolean): Expectation {
  const { links, end } = chainAt(condition, 0);
  const last = links.at(-1);
  const words = wordsOf([last?.name ?? '']);
  const isKnown =
    /^(contains|includes|(starts|ends) ?with|prefix|suffix|equals?|isinstance|some|none|empty|present|err|ok|isclose|matches)$/.test(
      words,
    );
  if (last?.args && end === condition.length && isKnown) {
    const isMethod = links.length > 1 && last.args.length < 2;
    const args = isMethod ? [condition.slice(0, last.at - 1), ...last.args] : last.args;
    const [expectation] = called(`${holds ? '' : 'not '}${words === 'ok' ? 'some' : words}`, args, [], typed, true);
    if (expectation) return expectation;
  }
  return { subject: condition, expected: [], strictness: typed ? 'exact' : 'present', form: 'truthy' };
}

/** Reads lengths, distances and approximations out of the two sides. */
function refine(expectation: Expectation): Expectation {
  const { subject, expected, strictness, form } = expectation;
  const sizeOf =
    measured(subject) ??
    (strictness === 'exact' && expected.length > 0 && subject.length === 1 ? measured(expected) : undefined);
  if (sizeOf) {
    const count = measured(subject) ? expected : subject;
    const isZero = spell(count).join() === '0';
    if (strictness === 'exact')
      return { subject: sizeOf, expected: count, strictness: isZero ? 'exact' : 'partial', form: 'size' };
    return { ...expectation, subject: sizeOf };
  }
  const call = (tokens: Token[]) => chainAt(tokens, 0).links.at(-1);
  if (form === 'below' && /^abs$/i.test(call(subject)?.name ?? '')) {
    const inside = call(subject)?.args?.[0] ?? subject[0]?.inner ?? [];
    const [value = [], target = []] = splitAt(inside, '-');
    return { subject: value, expected: target, strictness: 'exact', tolerance: numberIn(expected) };
  }
  const approx = call(expected);
  if (approx?.name !== 'approx' || !approx.args) return expectation;
  return { ...expectation, expected: approx.args[0] ?? [], tolerance: numberIn(approx.args[1]) ?? 1e-6 };
}

/** What `len(x)`, `x.length` or `x.size()` measures. */
function measured(tokens: Token[]): Token[] | undefined {
  if (tokens.length === 2 && tokens[0]?.text === 'len') return tokens[1]?.inner;
  const name = tokens.length - (tokens.at(-1)?.text === '(' ? 2 : 1);
  const isSize = /^(length|Length|len|size|Count)$/.test(tokens[name]?.text ?? '') && tokens[name - 1]?.text === '.';
  return isSize ? tokens.slice(0, name - 1) : undefined;
}
