// The rows of a test's tables, wherever they are written.
import { splitAt, statementsOf } from '../syntax.ts';
import { contentOf, sizeOf, spell, type Token, written } from '../tokens.ts';
import type { Bindings } from './locals.ts';
import { afford, type Scope, type Suite } from './suite.ts';

export interface Table {
  /** Absent if they are out of sight. */
  rows?: Row[];
  /** The expression, if it takes only some of them. */
  filter?: string;
}

export interface Row {
  /** Spelled out. */
  cells: string[];
  text: string;
  line: number;
}

const MAX_REFERENCES = 3;
/** Calls that go over the list that they are given. */
const WRAPS_LIST = /^(entries|values|keys|enumerate|sorted)$/;
/** Calls whose arguments are a list. */
const LIST_CALL = /^(of|asList|listOf|ofEntries|data)$/;

/** The tables that a test, a suite or a loop around it holds or names. */
export function tablesOfAttributes(scope: Scope, suite: Suite): Table[] {
  const tables = scope.tables.map((table) => tableOf(table, suite));
  const rows: Row[] = [];
  for (const attribute of scope.attributes) {
    const text = spell(attribute).join(' ');
    const args = attribute.at(-1)?.inner ?? [];
    if (suite.language.row?.test(text)) rows.push(rowOf(args, suite));
    else if (suite.language.table?.test(text)) {
      // pytest gives the names of the columns first, and JUnit's source may be the method of the test's own name.
      const source = /\bparametrize\b/.test(text) ? splitAt(args, ',')[1] : args;
      tables.push(tableOf(source?.length ? source : (suite.definitions.get(scope.name)?.body ?? []), suite));
    }
  }
  return rows.length > 0 ? [...tables, { rows }] : tables;
}

/** The list that an expression is, or names. */
export function tableOf(tokens: Token[], suite: Suite, bindings?: Bindings): Table {
  const isSlice = (token: Token, at: number) =>
    at > 0 && token.text === '[' && token.inner.some(({ text }) => text === ':' || text === '..');
  const cut = tokens.findIndex(
    (token, at) => /^(filter|slice|take|skip|Where|Take|Skip|limit)$/.test(token.text) || isSlice(token, at),
  );
  if (cut > 0)
    return { rows: listedRows(tokens.slice(0, cut), suite, bindings), filter: written(tokens, suite.source) };
  return { rows: listedRows(tokens, suite, bindings) };
}

function listedRows(tokens: Token[], suite: Suite, bindings?: Bindings, depth = 0): Row[] | undefined {
  if (tokens.some(({ text }) => text === 'yield')) {
    return statementsOf(tokens, suite.language.lineEnds).map((statement) => rowOf(statement, suite));
  }
  const lines = tokens.find(({ kind, text }) => kind === 'string' && text.includes('\n'));
  if (lines) return rowsOfText(lines);

  if (tokens.length === 1 && tokens[0]?.text === '[' && tokens[0].inner.length === 0) return [];
  const wrapper = tokens.findIndex(({ text }, at) => WRAPS_LIST.test(text) && tokens[at + 1]?.inner[0] !== undefined);
  if (wrapper !== -1) return listedRows(tokens[wrapper + 1]?.inner ?? [], suite, bindings, depth);

  const list = tokens.find((_, at) => isList(tokens, at));
  if (list) {
    const items = splitAt(list.inner, ',');
    const isComputed = items.some(
      (item) => /^(\.\.\.|\*)$/.test(item[0]?.text ?? '') || item.some(({ text }) => text === 'for'),
    );
    return isComputed ? undefined : items.map((item) => rowOf(item, suite));
  }
  for (const text of depth < MAX_REFERENCES ? spell(tokens.slice(0, 9)).slice(0, 20) : []) {
    const name = text.replace(/^"/, '');
    const value = bindings?.get(name)?.tokens ?? suite.definitions.get(name)?.body;
    if (value) return afford(suite, sizeOf(value)) ? listedRows(value, suite, bindings, depth + 1) : undefined;
  }
  return undefined;
}

/** Not the arguments of a call, an index, or the type in Go's `[]struct{…}{…}` and `map[K]V{…}`. */
function isList(tokens: Token[], at: number): boolean {
  const [previous, { text, inner } = { text: '', inner: [] }, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (inner.length === 0 || previous?.text === 'struct') return false;
  if (text === '(') return !previous || LIST_CALL.test(previous.text);
  if (text !== '[') return true;
  const isIndex = previous !== undefined && previous.kind !== 'mark' && previous.end === tokens[at]?.start;
  return !isIndex && (next?.kind !== 'word' || /^(as|satisfies)$/.test(next.text));
}

export function rowOf(tokens: Token[], suite: Suite): Row {
  return { cells: spell(tokens), text: written(tokens, suite.source), line: tokens[0]?.line ?? 1 };
}

/** A table that is written as the lines of one string. */
function rowsOfText(table: Token): Row[] {
  return contentOf(table)
    .split('\n')
    .flatMap((whole, at) => {
      const text = whole.trim();
      return text ? [{ text, cells: [`"${text.replace(/\$\{|\}/g, '')}`], line: table.line + at }] : [];
    });
}

export function allRows({ tables }: { tables: Table[] }): Row[] {
  return tables.flatMap(({ rows }) => rows ?? []);
}

/** The strings, numbers and constants among spelled tokens. */
export function valuesAmong(texts: readonly string[]): string[] {
  const isConstantName = (text: string, at: number) =>
    /^(?!(True|False|None)$)[A-Z]/.test(text) && !/^[.:]/.test(texts[at + 1] ?? '');
  return texts.filter((text, at) => /^["\d]/.test(text) || isConstantName(text, at));
}

/** A row's values without its first text, which is often a title and has no place in an assertion. */
export function dataOfRow({ cells }: Row): string[] {
  const values = valuesAmong(cells);
  return values.length > 1 && values[0]?.startsWith('"') ? values.slice(1) : values;
}

/** What else a cell may stand for: a key for its text, and a line of CSV for its fields. */
export function readingsOf(text: string): string[] {
  if (/^[a-z]/i.test(text)) return [`"${text}`];
  if (!text.startsWith('"') || text.length > 500) return [];
  return text
    .slice(1)
    .split(/[,|]/)
    .flatMap((cell) => {
      const content = contentOf({ text: cell.trim() });
      return [`"${content}`, content, String(Math.abs(Number(content)))];
    });
}
