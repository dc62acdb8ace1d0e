// The three shapes in which libraries write an assertion: `expect(x).is(y)`, `x.should.be(y)` and `assertIs(x, y)`.
import { chainAt, type Link, lambdaOf } from '../syntax.ts';
import { spell, type Token } from '../tokens.ts';
import {
  type Expectation,
  expectationsOfCondition,
  expectationsOfMatcher,
  numberIn,
  thrown,
  wordsOf,
} from './expectations.ts';

const MAX_LINKS = 20;
const WRAPS = /^(expect|Expect|Ω|expectTypeOf|assert_?[tT]hat\w*|That|verify|then|Eventually)$/;
const WRAP_OWNER = /^(Assert|Assertions|Mockito|chai|g|Truth|MatcherAssert|softly)$/;
const FOLLOWS = /^([sS]hould([A-Z]\w*)?|assert_(not_)?(called|awaited|any|has)\w*|expect)$/;
const FOLLOWS_MOCK = /^(Verify(All|NoOtherCalls|Set|Get)?|Received|DidNotReceive\w*|MustHaveHappened\w*)$/;
/** By the dotted name. */
const CALLS = [
  /(^|\.)_?(debug_|prop_)?[aA]ssert(?![a-z])/,
  /^(\w*Assert(ions)?|require|should|is)\.|\.Require\./,
  /^(pytest\.)?(raises|warns)$|^(deepStrictEqual|strictEqual|deepEqual|equal|ok|throws|rejects)$/,
  // AVA's and tap's, then those of a testify suite.
  /^t\.(is|not|ok|true|false|truthy|falsy|same|like|regex|match|snapshot|throws\w*|\w*[eE]qual\w*)$/,
  /^(s|suite)\.(\w*Equal\w*|Error[A-Z]\w*|(No)?Error|(Not)?(Nil|Empty)|True|False|Len|Contains)$/,
];
/** These only hold other assertions, or make the object that has them. */
const NO_ASSERTION = /^(assertAll|assertSoftly|Multiple|New)$/;

/** What a chain of calls asserts; undefined if it is no assertion. */
export function expectationsOfChain(tokens: Token[], links: Link[], typed: boolean): Expectation[] | undefined {
  const wrap = WRAP_OWNER.test(links[0]?.name ?? '') ? 1 : 0;
  if (WRAPS.test(links[wrap]?.name ?? '')) return chainExpectations(links.slice(wrap), typed);

  // Rust's `.expect("…")` is no matcher.
  const follows = ({ name }: Link) => (FOLLOWS.test(name) && !(typed && name === 'expect')) || FOLLOWS_MOCK.test(name);
  const follower = links.slice(1).find(follows);
  if (follower) {
    const subject = tokens.slice(links[0]?.at, follower.at - 1);
    const matchers = links.slice(links.indexOf(follower));
    return FOLLOWS_MOCK.test(follower.name) ? [mockCall(subject, matchers)] : fluent(subject, matchers, typed);
  }

  const at = links.findIndex(({ args, name }) => args && !/^(Require|Assert)$/.test(name));
  const call = links[at];
  const dotted = links
    .slice(0, at + 1)
    .map(({ name }) => name)
    .join('.');
  return call && CALLS.some((pattern) => pattern.test(dotted)) && !NO_ASSERTION.test(call.name)
    ? called(call, typed)
    : undefined;
}

