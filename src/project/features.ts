// Which files of a project are task lists.
import path from 'node:path';
import { MAX_BYTES } from '../document/limits.ts';
import type { Workspace } from '../ports.ts';
import type { Feature } from '../records.ts';
import { comparable, mentions, namesFile, pathFrom, pathWithin } from './paths.ts';
import { DOCUMENTS_FOLDER, leavesRepository } from './root.ts';

const LIST_NAME = /\.(md|markdown|mdown|mkd|mdx)(\.txt)?$/i;
const BOX = /^[ \t]*[-*+] \[[ xX]\]/m;

/** A file's name may hold escape codes or line breaks, which must reach neither a terminal nor the agent. */
const inert = (name: string) => name.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '?');

export function nativeFeature(root: string, name: string): Feature {
  return { name, path: path.join(root, DOCUMENTS_FOLDER, `${name}.md`) };
}

/** The documents in our own folder. */
export async function nativeFeatures(workspace: Workspace, root: string): Promise<Feature[]> {
  const folder = path.join(root, DOCUMENTS_FOLDER);
  // Even the names of a person's other files are not a clone's to see. Reading this one gives the cause.
  if (await leavesRepository(workspace, folder)) return [{ name: pathWithin(root, folder) ?? folder, path: folder }];
  return workspace
    .list(folder)
    .filter((file) => /^[^.].*\.md$/i.test(file))
    .sort()
    .map((file) => ({ name: inert(file.slice(0, -'.md'.length)), path: path.join(folder, file) }));
}

/** Those, and the lists inside the root that the `files` setting matches. A file counts once, however it is reached. */
export async function allFeatures(workspace: Workspace, root: string, globs: string[]): Promise<Feature[]> {
  const native = await nativeFeatures(workspace, root);
  const matches = await filesMatching(workspace, root, globs);
  if (matches.length === 0) return native;
  const found = new Map(native.map((feature) => [workspace.realPath(feature.path), feature]));
  const listed = matches.sort().flatMap((file) => {
    const [name, real] = [pathWithin(root, file), workspace.realPath(file)];
    if (!name || !pathWithin(root, real) || found.has(real)) return [];
    found.set(real, { name: inert(name), path: file });
    return [{ name: inert(name), path: file }];
  });
  return [...native, ...listed];
}

export async function filesMatching(workspace: Workspace, root: string, globs: string[]): Promise<string[]> {
  // One that leads out of the root can name no feature, and would have the whole disk searched.
  const inside = globs.filter((glob) => pathWithin(root, path.resolve(root, glob)) !== undefined);
  return inside.length > 0 ? workspace.glob(root, inside) : [];
}

/** Files in our own folder that look like a list and are not read as one, by their paths from the root. */
export function strayLists(workspace: Workspace, root: string): string[] {
  const folder = path.join(root, DOCUMENTS_FOLDER);
  if (pathWithin(root, workspace.realPath(folder)) === undefined) return [];
  const visibleIn = (each: string) => workspace.list(each).filter((name) => !name.startsWith('.'));
  const strays = visibleIn(folder).flatMap((name) => {
    if (/\.md$/i.test(name)) return [];
    const file = path.join(folder, name);
    const content = workspace.read(file, MAX_BYTES);
    const isFolder = content.kind === 'unreadable' && content.problem.kind === 'not_a_file';
    if (isFolder) return visibleIn(file).flatMap((inner) => (LIST_NAME.test(inner) ? path.join(file, inner) : []));
    // An editor's backup of a list is no list of its own.
    const hasBoxes = content.kind === 'text' && BOX.test(content.text) && !/(~|#|\.(bak|orig))$/.test(name);
    return LIST_NAME.test(name) || hasBoxes ? file : [];
  });
  return strays
    .flatMap((file) => pathWithin(root, file) ?? [])
    .map(inert)
    .sort();
}

export function distinctFeatures(features: Feature[]): Feature[] {
  const seen = new Set<string>();
  return features.filter((feature) => !seen.has(feature.path) && seen.add(feature.path));
}

/** By its name or, as people and agents also give it, by its file. */
export function findFeature(features: Feature[], root: string, wanted: string): Feature | undefined {
  const [name, file] = [comparable(wanted), comparable(pathFrom(root, wanted))];
  return (
    features.find((feature) => comparable(feature.name) === name) ??
    features.find((feature) => comparable(`${feature.name}.md`) === name || comparable(feature.path) === file)
  );
}

/** The features whose path a message names, or a file name that only they have. */
export function featuresNamedIn(workspace: Workspace, message: string, features: Feature[], root: string): Feature[] {
  const text = message.normalize().replaceAll('\\ ', ' ').replaceAll('\\', '/');
  const fileNames = features.map((feature) => comparable(path.basename(feature.path)));
  return features.filter((feature) => {
    const fileName = comparable(path.basename(feature.path));
    const isUnique = fileNames.indexOf(fileName) === fileNames.lastIndexOf(fileName);
    const byPath = (file: string) => mentions(text, (pathWithin(root, file) ?? file).normalize());
    const target = workspace.realPath(feature.path);
    const byTarget = byPath(target) && namesFile(text, target.normalize());
    return byPath(feature.path) || byTarget || (isUnique && namesFile(text, feature.path.normalize()));
  });
}
