// What a run did to its folder: the files that it changed, and the commits that it made.
import path from 'node:path';
import { gitRoot } from '../../project/root.ts';
import { disk } from '../../system/disk.ts';
import { askGit } from '../../system/git.ts';

export interface Changes {
  /** From the run's folder. */
  changed: string[];
  commits: { id: string; subject: string }[];
}

/** Call it before the work, and what it returns afterwards. Without git, only the agent's `edited` files are known. */
export function trackChanges(folder: string): (edited: string[]) => Changes {
  const top = gitRoot(disk.workspace, folder) ?? folder;
  const began = new Date();
  const base = listed(top, ['rev-parse', '--verify', '--quiet', 'HEAD'], '\n')?.[0];
  // The user's own uncommitted work is not the run's, unless the run goes on with it.
  const before = new Map(differingFiles(top, base)?.map((file) => [file, disk.workspace.stamp(file)]));

  return (edited) => {
    const files = new Set([...before.keys(), ...(differingFiles(top, base) ?? edited)]);
    const changed = [...files].filter((file) => before.get(file) !== disk.workspace.stamp(file));
    // The date keeps out older commits that a pull or a switch brought in.
    const range = [`--since=${began.toISOString()}`, base ? `${base}..HEAD` : 'HEAD', '--'];
    const log = listed(top, ['log', '-z', '--reverse', '--no-show-signature', '--format=%h %s', ...range]) ?? [];
    return {
      changed: changed.map((file) => path.relative(folder, file).replaceAll(path.sep, '/')).sort(),
      commits: log.map((line) => ({
        id: line.slice(0, line.indexOf(' ')),
        subject: line.slice(line.indexOf(' ') + 1),
      })),
    };
  };
}

/** The files that are not as they were in `base`, untracked ones too. With no commit yet, that is all of them. */
function differingFiles(top: string, base: string | undefined): string[] | undefined {
  const tracked = listed(top, base ? ['diff', '-z', '--name-only', '--no-renames', base, '--'] : ['ls-files', '-z']);
  const untracked = listed(top, ['ls-files', '-z', '--others', '--exclude-standard']);
  return tracked && untracked && [...tracked, ...untracked].map((name) => path.join(top, name));
}

function listed(top: string, args: string[], separator = '\0'): string[] | undefined {
  const answer = askGit(top, args);
  return answer.ok ? answer.stdout.split(separator).filter(Boolean) : undefined;
}
