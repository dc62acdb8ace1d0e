import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import { unlessMissing } from '../../common/errors.ts';
import type { Language } from '../../common/language.ts';
import { pathWithin } from '../../project/paths.ts';
import { linksOn, realPath, stampOf, statsOf } from '../../system/files.ts';
import { git } from '../../system/git.ts';
import { makePrivateFolder, stateHome } from '../../system/home.ts';
import { saveFile } from '../../system/save.ts';
import type { Place } from '../host.ts';
import { added, type EmptyEntries, type FileEdit, naming, readText, removed, Unusable } from './file-edit.ts';

export interface Change {
  file: string;
  verb: 'created' | 'changed' | 'deleted';
  isBookkeeping: boolean;
}

/** In each file, removal comes first. */
export interface Plan {
  remove?: FileEdit[];
  add?: FileEdit[];
}

const isUnwanted = (edit: FileEdit) => edit.unwanted === true;

type Context = Pick<Place, 'language' | 'scope' | 'checkout'>;

/** Every edit is worked out before the first is written, so one unusable file leaves them all as they were. */
export function applyEdits({ remove = [], add = [] }: Plan, context: Context): Change[] {
  const files = [...new Set([...add, ...remove].map(({ file }) => file))];
  const planFor = (file: string) => {
    const own = (edits: FileEdit[]) => edits.filter((edit) => edit.file === file);
    const [out, wanted] = [own([...remove, ...add.filter(isUnwanted)]), own(add).filter((edit) => !isUnwanted(edit))];
    return naming(file, context.language, () => editedFile(file, out, wanted, context));
  };
  // Two paths may lead to one file, and a host may save its settings meanwhile: each is worked out anew at its turn.
  const saved = (file: string): Change[] => {
    const outcome = planFor(file);
    if (outcome.before === outcome.after) return [];
    const verb = naming(file, context.language, () => write(outcome, context));
    return verb ? [{ file, verb, isBookkeeping: outcome.isBookkeeping }] : saved(file);
  };
  files.forEach(planFor);
  return files.flatMap(saved);
}

function editedFile(file: string, remove: FileEdit[], add: FileEdit[], { checkout }: Context) {
  const [first] = [...remove, ...add];
  const target = targetOf(file);
  const stamp = stampOf(target);
  const empties = loadEmptyEntries(file);
  const before = readText(file);
  const rest = removed(before, remove, empties);
  const edited = add.length > 0 ? added(rest, add, empties) : rest;
  // Deleting a link would leave our entries in the file that it leads to.
  const after = edited ?? (before && fs.lstatSync(file).isSymbolicLink() ? first?.blank : undefined);
  if (after !== before) {
    if (leadsOutOfClone(file, target, checkout)) throw new Unusable({ kind: 'link' });
    ensureWritable(target);
  }
  return { file, target, stamp, before, after, empties, isBookkeeping: first?.isBookkeeping ?? false };
}

/** Undefined if someone else saved the file first. */
function write(outcome: ReturnType<typeof editedFile>, { scope }: Context): Change['verb'] | undefined {
  const { file, target, stamp, before, after, empties } = outcome;
  if (after === undefined) {
    fs.rmSync(file);
    pruneFolder(path.dirname(file));
  } else {
    makeFolder(path.dirname(target));
    // A host may go on to keep credentials in a file of the user's that we created.
    const newMode = scope === 'shared' ? undefined : 0o600;
    if (saveFile(target, after, { newMode, expected: stamp }) === 'overtaken') return undefined;
  }
  saveEmptyEntries(file, empties);
  if (after === undefined) return 'deleted';
  return before === undefined ? 'created' : 'changed';
}

/** Whether `odd init` would leave it as it is. A file that is all ours may be in another language, or older. */
export function isCurrent(edit: FileEdit, language: Language): boolean {
  return naming(edit.file, language, () => {
    const text = readText(edit.file);
    if (!text) return false;
    return edit.blank === undefined ? edit.remove(text, new Map()) === '' : edit.add(text, new Map()) === text;
  });
}

/** Where the links on a path end, though no file may be there yet. */
function targetOf(file: string): string {
  const resolved = realPath(file);
  const isDangling = statsOf(resolved, fs.lstatSync)?.isSymbolicLink();
  if (!isDangling) return resolved;
  // A loop of links is refused here, with its cause.
  unlessMissing(() => fs.statSync(resolved));
  return targetOf(path.resolve(path.dirname(resolved), fs.readlinkSync(resolved)));
}

function leadsOutOfClone(file: string, target: string, checkout: string): boolean {
  const isInside = (each: string) => pathWithin(checkout, each) !== undefined;
  return !isInside(target) && linksOn(file).some((link) => isInside(link) && git.isTracked(link));
}

function ensureWritable(target: string): void {
  if (fs.existsSync(target)) fs.accessSync(target, fs.constants.W_OK);
  let folder = path.dirname(target);
  while (!fs.existsSync(folder)) folder = path.dirname(folder);
  // The separator makes it fail on a file that stands where a folder should.
  fs.accessSync(folder + path.sep, fs.constants.W_OK);
}

function makeFolder(folder: string): void {
  if (!fs.existsSync(folder)) {
    makeFolder(path.dirname(folder));
    fs.mkdirSync(folder, { recursive: true });
  } else if (fs.readdirSync(folder).length === 0) {
    saveEmptyEntries(folder, new Map([['folder', '']]));
  }
}

function pruneFolder(folder: string): void {
  if (fs.lstatSync(folder).isSymbolicLink() || fs.readdirSync(folder).length > 0) return;
  if (loadEmptyEntries(folder).size > 0) {
    saveEmptyEntries(folder, new Map());
  } else {
    fs.rmdirSync(folder);
    pruneFolder(path.dirname(folder));
  }
}

const stored = z.array(z.tuple([z.string(), z.string()]));

function noteFor(target: string): string {
  return path.join(stateHome(), 'installs', `${digest(target)}.json`);
}

function loadEmptyEntries(target: string): EmptyEntries {
  return new Map(stored.parse(JSON.parse(readText(noteFor(target)) ?? '[]')));
}

/** Most installations find nothing empty, and so store nothing. */
function saveEmptyEntries(target: string, empties: EmptyEntries): void {
  const note = noteFor(target);
  if (empties.size === 0) {
    fs.rmSync(note, { force: true });
  } else {
    makePrivateFolder(path.dirname(note));
    saveFile(note, JSON.stringify([...empties]), { newMode: 0o600 });
  }
}
