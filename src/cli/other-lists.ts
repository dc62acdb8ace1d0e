// Task lists outside our own folder.
import { globSync } from 'tinyglobby';
import { hostsWords } from '../../flows/hosts/common.ts';
import { sessionWords } from '../../flows/odd/session.ts';
import { oneLine } from '../common/text.ts';
import type { Place } from '../hosts/host.ts';
import { filesMatching } from '../project/features.ts';
import type { Settings } from '../settings/schema.ts';
import { disk } from '../system/disk.ts';

const KNOWN_LISTS = [
  { tool: 'Spec Kit', glob: 'specs/*/tasks.md' },
  { tool: 'OpenSpec', glob: 'openspec/changes/*/tasks.md' },
  { tool: 'Kiro', glob: '.kiro/specs/*/tasks.md' },
];

/** The setting that would add the task lists which other tools keep in this project. */
export function otherListsHint({ root, language }: Place): string | undefined {
  const found = KNOWN_LISTS.filter(({ glob }) => globSync(glob, { cwd: root }).length > 0);
  if (found.length === 0) return undefined;
  const line = `files = [${found.map(({ glob }) => JSON.stringify(glob)).join(', ')}]`;
  return hostsWords[language].otherLists(
    found.map(({ tool }) => tool),
    line,
  );
}

/** A slip in a `files` glob would otherwise pass for a project with nothing left to do. */
export async function idleGlobWarnings(root: string, { odd, language }: Settings): Promise<string[]> {
  const globs = odd.files.filter((glob) => !glob.startsWith('!'));
  const matches = await Promise.all(globs.map((glob) => filesMatching(disk.workspace, root, [glob])));
  return globs.filter((_, at) => !matches[at]?.length).map((glob) => sessionWords[language].idleGlob(oneLine(glob)));
}
