// Where a line's own `cd`, `pushd` and `popd` take it.

import { posix } from 'node:path';
import type { Invocation } from './invocation.ts';

/** Empty where the line started; else a relative or absolute path, or one from `~`; null if it cannot be known. */
export type Folder = string | null;

export interface Place {
  folder: Folder;
  /** Where `cd -` leads. */
  previous: Folder;
  /** Where `popd` leads. */
  pushedFrom?: Place;
}

const MAX_PATH = 1024;

export const START: Place = { folder: '', previous: null };
export const ANYWHERE: Place = { folder: null, previous: null };

/** The place after a command, given the variables that the line has set. */
export function placeAfter({ program, args }: Invocation, place: Place, variables: ReadonlyMap<string, string>): Place {
  if (program === 'popd') return (args.length === 0 && place.pushedFrom) || ANYWHERE;
  if (program !== 'cd' && program !== 'pushd') return place;
  const [word = program === 'cd' ? '~' : '$unknown'] = args.filter((each) => !/^-[-LPe]$/.test(each));
  const target = word
    .replace(/\$(?:\{(\w+)\}|(\w+))/g, (all, braced, bare) => variables.get(braced ?? bare) ?? all)
    .replace(/^\$(HOME|\{HOME\})(?=\/|$)/, '~')
    .replace(/^\$(PWD|\{PWD\}|\(pwd\))(?=\/|$)/, '.')
    // We cannot know its name, but we know that it is outside the project.
    .replace(/^\$\(mktemp -d\)/, '/tmp/mktemp');
  const folder =
    target === '-' ? place.previous : joinFolders(place.folder, /[$`*?]|^[+-]/.test(target) ? null : target);
  return { folder, previous: place.folder, pushedFrom: program === 'pushd' ? place : place.pushedFrom };
}

/** `target`, as seen from where the line started. */
export function joinFolders(from: Folder, target: Folder): Folder {
  if (target === null) return null;
  const isAbsolute = /^([/~]|[a-z]:[\\/])/i.test(target);
  if (!isAbsolute && (from === null || from.length > MAX_PATH)) return null;
  const path = isAbsolute || !from ? target : `${from}/${target}`;
  // `~/..` is not the folder where the line started.
  const [, root = '', rest = ''] = /^(~[^/]*\/|[a-z]:[\\/])?(.*)$/is.exec(path) ?? [];
  return (root + posix.normalize(rest)).replace(/(?<=[^:])\/\.?$/, '').replace(/^\.$/, '');
}
