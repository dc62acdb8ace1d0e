import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { hasCode } from '../common/errors.ts';
import { type Sources, staleMakers } from '../project/sources.ts';
import { mayHaveDeleted } from './deletions.ts';
import { isShellCall, type Ledger, type Run } from './ledger.ts';

const GIT_LIMITS = { timeout: 5000, maxBuffer: 256 * 1024 * 1024 };

/** A project file that this session changed after the run, if there is one. */
export async function fileChangedSince(run: Run, { calls }: Ledger, sources: Sources): Promise<string | undefined> {
  const later = calls.slice(run.position + 1);
  const edited = later.findLast((call) => call.changed?.length)?.changed?.[0];
  if (edited || run.name !== 'bash') return edited;

  // What a shell line wrote is not reported, so look for files that changed before the last such line ended.
  const shellCalls = later.filter(isShellCall);
  const until = shellCalls.at(-1)?.at;
  if (until === undefined) return undefined;
  const changedMeanwhile = (stats?: fs.Stats) =>
    stats !== undefined && [stats.mtimeMs, stats.ctimeMs].some((time) => run.at + 1 <= time && time < until + 1);
  // A deletion leaves only its folder's time, which anything may have moved: a line must also account for it.
  const wasDeleted = (file: string): boolean => {
    const folder = statsOf(path.dirname(file));
    if (!folder) return wasDeleted(path.dirname(file));
    return changedMeanwhile(folder) && shellCalls.some(({ command = '' }) => mayHaveDeleted(command, file));
  };

  const editedBefore = calls.flatMap((call) => (call.name === 'edit' && call.paths) || []);
  const changed = [...new Set([...sources.roots.flatMap(trackedFiles), ...editedBefore])].filter((file) => {
    const stats = statsOf(file);
    return stats ? !stats.isDirectory() && changedMeanwhile(stats) : wasDeleted(file);
  });
  return changed.length > 0 ? (await staleMakers(sources, changed))[0] : undefined;
}

function statsOf(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    // An agent may report an edit of a path that no file can have.
    if (hasCode(error, 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP', 'ERR_INVALID_ARG_VALUE')) return undefined;
    throw error;
  }
}

/** Those in the index or the last commit. With no git or no repository, there are none. */
function trackedFiles(root: string): string[] {
  // A repository's own settings may name a file monitor, and we run no program that a project names.
  const list = (...flags: string[]) =>
    spawnSync('git', ['-c', 'core.fsmonitor=false', 'ls-files', '-z', ...flags], {
      cwd: root,
      encoding: 'utf8',
      ...GIT_LIMITS,
    });
  const withLastCommit = list('--with-tree=HEAD');
  const { status, stdout } = withLastCommit.status === 0 ? withLastCommit : list();
  return status === 0 ? stdout.split('\0').flatMap((file) => (file ? `${root}${path.sep}${file}` : [])) : [];
}
