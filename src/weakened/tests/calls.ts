// Finds the tests that are calls, as JavaScript's are, at any depth.
import { chainAt, indexOfText, type Link, lambdaOf, splitAt, statementsOf } from '../syntax.ts';
import { contentOf, type Token, written } from '../tokens.ts';
import {
  addDefinition,
  addTest,
  afford,
  constantOf,
  innerFunction,
  newScope,
  type Scope,
  type Suite,
} from './suite.ts';

const TEST_CALL = /^([xf]?it|x?test|x?specify|(Deno|t|QUnit)\.test|(it|test)[A-Z]\w*|\w+(It|Test))\b/;
const SUITE_CALL = /^([xf]?describe\w*|x?context|suite|test\.describe|\w+Describe)\b/;
const HOOK_CALL = /^(test\.)?(before|after)(Each|All)?$/;
const NO_TEST = /\.(step|use|extend|configure|setTimeout|slow|info)$/;
const OPENS_CALL =
  /^([xf]?(it|describe)|x?(test|specify|context)|suite$|t$|Deno|QUnit|before|after)|(It|Test|Describe)$/;

export function readCalls(suite: Suite, tokens: Token[], outer: Scope[]): void {
  let around = outer;
  for (const whole of statementsOf(tokens, true)) {
    const statement = whole.slice(whole.findIndex(({ text }) => !/^(export|async|default)$/.test(text)));
    if (/^(const|let|var|function)$/.test(statement[0]?.text ?? '')) addDefinition(suite, statement);
    const known = suite.tests.length;
    findCalls(suite, statement, enclosing(statement, around));
    if (suite.tests.length > known && whole[0]?.text !== 'export' && isNeverCalled(suite, statement)) {
      for (const test of suite.tests.slice(known)) test.collected = false;
    }
    // The tests after a `return` are never declared.
    const last = statement.at(-1);
    const leaves =
      (last?.text === '{' ? last.inner[0] : last)?.text === 'return' && /^(if|return)$/.test(statement[0]?.text ?? '');
    if (leaves && around === outer) around = [...outer, newScope('', [statement.slice(0, 2)])];
  }
}

function isNeverCalled(suite: Suite, statement: Token[]): boolean {
  const name = innerFunction(statement)?.name;
  const { source } = suite;
  return name !== undefined && afford(suite, source.length / 100) && source.indexOf(name) === source.lastIndexOf(name);
}

/** A loop around tests is their table, and an `if` around them is a skip. */
function enclosing(statement: Token[], around: Scope[]): Scope[] {
  const [first, head] = statement;
  if (first?.text === 'if' && head) return [...around, newScope('', [[first, head]])];
  const each = indexOfText(statement, 'forEach');
  const header = first?.text === 'for' ? head?.inner : undefined;
  const table = header?.slice(indexOfText(header, 'of', 'in') + 1) ?? (each > 0 && statement.slice(0, each - 1));
  return table ? [...around, { ...newScope(''), tables: [table] }] : around;
}

function findCalls(suite: Suite, tokens: Token[], around: Scope[]): void {
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const choice = tokens[at - 1]?.text === '.' ? undefined : chosenRunner(suite, token, tokens[at + 1]);
    if (choice || (token.kind === 'word' && tokens[at - 1]?.text !== '.' && OPENS_CALL.test(token.text))) {
      const { links, end } = chainAt(tokens, at);
      if (readCall(suite, tokens, links, around, choice)) at = end - 1;
    } else if (token.text === '{') readCalls(suite, token.inner, around);
    else if (token.kind === 'group') findCalls(suite, token.inner, around);
  }
}

/** The expression behind `(slow ? it.skip : it)(…)`, or behind a name for one. */
function chosenRunner(suite: Suite, token: Token, next: Token | undefined): Token[] | undefined {
  if (next?.text !== '(' && next?.text !== '.') return undefined;
  const value = token.text === '(' ? token.inner : constantOf(suite, token);
  return value?.slice(0, 20).some(({ text }) => /^(it|test|describe)$/.test(text)) ? value : undefined;
}

/** Whether the chain was a test, a suite or a hook. */
function readCall(suite: Suite, tokens: Token[], links: Link[], around: Scope[], choice?: Token[]): boolean {
  const names = links.map(({ name }) => name);
  if (choice) names[0] = choice.some(({ text }) => text === 'describe') ? 'describe' : 'it';
  const dotted = names.join('.');
  const last = links.at(-1) as Link;
  const [title = [], ...rest] = last.nextArgs ?? last.args ?? [];
  const body = [...rest, title].map(lambdaOf).find(Boolean)?.body;
  const owner = around.findLast(({ name }) => name) ?? around[0];
  if (HOOK_CALL.test(dotted)) {
    if (body) owner?.hooks.push(body);
    return true;
  }
  const isSuite = SUITE_CALL.test(dotted);
  const hasTitle = title[0]?.kind === 'string';
  if (NO_TEST.test(dotted) || !(isSuite || TEST_CALL.test(dotted))) return false;
  // A name such as `testParser` is a test's only with both a title and a function.
  if (/[A-Z]/.test(names[0]?.slice(2) ?? '') ? !(hasTitle && body) : !hasTitle && !body) {
    // Playwright's `test.skip(condition)` among the tests of a suite.
    if (/^test\.(skip|fixme)$/.test(dotted)) owner?.hooks.push(tokens);
    return false;
  }

  const name = hasTitle && title.length === 1 ? contentOf(title[0] as Token) : written(title.slice(0, 9), suite.source);
  const scope = newScope(name.slice(0, 200), choice ? [choice] : []);
  for (const { name, at, args, nextArgs } of links.slice(0, 6)) {
    const hasOwnArgs = args && (nextArgs || at !== last.at);
    if (/^(each|for)$/.test(name)) scope.tables.push(args?.[0] ?? []);
    else scope.attributes.push(tokens.slice(links[0]?.at, at + (hasOwnArgs ? 2 : 1)));
  }
  for (const [options, more] of [title, ...rest]) {
    if (options?.text === '{' && !more) scope.attributes.push(...splitAt(options.inner, ',').slice(0, 9));
  }
  if (!isSuite) addTest(suite, scope, tokens[last.at]?.line ?? 1, body ?? rest.at(-1) ?? [], around);
  if (body && (isSuite || /\b(t\.test|it)[.(]/.test(written(body, suite.source))))
    readCalls(suite, body, [...around, scope]);
  return true;
}