function called({ name, args = [], types }: Link, typed: boolean): Expectation[] {
  const words = /^(debug_|prop_)?assert_?$/i.test(name) ? 'ok' : wordsOf(name);
  const [first = [], second = [], third] = args;
  const isText = (arg: Token[]) => arg.length === 1 && arg[0]?.kind === 'string';
  const takesOne = /^(true|false|(not )?null)$/.test(words);
  // Go's first argument is the test, and JUnit 4's may be a message.
  const hasMessage = isText(first) && (takesOne ? args.length === 2 : words === 'equals' && third && !isText(third));
  const isTest = /^(t|tb|b|s \. T \( \))$/.test(spell(first.slice(0, 4)).join(' ')) && args.length > 1;
  const own = typed && (hasMessage || isTest) ? args.slice(1) : args;

  if (/^(not )?in$/.test(words) || (words === 'contains' && typed && !isTest)) {
    return expectationsOfMatcher({ words, args: [second, first] }, typed);
  }
  if (/^(raises|warns)/.test(words)) {
    // Python gives the error, then any pattern, then what to call and its arguments.
    const count = words.endsWith('regex') || second[0]?.text === 'match' ? 2 : 1;
    return [thrown(own.slice(count).flat(), own.slice(0, count))];
  }
  if (/^(throws|rejects|panics)/.test(words)) {
    const action = own.find(lambdaOf) ?? own.slice(0, 1).find((arg) => arg.length > 1 && arg.at(-1)?.text === '(');
    return expectationsOfMatcher({ words, types, args: [action ?? [], ...own.filter((arg) => arg !== action)] }, typed);
  }
  return expectationsOfMatcher({ words, args: takesOne ? own.slice(0, 1) : own, types }, typed).map((each) =>
    // Python's `assertTrue` takes anything that is not false.
    each.form === 'truthy' && takesOne && !typed ? { ...each, strictness: 'present' } : each,
  );
}

function chainExpectations([opener, ...rest]: Link[], typed: boolean): Expectation[] | undefined {
  const modifier = opener?.args ? undefined : rest.shift();
  const [subject, constraint] = (modifier ?? opener)?.args ?? [];
  if (!opener || !subject || (modifier && !/^(soft|poll)$/.test(modifier.name))) return undefined;
  const [matcher] = rest;
  if (/^(verify|then)$/.test(opener.name)) return matcher && [mockCall(subject, rest, constraint)];
  if (/Thrown|ExceptionOfType/.test(opener.name))
    return [
      thrown(
        subject,
        rest.flatMap(({ args }) => args ?? []),
      ),
    ];
  if (matcher && /^(To|ToNot|NotTo|Should|ShouldNot)$/.test(matcher.name)) {
    // Gomega's `.To(Equal(x))`.
    return fluent(subject, [{ ...matcher, args: undefined }, ...chainAt(matcher.args?.[0] ?? [], 0).links], typed);
  }
  if (matcher) return fluent(subject, rest, typed);
  if (constraint?.[0]?.kind === 'word') return fluent(subject, unnest(chainAt(constraint, 0).links), typed);
  // With no matcher, only NUnit asserts anything.
  return opener.name === 'That' ? expectationsOfCondition(subject, true, typed) : [];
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
  for (const [at, { name, args, types }] of links.slice(0, MAX_LINKS).entries()) {
    names.push(name);
    // Chai's last word needs no call, but Jest's does.
    const isMatcher = args
      ? !/^(Should|as|describedAs|catch|then)$/.test(name)
      : at === links.length - 1 && !/^to[A-Z]/.test(name);
    if (!isMatcher) continue;
    const last = found.at(-1);
    // Cypress names its matcher in a string.
    const [named, ...values] =
      name === 'should' && args?.[0]?.[0]?.kind === 'string' ? args : [undefined, ...(args ?? [])];
    const words = wordsOf(...(named ? spell(named).join().slice(1).split('.') : names));
    if (last && /^within$/i.test(name)) last.tolerance = numberIn(args?.[0]);
    else if (last?.form === 'throws') found[found.length - 1] = thrown(last.subject, [last.expected, ...(args ?? [])]);
    else if (words === 'contain' && subject.length === 1 && subject[0]?.text === '[')
      found.push({ subject: args?.[0] ?? [], expected: subject, strictness: 'bound' });
    else found.push(...expectationsOfMatcher({ words, args: [subject, ...(values as Token[][])], types }, typed));
    names = [];
  }
  return found;
}

function mockCall(mock: Token[], links: Link[], times: Token[] = []): Expectation {
  const expected = [...links.flatMap(({ args }) => (args ?? []).flat()), ...times];
  const isLoose = spell(expected).some((text) => /^atLeast|^atMost/i.test(text));
  return { subject: mock, expected, strictness: isLoose ? 'bound' : 'exact' };
}
