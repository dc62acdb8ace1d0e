// TOML with positions, for changing one value and no other byte.
import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';

/** One part of a dotted key, with the line on which it was written. */
export interface KeyPart {
  name: string;
  line: number;
}

/** A value under its whole key, however it was spelt: in a table, with dots or inline. */
export interface Entry {
  key: KeyPart[];
  value: unknown;
  line: number;
  range: AST.Range;
}

export interface Table {
  key: KeyPart[];
  node: AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;
}

export type Toml = { ok: true; entries: Entry[]; tables: Table[] } | { ok: false; line: number };

/** Reads TOML into a flat list. Ranges are offsets into `text`, which may start with a BOM. */
export function readToml(text: string): Toml {
  const entries: Entry[] = [];
  const tables: Table[] = [];

  function readTable(node: Table['node'], key: KeyPart[]): void {
    tables.push({ key, node });
    for (const item of node.body) {
      const inner = key.concat(keyParts(item));
      if (item.type === 'TOMLTable') readTable(item, inner);
      else if (item.value.type === 'TOMLInlineTable') readTable(item.value, inner);
      else
        entries.push({ key: inner, value: plainValue(item.value), line: item.loc.start.line, range: item.value.range });
    }
  }

  try {
    readTable(parseTOML(text.replace(/^\ufeff/, ' ')).body[0], []);
    return { ok: true, entries, tables };
  } catch (error) {
    if (error instanceof ParseError) return { ok: false, line: error.lineNumber };
    if (error instanceof RangeError) return { ok: false, line: 1 };
    throw error;
  }
}

export function namesOf(key: readonly KeyPart[]): string[] {
  return key.map(({ name }) => name);
}

function keyParts(item: AST.TOMLTable | AST.TOMLKeyValue): KeyPart[] {
  const names = item.type === 'TOMLTable' ? item.resolvedKey.map(String) : item.key.keys.map(nameOf);
  return names.map((name) => ({ name, line: item.loc.start.line }));
}

function nameOf(part: AST.TOMLBare | AST.TOMLQuoted): string {
  return part.type === 'TOMLBare' ? part.name : part.value;
}

// The parser's own getStaticTOMLValue would let a `__proto__` key in a cloned repository write to Object.prototype.
function plainValue(node: AST.TOMLContentNode): unknown {
  if (node.type === 'TOMLValue') return node.value;
  if (node.type === 'TOMLArray') return node.elements.map(plainValue);
  return Object.fromEntries(node.body.map((pair) => [namesOf(keyParts(pair)).join('.'), plainValue(pair.value)]));
}
