// A test file as its tests, and the helpers and constants that they use.
import type { Declared, LanguageTable } from '../languages.ts';
import { chainAt, indexOfText, type Link, lambdaOf, splitAt, statementsOf } from '../syntax.ts';
import { contentOf, spell, type Token, tokenise, written } from '../tokens.ts';

export interface Suite {
  path: string;
  source: string;
  language: LanguageTable;
  tests: Test[];
  /** Functions that are no tests, and constants, by name. */
  definitions: Map<string, Definition>;
  /** How many more characters of helpers, hooks and tables its tests may lead us through. */
  budget: number;
}

export interface Definition {
  line: number;
  /** Absent for a constant. */
  parameters?: Token[];
  body: Token[];
  /** The `params` of a pytest fixture, which repeat each test that takes it. */
  table?: Token[];
}

/** The file, a class, a module or a `describe`. */
export interface Scope {
  name: string;
  /** Decorators, annotations, attributes, modifiers and options. */
  attributes: Token[][];
  /** Tables that repeat what is inside. */
  tables: Token[][];
  /** What runs before or after each test inside. */
  hooks: Token[][];
  declared?: Declared;
  /** Kept by `hasChanged`. */
  print?: string;
}

export interface Test extends Scope {
  suite: Suite;
  line: number;
  body: Token[];
  /** From the file inwards. */
  around: Scope[];
  collected: boolean;
  /** Kept by `codeOf`. */
  code?: string[];
}

/** Undefined if the text does not parse. */
export function readSuite(path: string, source: string, language: LanguageTable): Suite | undefined {
  const tokens = tokenise(source, language.lexicon);
  if (!tokens) return undefined;
  const suite: Suite = {
    path,
    source,
    language,
    tests: [],
    definitions: new Map(),
    budget: 100_000 + 20 * source.length,
  };
  (language.isTest ? readDeclarations : readCalls)(suite, tokens, [newScope('')]);
  return suite;
}

/** Many tests may share one large helper or table. The budget keeps the time in proportion to the file. */
export function afford(suite: Suite, characters: number): boolean {
  suite.budget -= characters;
  return suite.budget >= 0;
}

function newScope(name: string, attributes: Token[][] = []): Scope {
  return { name, attributes, tables: [], hooks: [] };
}

function addTest(suite: Suite, scope: Scope, line: number, body: Token[], around: Scope[]): void {
  const fileName = suite.path.slice(suite.path.lastIndexOf('/') + 1);
  const declared = scope.declared ?? { name: scope.name, header: '', attributes: [] };
  const owners = around.flatMap((each) => each.declared ?? []);
  const collected = suite.language.collects(fileName, declared, owners) || /(^|\/)__tests__\//.test(suite.path);
  suite.tests.push(Object.assign(scope, { suite, line, body, around, collected }));
}

/** `function name() {…}`, `def name(): …` or `const name = …`. */
function definitionIn(statement: Token[]): (Definition & { name: string }) | undefined {
  const [first, second] = statement;
  if (/^(function|def|fn)$/.test(first?.text ?? '') && second?.kind === 'word') {
    const parameters = statement.find(({ text }) => text === '(')?.inner ?? [];
    return { name: second.text, line: second.line, parameters, body: statement.at(-1)?.inner ?? [] };
  }
  const equals = indexOfText(statement, '=', ':=');
  const target = statement.slice(0, Math.max(equals, 0));
  const typed = indexOfText(target, ':');
  const name = /^(const|let|var)$/.test(first?.text ?? '') ? target[1] : target.at(typed === -1 ? -1 : typed - 1);
  if (name?.kind !== 'word' || target.at(-2)?.text === '.') return undefined;
  const value = statement.slice(equals + 1);
  return { name: name.text, line: name.line, ...(lambdaOf(value) ?? { body: value }) };
}

/** The function that a statement inside a test defines. */
export function innerFunction(statement: Token[]): (Definition & { name: string }) | undefined {
  const definition = definitionIn(statement);
  return definition?.parameters && definition;
}

function constantOf(suite: Suite, name: Token | undefined): Token[] | undefined {
  const definition = suite.definitions.get(name?.text ?? '');
  return definition?.parameters ? undefined : definition?.body.slice(0, 40);
}

function addDefinition(suite: Suite, statement: Token[]): void {
  const definition = definitionIn(statement);
  if (definition) suite.definitions.set(definition.name, definition);
}

/** A test's body, spelled out. */
export function codeOf(test: Test): string[] {
  test.code ??= spell(test.body);
  return test.code;
}

const CONTAINER = /^(class|mod|namespace|impl|record|interface)$/;

