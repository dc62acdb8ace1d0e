// Which sessions to audit: this project's, wherever each agent keeps them, or those in the files that were named.
import fs from 'node:fs';
import path from 'node:path';
import { auditWords } from '../../../flows/cli/audit.ts';
import { hasCode } from '../../common/errors.ts';
import type { Language } from '../../common/language.ts';
import { messageOf, oneLine } from '../../common/text.ts';
import type { Host, Place } from '../../hosts/host.ts';
import { HOSTS } from '../../hosts/list.ts';
import {
  callsOf,
  entriesOf,
  type Found,
  type PastSessions,
  rowsIn,
  type Search,
  type Transcript,
  withSubagents,
} from '../../hosts/past.ts';
import { pathWithin } from '../../project/paths.ts';
import { findRoot } from '../../project/root.ts';
import type { PastSession } from '../../reports/audit.ts';
import { disk } from '../../system/disk.ts';
import { realPath } from '../../system/files.ts';

interface Skipped {
  file: string;
  reason: string;
}

export interface Sources {
  /** Each is read only when it is opened. */
  sessions: { file: string; open: () => PastSession }[];
  skipped: Skipped[];
  /** Where each agent's sessions were looked for. */
  looked: { title: string; folder: string }[];
}

type Reader = PastSessions & { host: Host };
type Listed = Transcript & { host: string; file: string };

const MAX_POINTER_BYTES = 4096;

export async function sourcesOfAudit(files: string[], place: Place, since: number): Promise<Sources> {
  const words = auditWords[place.language].skipped;
  const search = { folders: projectFolders(place), since };
  const readers = await Promise.all(
    HOSTS.flatMap((host) => host.past?.().then(({ past }) => ({ ...past, host })) ?? []),
  );
  const listed = new Map<string, Listed>();
  const skipped: Skipped[] = [];

  function list(found: Found, candidates: Reader[], { isNamed = false, parent = '' } = {}): void {
    const file = typeof found === 'string' ? found : found.id;
    try {
      const key = typeof found === 'string' ? realPath(path.resolve(file)) : file;
      if (listed.has(key) && !parent) return;
      const each =
        typeof found === 'string'
          ? transcriptIn(file, candidates, search)
          : { ...found, host: candidates[0]?.host.name ?? '', file };
      // Agents keep files for sessions in which nothing was said.
      if (!each) return void (isNamed && skipped.push({ file, reason: words.noTranscript }));
      if (!isNamed && !each.parent && !parent && !isWithin(search.folders, each.folder)) return;
      listed.set(key, parent ? { ...each, parent } : each);
      for (const subagent of each.subagents ?? []) list(subagent, candidates, { parent: each.id });
    } catch (error) {
      skipped.push({ file, reason: whyUnread(error, place.language) });
    }
  }

  for (const file of files) list(file, readers, { isNamed: true });
  for (const reader of files.length > 0 ? [] : readers) {
    try {
      for (const found of reader.find(search)) list(found, [reader]);
    } catch (error) {
      skipped.push({ file: reader.folder(), reason: whyUnread(error, place.language) });
    }
  }
  const looked = files.length > 0 ? [] : readers.map(({ host, folder }) => ({ title: host.title, folder: folder() }));
  return { sessions: sessionsAmong([...listed.values()], files.length > 0), skipped, looked };
}

function transcriptIn(file: string, readers: Reader[], search: Search): Listed | undefined {
  // Opening a named pipe would wait for ever.
  if (!fs.statSync(file).isFile()) throw Object.assign(new Error(), { code: 'EISDIR' });
  for (const row of rowsIn(file)) {
    for (const { host, recognise } of readers) {
      const transcript = recognise(row, file, search);
      if (transcript) return { ...transcript, host: host.name, file };
    }
  }
  return undefined;
}

/** A subagent's transcript is played within its session's; alone, only if it was named. */
function sessionsAmong(all: Listed[], wereNamed: boolean): Sources['sessions'] {
  const ids = new Set(all.map(({ id }) => id));
  const unplayed = new Map<string | undefined, Listed[]>();
  for (const each of all) if (each.parent) unplayed.set(each.parent, [...(unplayed.get(each.parent) ?? []), each]);
  const subagentsOf = ({ id }: Listed): Listed[] => {
    const own = unplayed.get(id) ?? [];
    unplayed.delete(id);
    return [...own, ...own.flatMap(subagentsOf)];
  };

  return all
    .filter(({ parent }) => !parent || (wereNamed && !ids.has(parent)))
    .map((main) => ({
      file: main.file,
      open() {
        const { host, id, folder, parent } = main;
        const own = main.events();
        const subagents = subagentsOf(main).map(({ events }) => events());
        const root =
          disk.workspace.exists(folder) && realPath(folder) === folder ? findRoot(disk.workspace, folder).root : folder;
        return { host, id, folder, root, events: withSubagents(parent ? callsOf(own) : own, subagents) };
      },
    }));
}

/** Git notes each linked worktree in the folder that they share. */
function projectFolders({ root, checkout, project, gitFolder }: Place): string[] {
  const linked = (gitFolder ? entriesOf(path.join(gitFolder, 'worktrees')) : []).flatMap((entry) => {
    const pointer = disk.workspace.read(path.join(entry, 'gitdir'), MAX_POINTER_BYTES);
    return pointer.kind === 'text' ? path.dirname(path.resolve(entry, pointer.text.trim())) : [];
  });
  return [...new Set([checkout, project, ...linked].map((top) => path.join(top, path.relative(checkout, root))))];
}

function isWithin(folders: string[], folder: string): boolean {
  return folders.some((each) => pathWithin(each, realPath(folder)) !== undefined);
}

export function whyUnread(error: unknown, language: Language): string {
  const words = auditWords[language].skipped;
  if (hasCode(error, 'ENOENT', 'ENOTDIR')) return words.missing;
  if (hasCode(error, 'SQLITE_CORRUPT', 'ERR_OUT_OF_RANGE')) return words.damaged;
  if (hasCode(error, 'EISDIR')) return words.notAFile;
  return hasCode(error, 'EACCES', 'EPERM') ? words.forbidden : oneLine(messageOf(error));
}
