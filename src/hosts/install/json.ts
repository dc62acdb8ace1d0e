import { isDeepStrictEqual } from 'node:util';
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import * as z from 'zod/mini';
import type { Language } from '../../common/language.ts';
import {
  type EmptyEntries,
  type FileEdit,
  naming,
  readText,
  takeEmptyEntry,
  Unusable,
  WHOLE_FILE,
} from './file-edit.ts';
import { append, cut, parseJson, replaceNode, replaceValue, sourceOf } from './json-splice.ts';

/** One setting of ours: the value at `path` or, with `listed`, one item of the list there. */
export interface Entry {
  path: string[];
  listed?: true;
  value: unknown;
  /** Recognises it as any version or copy of odd wrote it. By default, only `value` itself. */
  ours?: (found: unknown) => boolean;
  /** Where it stands within an item of ours that someone has added to. */
  amongOthers?: Entry;
  /** Installing takes it out too. */
  unwanted?: boolean;
}

const NEW_FILE = '{}\n';

/** Our entries in a JSON file, which may have comments. Every other byte is kept. */
export function jsonEdit(file: string, entries: Entry[]): FileEdit {
  return {
    file,
    blank: NEW_FILE,
    add(before, empties) {
      if (before !== undefined && /^\s*(\{\s*\}\s*)?$/.test(before)) empties.set(WHOLE_FILE, before);
      return entries.reduce(
        (text, entry) => (entry.unwanted ? without : withEntry)(text, entry, empties),
        before?.trim() ? before : NEW_FILE,
      );
    },
    remove(before, empties) {
      if (!before.trim()) return before;
      const after = entries.reduceRight((text, entry) => without(text, entry, empties), before);
      return after !== before && /^\s*\{\s*\}\s*$/.test(after) ? '' : after;
    },
  };
}

/** A host's settings as a value; undefined if there are none. Throws, naming the file, if they do not parse. */
export function readJson(file: string, language: Language): unknown {
  return naming(file, language, () => {
    const text = readText(file);
    return text?.trim() ? getNodeValue(parseJson(text)) : undefined;
  });
}

function withEntry(text: string, entry: Entry, empties: EmptyEntries): string {
  const root = parseJson(text);
  const own = findOwn(root, entry);
  if (own) return same(getNodeValue(own.node), own.value) ? text : replaceValue(text, own.node, own.value);

  const { node, found, missing } = deepest(root, entry.path);
  const [key, ...inner] = missing;
  if (key === undefined && !entry.listed) throw new Unusable({ kind: 'taken', key: found.join('.') });
  if (node.type !== (key === undefined ? 'array' : 'object')) {
    throw new Unusable({ kind: 'shape', key: found.join('.') || '$' });
  }
  if (text !== NEW_FILE && isBlank(text, node)) empties.set(JSON.stringify(found), sourceOf(text, node));
  if (key === undefined) return append(text, node, entry.value);
  const nested = inner.reduceRight((value, name) => ({ [name]: value }), entry.listed ? [entry.value] : entry.value);
  return append(text, node, nested, key);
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
  const { path, listed, value, amongOthers, ours = (found) => same(found, value) } = entry;
  const place = findNodeAtLocation(root, path);
  const candidates = (listed ? place?.type === 'array' && place.children : place && [place]) || [];
  const node = candidates.find((candidate) => ours(getNodeValue(candidate)));
  if (node) return { node, value };
  return amongOthers && candidates.map((candidate) => findOwn(candidate, amongOthers)).find(Boolean);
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
  return sourceOf(text, container).slice(1, -1).trim() === '';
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
