// The rows of a test's tables, wherever they are written.
import type { Bindings } from './locals.ts';
import type { Suite, Test } from './suite.ts';
import { splitAt, statementsOf } from './syntax.ts';
import { contentOf, spell, type Token, written } from './tokens.ts';

export interface Row {
  /** Spelled out. */
  cells: string[];
  text: string;
}

const MAX_REFERENCES = 3;

/** The tables that a test's attributes hold or name, and those of the suites and loops around it. */
export function rowsOfAttributes(test: Test): (Row[] | undefined)[] {
  const { suite } = test;
  const tables: (Row[] | undefined)[] = [];
  for (const scope of [...test.around, test]) {
    const rows: Row[] = [];
    for (const table of scope.tables) tables.push(rowsOf(table, suite));
    for (const attribute of scope.attributes) {
      const text = spell(attribute).join(' ');
      const args = attribute.at(-1)?.inner ?? [];
      if (suite.language.row?.test(text)) rows.push(rowOf(args, suite));
      else if (suite.language.table?.test(text)) {
        // pytest gives the names of the columns first, and JUnit's source may be the method of the test's own name.
        const source = /\bparametrize\b/.test(text) ? splitAt(args, ',')[1] : args;
        tables.push(
          source?.length ? rowsOf(source, suite) : rowsOf(suite.definitions.get(test.name)?.body ?? [], suite),
        );
      }
    }
    if (rows.length > 0) tables.push(rows);
  }
  return tables;
}

/** The rows of the list that an expression is, or names. */
export function rowsOf(tokens: Token[], suite: Suite, bindings?: Bindings, depth = 0): Row[] | undefined {
  const [first] = tokens;
  const yields = tokens.some(({ text }) => text === 'yield');
  if (yields) return statementsOf(tokens, suite.language.lineEnds).map((statement) => rowOf(statement, suite));
  const text = tokens.find((token) => token.kind === 'string' && token.text.includes('\n'));
  if (text) return linesOf(text);

  for (const [at, token] of tokens.entries()) {
    if (token.kind !== 'group' || tokens[at - 1]?.text === 'struct') continue;
    const isCall =
      token.text === '(' && at > 0 && !/^(of|asList|listOf|ofEntries|from)$/.test(tokens[at - 1]?.text ?? '');
    const items = isCall ? [] : splitAt(token.inner, ',');
    // `[]T{…}` and `map[K]V{…}` open with their types.
    const isType =
      token.text === '[' && tokens[at + 1]?.kind === 'word' && !/^(as|satisfies)$/.test(tokens[at + 1]?.text ?? '');
    if (items.length > 0 && !isType)
      return items.some(([item]) => /^(\.\.\.|\*)$/.test(item?.text ?? ''))
        ? undefined
        : items.map((item) => rowOf(item, suite));
  }
  if (depth === MAX_REFERENCES || !first) return undefined;
  for (const text of spell(tokens.slice(0, 9)).slice(0, 20)) {
    const name = text.replace(/^"/, '');
    const value = bindings?.get(name)?.tokens ?? suite.definitions.get(name)?.body;
    if (value) return rowsOf(value, suite, bindings, depth + 1);
  }
  return undefined;
}

function rowOf(tokens: Token[], suite: Suite): Row {
  return { cells: spell(tokens), text: written(tokens, suite.source) };
}

/** A table that is written as the lines of one string. */
function linesOf(table: Token): Row[] {
  const lines = contentOf(table)
    .split('\n')
    .map((line) => line.trim());
  return lines.filter(Boolean).map((text) => ({ text, cells: [`"${text.replace(/\$\{|\}/g, '')}`] }));
}
