import { isDeepStrictEqual } from 'node:util';
import { findNodeAtLocation, getNodePath, getNodeValue, type JSONPath, type Node } from 'jsonc-parser';
import * as z from 'zod/mini';
import type { Language } from '../../common/language.ts';
import {
  Default,
  type EmptyEntries,
  type FileEdit,
  naming,
  readText,
  takeEmptyEntry,
  Unusable,
  WHOLE_FILE,
} from './file-edit.ts';
import { append, cut, type Dialect, jsonTextOf, parseJson, replaceNode, replaceValue } from './json-splice.ts';

/** One setting of ours: the value at `path` or, with `listed`, one item of the list there. */
export interface Entry {
  path: string[];
  listed?: true;
  value: unknown;
  /** Recognises it as any version or copy of odd wrote it. By default, only `value` itself. */
  ours?: (found: unknown) => boolean;
  /** Where it stands within an item of ours that someone has added to. */
  amongOthers?: Entry;
  /** Recognises the user's own setting that runs ours in turn. It does for ours, and is never taken out. */
  wrapsOurs?: (found: unknown) => boolean;
  /** With settings of the user's in it, it is worth keeping where it is: see `FileEdit.retire`. */
  isTunable?: true;
}

const NEW_FILE = '{}\n';

/** Our entries in a JSON file. Every other byte is kept, and so is what the user has added to an entry. */
export function jsonEdit(file: string, entries: Entry[], dialect: Dialect = 'jsonc'): FileEdit {
  const clearing = (step: typeof without) => (before: string, empties: EmptyEntries) => {
    if (!before.trim()) return before;
    const after = entries.reduceRight((text, entry) => step(text, entry, empties), before);
    return after !== before && /^\s*\{\s*\}\s*$/.test(after) ? '' : after;
  };
  return {
    file,
    blank: NEW_FILE,
    add(before, empties) {
      const start = before?.trim() ? before : NEW_FILE;
      parseJson(start, dialect);
      if (before !== undefined && /^\s*(\{\s*\}\s*)?$/.test(before)) empties.set(WHOLE_FILE, before);
      return entries.reduce((text, entry) => withEntry(text, entry, empties), start);
    },
    remove: clearing(without),
    retire: clearing((text, entry, empties) => (isTuned(text, entry) ? withEntry : without)(text, entry, empties)),
  };
}

/** A host's settings as a value; undefined if there are none. Throws, naming the file, if they do not parse. */
export function readJson(file: string, language: Language, dialect: Dialect = 'jsonc'): unknown {
  return naming(file, language, () => {
    const text = readText(file);
    return text?.trim() ? getNodeValue(parseJson(text, dialect)) : undefined;
  });
}

function withEntry(text: string, entry: Entry, empties: EmptyEntries): string {
  const root = parseJson(text);
  const own = findOwn(root, entry);
  if (own) return merged(text, getNodePath(own.node), own.value);
  if (candidatesFor(root, entry).some((node) => entry.wrapsOurs?.(getNodeValue(node)))) return text;

  const { node, found, missing } = deepest(root, entry.path);
  const [key, ...inner] = missing;
  if (key === undefined && !entry.listed) throw new Unusable({ kind: 'taken', key: found.join('.') });
  if (node.type !== (key === undefined ? 'array' : 'object')) {
    throw new Unusable({ kind: 'shape', key: found.join('.') || '$' });
  }
  if (text !== NEW_FILE && isBlank(text, node)) empties.set(JSON.stringify(found), jsonTextOf(text, node));
  if (key === undefined) return append(text, node, entry.value);
  const nested = inner.reduceRight((value, name) => ({ [name]: value }), entry.listed ? [entry.value] : entry.value);
  return append(text, node, nested, key);
}

/** Sets each key that `value` has, at any depth, and no other. One whose value is undefined is taken out. */
function merged(text: string, path: JSONPath, value: unknown): string {
  const root = parseJson(text);
  const node = findNodeAtLocation(root, path);
  if (value === undefined) return node ? cut(text, memberOf(node)) : text;
  if (!node) return append(text, findNodeAtLocation(root, path.slice(0, -1)) ?? root, value, String(path.at(-1)));
  if (value instanceof Default) return text;
  const parts = partsOf(value, node);
  if (parts) return parts.reduce((each, [key, part]) => merged(each, [...path, key], part), text);
  return same(getNodeValue(node), value) ? text : replaceValue(text, node, value);
}

/** An object's keys, or the one item of a list of one: what can be set singly in that node. */
function partsOf(value: unknown, node: Node): [string | number, unknown][] | undefined {
  if (Array.isArray(value))
    return value.length === 1 && node.type === 'array' && node.children?.length === 1 ? [[0, value[0]]] : undefined;
  return value && typeof value === 'object' && node.type === 'object' ? Object.entries(value) : undefined;
}

function isTuned(text: string, entry: Entry): boolean {
  const hasMore = (found: unknown, ours: unknown): boolean =>
    Object.entries(z.record(z.string(), z.unknown()).safeParse(found).data ?? {}).some(
      ([key, part]) => at(ours, [key]) === undefined || hasMore(part, at(ours, [key])),
    );
  const own = entry.isTunable && findOwn(parseJson(text), entry);
  return own ? hasMore(getNodeValue(own.node), own.value) : false;
}

function without(text: string, entry: Entry, empties: EmptyEntries): string {
  const own = findOwn(parseJson(text), entry)?.node;
  if (!own) return text;
  const parent = entry.listed ? entry.path : entry.path.slice(0, -1);
  return without(pruned(cut(text, memberOf(own)), parent, empties), entry, empties);
}

/** Takes out the containers along `path` that held nothing but what was just cut. */
function pruned(text: string, path: string[], empties: EmptyEntries): string {
  const node = findNodeAtLocation(parseJson(text), path);
  if (!node || !isBlank(text, node)) return text;
  const asFound = takeEmptyEntry(empties, JSON.stringify(path));
  if (asFound) return replaceNode(text, node, asFound);
  return node.parent ? pruned(cut(text, memberOf(node)), path.slice(0, -1), empties) : text;
}

/** Our node, and the value that it should have. */
function findOwn(root: Node, entry: Entry): { node: Node; value: unknown } | undefined {
  const { value, amongOthers, ours = (found) => same(found, value) } = entry;
  const candidates = candidatesFor(root, entry);
  const node = candidates.find((candidate) => ours(getNodeValue(candidate)));
  if (node) return { node, value };
  return amongOthers && candidates.map((candidate) => findOwn(candidate, amongOthers)).find(Boolean);
}

function candidatesFor(root: Node, { path, listed }: Entry): Node[] {
  const place = findNodeAtLocation(root, path);
  return (listed ? place?.type === 'array' && place.children : place && [place]) || [];
}

function deepest(root: Node, path: string[], depth = path.length): { node: Node; found: string[]; missing: string[] } {
  const found = path.slice(0, depth);
  const node = findNodeAtLocation(root, found);
  return node ? { node, found, missing: path.slice(depth) } : deepest(root, path, depth - 1);
}

function memberOf(value: Node): Node {
  return value.parent?.type === 'property' ? value.parent : value;
}

function isBlank(text: string, container: Node): boolean {
  return jsonTextOf(text, container).slice(1, -1).trim() === '';
}

function same(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)));
}

export function at(value: unknown, path: string[]): unknown {
  return path.reduce((inner, key) => z.looseObject({}).safeParse(inner).data?.[key], value);
}

export function listAt(value: unknown, path: string[]): unknown[] {
  const list = at(value, path);
  return Array.isArray(list) ? list : [];
}
