import fs from 'node:fs';
import { hostsWords } from '../../../flows/hosts/common.ts';
import { opencodeWords } from '../../../flows/hosts/opencode.ts';
import type { Place, Setup } from '../host.ts';
import { excludeEdits, isTracked } from '../install/git.ts';
import { jsonEdit } from '../install/json.ts';
import { shownPath } from '../install/place.ts';
import { fileEdit } from '../install/text.ts';
import { isLoader, loaderText } from './loader.ts';
import { locationsFor, pluginsIn, TUI_ENTRY } from './locations.ts';

export async function setup(place: Place): Promise<Setup> {
  const { loaders, tuiSettings } = locationsFor(place);
  const list = await listFor(place, tuiSettings);
  const files = [
    fileEdit(loaders.server, loaderText(place, 'server'), isLoader),
    fileEdit(loaders.tui, loaderText(place, 'tui'), isLoader),
    ...list.map((file) => jsonEdit(file, [{ path: ['plugin'], listed: true, value: TUI_ENTRY }])),
  ];
  const words = opencodeWords[place.language];
  const steps = [words.restart, ...(list.length === 0 ? [words.listTui(TUI_ENTRY)] : [])];
  if (place.scope === 'global') return { edits: files, steps };

  const paths = files.map(({ file }) => file);
  for (const file of Object.values(loaders)) {
    if (await isTracked(place.root, file)) steps.push(hostsWords[place.language].tracked(shownPath(file, place)));
  }
  return { edits: [...files, ...(await excludeEdits(place.root, paths))], steps };
}

/** The file to list the TUI plugin in: the one that lists it already, else a new one, else one that is not shared. */
async function listFor({ scope, root, language }: Place, candidates: string[]): Promise<string[]> {
  const listing = candidates.filter((file) => pluginsIn(file, language).includes(TUI_ENTRY));
  if (listing.length > 0) return listing;
  for (const file of candidates.toSorted((a, b) => Number(fs.existsSync(a)) - Number(fs.existsSync(b)))) {
    if (scope === 'global' || !(await isTracked(root, file))) return [file];
  }
  return [];
}
