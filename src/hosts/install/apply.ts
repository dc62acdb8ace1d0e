import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { digest } from '../../common/digest.ts';
import type { Language } from '../../common/language.ts';
import { realPath } from '../../system/files.ts';
import { makePrivateFolder, stateHome } from '../../system/home.ts';
import { saveFile } from '../../system/save.ts';
import { added, type EmptyEntries, type FileEdit, naming, readText, removed } from './file-edit.ts';

interface Change {
  file: string;
  verb: 'created' | 'changed' | 'deleted';
}

/** Every edit is worked out before the first is written, so one unusable file leaves them all as they were. */
export function applyEdits(edits: FileEdit[], mode: 'install' | 'remove', language: Language): Change[] {
  const planned = [...new Set(edits.map(({ file }) => file))].map((file) => {
    const own = edits.filter((edit) => edit.file === file);
    const empties = loadEmptyEntries(file);
    return naming(file, language, () => {
      const before = readText(file);
      const edited = (mode === 'install' ? added : removed)(before, own, empties);
      // Deleting a link would leave our entries in the file that it leads to.
      const after = edited ?? (before && fs.lstatSync(file).isSymbolicLink() ? own[0]?.blank : undefined);
      if (after !== before) ensureWritable(file);
      return { file, before, after, empties };
    });
  });
  return planned
    .filter(({ before, after }) => before !== after)
    .map(({ file, before, after, empties }) => {
      saveEmptyEntries(file, empties);
      if (after === undefined) {
        fs.rmSync(file);
        pruneFolder(path.dirname(file));
        return { file, verb: 'deleted' };
      }
      makeFolder(path.dirname(file));
      // A host may go on to keep credentials in a file that we created.
      saveFile(file, after, { newMode: 0o600 });
      return { file, verb: before === undefined ? 'created' : 'changed' };
    });
}

export function isInPlace({ file, remove }: FileEdit): boolean {
  const text = readText(file) ?? '';
  return remove(text, new Map()) !== text;
}

function ensureWritable(file: string): void {
  const target = realPath(file);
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
