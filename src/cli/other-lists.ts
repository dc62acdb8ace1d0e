import { globSync } from 'tinyglobby';
import { hostsWords } from '../../flows/hosts/index.ts';
import type { Place } from '../hosts/host.ts';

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