/** Tests that are functions or methods. */
function readDeclarations(suite: Suite, tokens: Token[], around: Scope[]): void {
  const { language } = suite;
  const owner = around.at(-1) ?? newScope('');
  const byName = new Map<string, Test>();
  let attributes: Token[][] = [];

  for (const whole of statementsOf(tokens, language.lineEnds)) {
    const statement = takeAttributes(whole, attributes, owner.attributes);
    if (statement.length === 0) continue;
    // `@slow` may be a name for `pytest.mark.skip(…)`.
    const own = attributes.map((each) => (each.length === 1 && constantOf(suite, each[0])) || each);
    attributes = [];
    const arrow = indexOfText(statement, '=>');
    const block = statement.at(-1)?.text === '{' ? statement.at(-1)?.inner : undefined;
    const header = statement.slice(0, arrow === -1 ? -1 : arrow);
    const body = arrow === -1 ? block : statement.slice(arrow + 1);
    const keyword = header.findIndex(({ text }) => CONTAINER.test(text));
    const call = header.findIndex(
      ({ text }, at) => text === '(' && !/^(func|pub)$/.test(header[at - 1]?.text ?? 'func'),
    );
    const name =
      keyword === -1 ? functionName(header, call === -1 && arrow !== -1 ? arrow : call) : header[keyword + 1];

    if (/^(pytestmark|__test__|pytest)$/.test(statement[0]?.text ?? '')) {
      owner.attributes.push(statement);
      if (statement[0]?.text === '__test__') owner.declared?.attributes.push(spell(statement).join(' '));
    } else if (!body || indexOfText(header, '=', ':=') !== -1) {
      addDefinition(suite, statement);
    } else if (!name) {
      // A macro such as `proptest! { … }`, or an `if` around tests.
      readDeclarations(suite, body, around);
    } else {
      const texts = own.map((attribute) => spell(attribute).join(' '));
      const declared = { name: name.text, header: spell(header).join(' '), attributes: texts };
      const scope = { ...newScope(name.text, own), declared };
      if (keyword !== -1) readDeclarations(suite, body, [...around, scope]);
      else if (language.isTest?.(declared)) {
        // In Python, a second function of one name replaces the first.
        const shadowed = language.lexicon.indents && byName.get(name.text);
        if (shadowed) shadowed.collected = false;
        scope.tables = (header[call]?.inner ?? [])
          .map(({ text }) => suite.definitions.get(text)?.table ?? [])
          .filter((table) => table.length > 0);
        addTest(suite, scope, name.line, body, around);
        byName.set(name.text, suite.tests.at(-1) as Test);
      } else {
        if ([name.text, ...texts].some((text) => language.hook?.test(text))) owner.hooks.push(body);
        const table = own
          .flatMap((each) => splitAt(each.at(-1)?.inner ?? [], ','))
          .find(([key]) => key?.text === 'params')
          ?.slice(2);
        suite.definitions.set(name.text, { line: name.line, parameters: header[call]?.inner ?? [], body, table });
      }
    }
  }
}

/** The word before a function's parameters, and before its type parameters if it has any. */
function functionName(header: Token[], call: number): Token | undefined {
  if (call === -1 || /^(if|with|for|try)$/.test(header[0]?.text ?? '')) return undefined;
  const before = header.slice(0, call);
  const generic = before.at(-1)?.text === '>' ? before.findLastIndex(({ text }) => text === '<') : call;
  return before.slice(0, generic).findLast(({ kind }) => kind === 'word');
}

/** Moves a statement's leading `@a(b)`, `#[a]` and `[A, B]` into `own`, and Rust's `#![a]` into `outer`. */
function takeAttributes(statement: Token[], own: Token[][], outer: Token[][]): Token[] {
  let at = 0;
  for (let token = statement[at]; token; token = statement[at]) {
    if (token.text === '@') {
      const { end } = chainAt(statement, at + 1);
      own.push(statement.slice(at + 1, end));
      at = end;
    } else if (token.text === '[') {
      for (const attribute of splitAt(token.inner, ','))
        (statement[at - 1]?.text === '!' ? outer : own).push(attribute);
      at++;
    } else if (token.text === '#' || token.text === '!') at++;
    else break;
  }
  return statement.slice(at);
}

const TEST_CALL = /^([xf]?it|x?test|x?specify|(Deno|t|QUnit)\.test|(it|test)[A-Z]\w*|\w+(It|Test))\b/;
const SUITE_CALL = /^([xf]?describe\w*|x?context|suite|test\.describe|\w+Describe)\b/;
const HOOK_CALL = /^(test\.)?(before|after)(Each|All)?$/;
const NO_TEST = /\.(step|use|extend|configure|setTimeout|slow|info)$/;
const OPENS_CALL =
  /^([xf]?(it|describe)|x?(test|specify|context)|suite$|t$|Deno|QUnit|before|after)|(It|Test|Describe)$/;

/** Tests that are calls, at any depth. */
function readCalls(suite: Suite, tokens: Token[], outer: Scope[]): void {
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
