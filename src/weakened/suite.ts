// A test file as its tests, and the helpers and constants that they use.
import type { Declared, LanguageTable } from './languages.ts';
import { chainAt, indexOfText, type Link, lambdaOf, splitAt, statementsOf } from './syntax.ts';
import { contentOf, spell, type Token, tokenise } from './tokens.ts';

export interface Suite {
  path: string;
  source: string;
  language: LanguageTable;
  tests: Test[];
  /** Functions that are no tests, and constants, by name. */
  definitions: Map<string, Definition>;
}

export interface Definition {
  line: number;
  /** Absent for a constant. */
  parameters?: Token[];
  body: Token[];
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
}

export interface Test extends Scope {
  suite: Suite;
  line: number;
  body: Token[];
  /** From the file inwards. */
  around: Scope[];
  collected: boolean;
}

/** Undefined if the text does not parse. */
export function readSuite(path: string, source: string, language: LanguageTable): Suite | undefined {
  const tokens = tokenise(source, language.lexicon);
  if (!tokens) return undefined;
  const suite: Suite = { path, source, language, tests: [], definitions: new Map() };
  (language.isTest ? readDeclarations : readCalls)(suite, tokens, [newScope('')]);
  return suite;
}

function newScope(name: string, attributes: Token[][] = []): Scope {
  return { name, attributes, tables: [], hooks: [] };
}

function addTest(suite: Suite, scope: Scope, line: number, body: Token[], around: Scope[]): void {
  const fileName = suite.path.slice(suite.path.lastIndexOf('/') + 1);
  const declared = scope.declared ?? { name: scope.name, header: '', attributes: [] };
  const owners = around.flatMap((each) => each.declared ?? []);
  const collected = suite.language.collects(fileName, declared, owners) || /(^|\/)__tests__\//.test(suite.path);
  suite.tests.push({ ...scope, suite, line, body, around, collected });
}

/** `const name = …`, as a helper if its value is a function. */
function addDefinition(suite: Suite, statement: Token[]): void {
  const equals = indexOfText(statement, '=', ':=');
  const target = statement.slice(0, Math.max(equals, 0));
  const typed = indexOfText(target, ':');
  const isKeyworded = /^(const|let|var)$/.test(target[0]?.text ?? '');
  const name = isKeyworded ? target[1] : target.at(typed === -1 ? -1 : typed - 1);
  const value = statement.slice(equals + 1);
  if (name?.kind === 'word')
    suite.definitions.set(name.text, { line: name.line, ...(lambdaOf(value) ?? { body: value }) });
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
    const own = attributes;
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
        addTest(suite, scope, name.line, body, around);
        byName.set(name.text, suite.tests.at(-1) as Test);
      } else {
        if ([name.text, ...texts].some((text) => language.hook?.test(text))) owner.hooks.push(body);
        suite.definitions.set(name.text, { line: name.line, parameters: header[call]?.inner ?? [], body });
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

const TEST_CALL = /^([xf]?it|x?test|x?specify|Deno\.test|t\.test|QUnit\.test)\b/;
const SUITE_CALL = /^([xf]?describe|x?context|suite|test\.describe)\b/;
const HOOK_CALL = /^(test\.)?(before|after)(Each|All)?$/;
const NO_TEST = /\.(step|use|extend|configure|setTimeout|slow|info)$/;

/** Tests that are calls, at any depth. */
function readCalls(suite: Suite, tokens: Token[], around: Scope[]): void {
  for (const statement of statementsOf(tokens, true)) {
    const keyword = statement.findIndex(({ text }) => !/^(export|async|default)$/.test(text));
    const [first, name, ...rest] = statement.slice(keyword);
    const declared = first?.text === 'function' && name ? lambdaOf([first, ...rest]) : undefined;
    if (declared && name) suite.definitions.set(name.text, { line: name.line, ...declared });
    else if (/^(const|let|var)$/.test(first?.text ?? '')) addDefinition(suite, statement.slice(keyword));
    findCalls(suite, statement, enclosing(statement, around));
  }
}

/** A loop around tests is their table, and an `if` around them is a skip. */
function enclosing(statement: Token[], around: Scope[]): Scope[] {
  const [first, head] = statement;
  const loop = indexOfText(statement, 'forEach');
  if (first?.text === 'if' && head) return [...around, newScope('', [[first, head]])];
  if (first?.text === 'for' && head)
    return [...around, { ...newScope(''), tables: [head.inner.slice(indexOfText(head.inner, 'of', 'in') + 1)] }];
  return loop > 0 ? [...around, { ...newScope(''), tables: [statement.slice(0, loop - 1)] }] : around;
}

function findCalls(suite: Suite, tokens: Token[], around: Scope[]): void {
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.text === '{') readCalls(suite, token.inner, around);
    else if (token.kind === 'group') findCalls(suite, token.inner, around);
    else if (token.kind === 'word' && tokens[at - 1]?.text !== '.' && OPENS_CALL.test(token.text)) {
      const { links, end } = chainAt(tokens, at);
      if (readCall(suite, tokens, links, around)) at = end - 1;
    }
  }
}

const OPENS_CALL = /^([xf]?(it|describe)|x?(test|specify|context)|suite|t|Deno|QUnit|(before|after)(Each|All)?)$/;

/** Whether the chain was a test, a suite or a hook. */
function readCall(suite: Suite, tokens: Token[], links: Link[], around: Scope[]): boolean {
  const dotted = links.map(({ name }) => name).join('.');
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
  if (!hasTitle && !body) {
    // Playwright's `test.skip(condition)` among the tests of a suite.
    if (/^test\.(skip|fixme)$/.test(dotted)) owner?.hooks.push(tokens);
    return false;
  }

  const scope = newScope(
    hasTitle && title.length === 1 ? contentOf(title[0] as Token) : spell(title.slice(0, 9)).join(''),
  );
  for (const { name, at, args, nextArgs } of links) {
    const hasOwnArgs = args && (nextArgs || at !== last.at);
    if (/^(each|for)$/.test(name)) scope.tables.push(args?.[0] ?? []);
    else scope.attributes.push(tokens.slice(at, at + (hasOwnArgs ? 2 : 1)));
  }
  for (const [options, more] of [title, ...rest]) {
    if (options?.text === '{' && !more) scope.attributes.push(...splitAt(options.inner, ',').slice(0, 9));
  }
  if (isSuite) readCalls(suite, body ?? [], [...around, scope]);
  else {
    addTest(suite, scope, tokens[last.at]?.line ?? 1, body ?? rest.at(-1) ?? [], around);
    // Only a body that names its context's `test` or an `it` can hold subtests.
    const text = body && suite.source.slice(body[0]?.start, body.at(-1)?.end ?? 0);
    if (body && /\b(t\.test|it)[.(]/.test(text ?? '')) readCalls(suite, body, [...around, scope]);
  }
  return true;
}
