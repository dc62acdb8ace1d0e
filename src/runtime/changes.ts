// The one definition of a change: which files a call left different. It is found here, once, and recorded with the call.

import type { Workspace } from '../ports.ts';
import { gitRoot } from '../project/root.ts';
import type { Session } from './session/session.ts';
import { notesOrNone } from './session/session.ts';

/** Past this many, a file's stamp stands in for its content: reading them all would hold up every call. */
const MAX_FILES_READ = 2000;
const MAX_SCRATCH_FILES = 200;

/** The files that differed from the commit when git was last asked, and those that the session has written. */
interface Snapshot {
  head: string | null;
  at: number;
  files: Record<string, [stamp: string | null, digest: string | null]>;
  /** The untracked files that its shell lines wrote. */
  scratch: string[];
}

/** What an edit tool last left in a file. All sessions share these, so that none takes another's edit for its own. */
interface Edit {
  at: number;
  digest: string | null;
}

export interface Differences {
  files: string[];
  /** Git failed, so there may be more. */
  unseen: boolean;
  /** The commit that is checked out, if git said. */
  head?: string | null;
  /** It is not the one that was checked out at the last look. */
  moved: boolean;
}

const snapshots = (session: Session) => notesOrNone<Snapshot>(session, 'files');
const edits = (session: Session) => notesOrNone<Edit>(session, 'edit');

export function noteEdits(session: Session, files: string[]): void {
  const { workspace, clock } = session;
  for (const file of files) edits(session).set(file, { at: clock.now(), digest: workspace.contentDigest(file) });
}

/**
 * The files whose content is not what it was at the session's last look, edit tools' work aside. It asks git once.
 * Of the `named` files, one that has just been written is watched from now on, though git does not track it.
 */
export async function lookForChanges(session: Session, named: string[] = []): Promise<Differences> {
  const { workspace, clock, state } = session;
  const at = clock.now();
  const repository = gitRoot(workspace, state.root ?? session.root) ?? gitRoot(workspace, session.root);
  const key = `${session.id}\n${repository}`;
  const before = snapshots(session).get(key);
  const { head, dirty, committed, failed } = await gitChanges(workspace, repository, before);

  const isFresh = (file: string) => before !== undefined && (workspace.info(file)?.changed ?? 0) >= before.at;
  const known = new Set([...dirty.map(({ file }) => file), ...state.written]);
  const scratch = [...(before?.scratch ?? []), ...named.filter((file) => !known.has(file) && isFresh(file))];
  const watched = new Set([...known, ...scratch, ...(failed ? Object.keys(before?.files ?? {}) : [])]);
  const files: Snapshot['files'] = {};
  let filesRead = 0;
  const digestOf = (file: string) => {
    const [stamp, last] = [workspace.stamp(file), files[file] ?? before?.files[file]];
    if (last?.[0] === stamp) return last;
    return [
      stamp,
      ++filesRead > MAX_FILES_READ ? stamp : workspace.contentDigest(file),
    ] satisfies Snapshot['files'][string];
  };
  for (const file of watched) files[file] = digestOf(file);
  snapshots(session).set(key, { head, at, files, scratch: [...new Set(scratch)].slice(-MAX_SCRATCH_FILES) });

  // With nothing to compare with, as when the last look was lost, an earlier run cannot be called fresh.
  const result = { unseen: failed || (!before && repository !== undefined), head: failed ? undefined : head };
  if (!before) return { ...result, files: [], moved: false };

  const fromGit = new Map([...committed, ...dirty].map((change) => [change.file, change]));
  const differs = (file: string) => {
    const [stamp, digest] = digestOf(file);
    const last = before.files[file];
    if (stamp !== null && last?.[0] === stamp) return false;
    const edit = edits(session).get(file);
    if (edit && edit.at >= before.at) return edit.digest !== digest;
    // Clearing away what a shell line left is tidying.
    if (last) return last[1] !== digest && (digest !== null || known.has(file) || !scratch.includes(file));
    // `git add` of a file that was there already changes nothing in it.
    return fromGit.has(file) && (!fromGit.get(file)?.added || isFresh(file));
  };
  const changed = [...new Set([...watched, ...Object.keys(before.files), ...fromGit.keys()])].filter(differs);
  const git = repository && changed.some((file) => scratch.includes(file)) ? await workspace.git() : undefined;
  const isIgnored = (file: string) => scratch.includes(file) && git?.isIgnored(file);
  return { ...result, files: changed.filter((file) => !isIgnored(file)), moved: before.head !== head };
}

/** The tracked files that differ from the commit, and those that commits have changed since the last look. */
async function gitChanges(workspace: Workspace, repository: string | undefined, before: Snapshot | undefined) {
  if (repository === undefined) return { head: null, dirty: [], committed: [], failed: false };
  const git = await workspace.git();
  const status = git.status(repository);
  if (!status) return { head: before?.head ?? null, dirty: [], committed: [], failed: true };
  const { head, files: dirty } = status;
  const committed = before && before.head !== head ? git.changesBetween(repository, before.head, head) : [];
  return { head, dirty, committed: committed ?? [], failed: committed === undefined };
}
