// `--worktree NAME`: the checkout `<this one>-NAME`, on the branch NAME.
import fs from 'node:fs';
import path from 'node:path';
import { runWords } from '../../../flows/goal/run.ts';
import { messageOf } from '../../common/text.ts';
import type { Host, Place } from '../../hosts/host.ts';
import { repositoryAt } from '../../hosts/install/git.ts';
import { install, standingsOf } from '../../hosts/install/installer.ts';
import { placeAt } from '../../hosts/install/place.ts';
import { realPath } from '../../system/files.ts';
import { runProgram } from '../../system/programs.ts';
import { say } from './progress.ts';
import { Misuse } from './request.ts';

export type Worktree = Awaited<ReturnType<typeof worktreeNamed>>;

/** Beside the checkout and not inside it, where its test runner and its searches would find every file twice. */
export async function worktreeNamed(name: string, { cwd, language }: Place) {
  const words = runWords[language];
  const repository = await repositoryAt(cwd);
  if (!repository) throw new Misuse(words.misuse.noRepository);
  const folder = `${repository.top}-${name}`;
  const exists = fs.existsSync(folder);
  const found = exists ? await repositoryAt(folder) : undefined;
  if (exists && (found?.top !== realPath(folder) || realPath(found.common) !== realPath(repository.common))) {
    throw new Misuse(words.worktree.taken(folder));
  }
  return { name, folder, exists, subfolder: path.relative(repository.top, realPath(cwd)) };
}

/** The folder that matches the one that the user is in, if it has been committed. */
export function placeIn({ folder, subfolder }: Worktree): Place {
  const same = path.join(folder, subfolder);
  return placeAt(fs.existsSync(same) ? same : folder, 'project');
}

export async function enterWorktree(worktree: Worktree, host: Host, from: Place): Promise<Place> {
  const words = runWords[from.language].worktree;
  const { name, folder, exists } = worktree;
  if (!exists) {
    await runProgram(['git', 'worktree', 'add', '--quiet', '-b', name, folder], { cwd: from.cwd }).catch((error) => {
      throw new Misuse(words.refused(messageOf(error)));
    });
  }
  say('plain', exists ? words.reused(folder) : words.made(folder, name));

  // Only a team's files that are not committed yet, or a setup of release 0.1, do not reach a new worktree.
  const place = placeIn(worktree);
  const [standing] = await standingsOf(host, place);
  if (!standing || (standing.state === 'older' && standing.scope === 'project')) await install(host, place);
  return place;
}
