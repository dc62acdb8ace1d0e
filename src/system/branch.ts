// A branch's work, as git sees it: the working tree, untracked files too, against its merge base with a revision.
import path from 'node:path';
import { askGit, git } from './git.ts';

/** Nobody's turn waits for this, and a large repository may need long. */
const TIME_LIMIT_MS = 120_000;

export interface Branch {
  repository: string;
  /** The files that differ from the base, deleted ones too. */
  files: string[];
  /** Each file's text at the base; undefined for one that was not there. */
  textsAtBase(files: string[]): (string | undefined)[];
  /** The text of a deleted file as the branch last committed it. */
  lastTextOf(file: string): string | undefined;
}

/** `no_history`: there is no git, or no commit yet. */
export type NoBranch = 'no_history' | 'unknown_revision' | 'too_shallow' | 'unrelated';

export function branchSince(repository: string | undefined, revision: string): Branch | NoBranch {
  if (!repository) return 'no_history';
  const ask = (...args: string[]) => askGit(repository, args, { timeout: TIME_LIMIT_MS });
  const answerTo = (...args: string[]) => {
    const answer = ask(...args);
    if (!answer.ok) throw new Error(answer.cause);
    return answer.stdout;
  };
  const isShallow = () => answerTo('rev-parse', '--is-shallow-repository').trim() === 'true';

  const head = ask('rev-parse', '--verify', '--quiet', 'HEAD');
  if (!head.ok && (head.status === null || head.status === 1)) return 'no_history';
  if (!head.ok) throw new Error(head.cause);
  const other = ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`);
  if (!other.ok) return isShallow() ? 'too_shallow' : 'unknown_revision';
  const mergeBase = ask('merge-base', 'HEAD', other.stdout.trim());
  if (!mergeBase.ok) return isShallow() ? 'too_shallow' : 'unrelated';
  const base = mergeBase.stdout.trim();

  const textsAt = (commit: string, files: string[]) => {
    const texts = files.length > 0 ? git.textsAt(repository, commit, files) : [];
    if (!texts) throw new Error(`git cat-file: ${commit}`);
    return texts;
  };
  const diff = ['diff', '--name-only', '-z', '--no-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules'];
  const names = answerTo(...diff, base, '--') + answerTo('ls-files', '-z', '--others', '--exclude-standard');
  return {
    repository,
    files: [...new Set(names.split('\0').filter(Boolean))].map((name) => path.join(repository, name)),
    textsAtBase: (files) => textsAt(base, files),
    lastTextOf(file) {
      const last = answerTo('--literal-pathspecs', 'rev-list', '-1', `${base}..HEAD`, '--', file).trim();
      return last ? (textsAt(last, [file])[0] ?? textsAt(`${last}^`, [file])[0]) : undefined;
    },
  };
}
