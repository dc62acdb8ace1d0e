// Finds the tests that are functions or methods.
import { chainAt, indexOfText, splitAt, statementsOf } from '../syntax.ts';
import { spell, type Token } from '../tokens.ts';
import { addDefinition, addTest, constantOf, newScope, type Scope, type Suite, type Test } from './suite.ts';

const CONTAINER = /^(class|mod|namespace|impl|record|interface)$/;

export function readDeclarations(suite: Suite, tokens: Token[], around: Scope[]): void {
  const { language } = suite;
  const owner = around.at(-1) ?? newScope('');
  const byName = new Map<string, Test>();
  let attributes: Token[][] = [];

  for (const whole of statementsOf(tokens, language.lineEnds)) {
    const statement = takeAttributes(whole, attributes, owner.attributes);
    if (statement.length === 0) continue;
    // `@slow` may be a name for `pytest.mark.skip(…)`.
    const own = attributes.map(
      (each) => (language.lexicon.indents && each.length === 1 && constantOf(suite, each[0])) || each,
    );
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
