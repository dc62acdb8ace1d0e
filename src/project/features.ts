import fs from 'node:fs';
import path from 'node:path';
import { unlessMissing } from '../common/errors.ts';
import type { Feature } from '../records.ts';
import { mentions, namesFile, pathWithin, realPath } from './paths.ts';
import { DOCUMENTS_FOLDER } from './root.ts';

export function nativeFeature(root: string, name: string): Feature {
  return { name, path: path.join(root, DOCUMENTS_FOLDER, `${name}.md`) };
}

/** The documents in our own folder. */
export function nativeFeatures(root: string): Feature[] {
  const folder = path.join(root, DOCUMENTS_FOLDER);
  return (unlessMissing(() => fs.readdirSync(folder)) ?? [])
    .filter((file) => /^[^.].*\.md$/i.test(file))
    .sort()
    .map((file) => ({ name: file.slice(0, -'.md'.length), path: path.join(folder, file) }));
}

/** Those, and the lists inside the root that the `files` setting matches. A file counts once, however it is reached. */
export async function allFeatures(root: string, globs: string[]): Promise<Feature[]> {
  const native = nativeFeatures(root);
  const matches = await filesMatching(root, globs);
  if (matches.length === 0) return native;
  const found = new Map(native.map((feature) => [realPath(feature.path), feature]));
  const listed = matches.sort().flatMap((file) => {
    const [name, real] = [pathWithin(root, file), realPath(file)];
    if (!name || !pathWithin(root, real) || found.has(real)) return [];
    found.set(real, { name, path: file });
    return [{ name, path: file }];
  });
  return [...native, ...listed];
}

export async function filesMatching(root: string, globs: string[]): Promise<string[]> {
  // One that leads out of the root can name no feature, and would have the whole disk searched.
  const inside = globs.filter((glob) => pathWithin(root, path.resolve(root, glob)) !== undefined);
  if (inside.length === 0) return [];
  const { globSync } = await import('tinyglobby');
  return globSync(inside, { cwd: root, absolute: true, expandDirectories: false, ignore: ['**/node_modules'] });
}

export function distinct(features: Feature[]): Feature[] {
  const seen = new Set<string>();
  return features.filter((feature) => !seen.has(feature.path) && seen.add(feature.path));
}

/** By its name or, as people and agents also give it, by its file. */
export function findFeature(features: Feature[], root: string, wanted: string): Feature | undefined {
  return (
    features.find((feature) => feature.name === wanted) ??
    features.find((feature) => `${feature.name}.md` === wanted || feature.path === path.resolve(root, wanted))
  );
}

/** The features whose path a message names, or a file name that only they have. */
export function featuresNamedIn(message: string, features: Feature[], root: string): Feature[] {
  const text = message.normalize().replaceAll('\\ ', ' ').replaceAll('\\', '/');
  const fileNames = features.map((feature) => path.basename(feature.path));
  return features.filter((feature) => {
    const fileName = path.basename(feature.path);
    const isUnique = fileNames.indexOf(fileName) === fileNames.lastIndexOf(fileName);
    const byPath = (file: string) => mentions(text, (pathWithin(root, file) ?? file).normalize());
    const target = realPath(feature.path);
    const byTarget = byPath(target) && namesFile(text, target.normalize());
    return byPath(feature.path) || byTarget || (isUnique && namesFile(text, feature.path.normalize()));
  });
}
