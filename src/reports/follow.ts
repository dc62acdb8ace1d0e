// Tells when anything that the status is read from may have changed.
import fs from 'node:fs';
import path from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import picomatch from 'picomatch';
import { pathWithin } from '../project/paths.ts';
import { DOCUMENTS_FOLDER } from '../project/root.ts';
import { journalFilesOf, sessionJournal } from '../runtime/session/journals.ts';
import { settingsFiles } from '../settings/schema.ts';
import { disk } from '../system/disk.ts';
import { realPath } from '../system/files.ts';
import type { ProjectView } from './views.ts';

interface Sources {
  root: string;
  /** They need not exist yet. */
  files: string[];
  globs: string[];
  /** Existing folders from which all of those are reached. */
  folders: string[];
}

/** Returns the function to call with each new view, since what there is to follow changes with it. */
export function fileWatcher(on: { change(): void; error(error: unknown): void }, until?: AbortSignal) {
  let watcher: FSWatcher | undefined;
  let followed = '';
  until?.addEventListener('abort', () => watcher?.close());
  return async (view: ProjectView): Promise<void> => {
    const sources = watchedSources(view);
    if (JSON.stringify(sources) === followed) return;
    followed = JSON.stringify(sources);
    await watcher?.close();
    if (until?.aborted) return;
    const isWanted = matcherOf(sources);
    watcher = watch(sources.folders, {
      ignored: (file, stats) => !isWanted(path.resolve(file), stats),
      ignoreInitial: true,
      ignorePermissionErrors: true,
      // One of the folders may be the user's home, which must never be watched whole.
      backend: 'native',
    })
      .on('all', on.change)
      // Something may have changed while nothing was watching.
      .on('ready', on.change)
      .on('error', on.error);
  };
}

function watchedSources({ root, settings, lists, id }: ProjectView): Sources {
  const named = [...Object.values(settingsFiles(disk.workspace, root)), ...lists.map(({ feature }) => feature.path)];
  const journals = [
    ...journalFilesOf(disk.store, root),
    ...(id === undefined ? [] : [sessionJournal(disk.store, id).file]),
  ];
  const files = [...new Set([...named, ...named.map(realPath), ...journals])].sort();
  const outside = files.filter((file) => pathWithin(root, file) === undefined);
  const folders = [...new Set([root, ...outside.map(nearestFolder)])];
  return { root, files, globs: settings.odd.files.filter(Boolean), folders };
}

function nearestFolder(file: string): string {
  const folder = path.dirname(file);
  return folder === file || fs.existsSync(folder) ? folder : nearestFolder(folder);
}

/** Accepts the sources and the folders on the way to them, so that the rest of a large project costs nothing. */
function matcherOf({ root, files, globs }: Sources): (file: string, stats?: fs.Stats) => boolean {
  const documents = path.join(root, DOCUMENTS_FOLDER);
  const known = new Set([...files, documents].flatMap(withAncestors));
  const patterns = globs.map((glob) => path.resolve(root, glob)).flatMap((glob) => pathWithin(root, glob) ?? []);
  const isList = picomatch(patterns);
  const leadsToList = picomatch(patterns.flatMap(foldersOf));

  return (file, stats) => {
    if (known.has(file) || path.dirname(file) === documents) return true;
    const relative = pathWithin(root, file);
    if (!relative || path.basename(file) === 'node_modules') return false;
    return isList(relative) || (!stats?.isFile() && leadsToList(relative));
  };
}

function withAncestors(file: string): string[] {
  return file === path.dirname(file) ? [file] : [file, ...withAncestors(path.dirname(file))];
}

/** The glob cut at each of its slashes. Braces that hold a slash cannot be cut, so any folder may lead to those. */
function foldersOf(glob: string): string[] {
  const parts = glob.replace(/[^/]*\{[^}]*\/.*/, '**/*').split('/');
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('/'));
}
