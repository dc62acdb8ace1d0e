// A test file as its tests, and the helpers and constants that they use.
import type { Declared, LanguageTable } from '../languages.ts';
import { indexOfText, lambdaOf } from '../syntax.ts';
import { spell, type Token } from '../tokens.ts';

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

/** Many tests may share one large helper or table. The budget keeps the time in proportion to the file. */
export function afford(suite: Suite, characters: number): boolean {
  suite.budget -= characters;
  return suite.budget >= 0;
}

export function newScope(name: string, attributes: Token[][] = []): Scope {
  return { name, attributes, tables: [], hooks: [] };
}

export function addTest(suite: Suite, scope: Scope, line: number, body: Token[], around: Scope[]): void {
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

export function constantOf(suite: Suite, name: Token | undefined): Token[] | undefined {
  const definition = suite.definitions.get(name?.text ?? '');
  return definition?.parameters ? undefined : definition?.body.slice(0, 40);
}

export function addDefinition(suite: Suite, statement: Token[]): void {
  const definition = definitionIn(statement);
  if (definition) suite.definitions.set(definition.name, definition);
}

/** A test's body, spelled out. */
export function codeOf(test: Test): string[] {
  test.code ??= spell(test.body);
  return test.code;
}
