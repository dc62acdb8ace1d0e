import { pathWithin } from './paths.ts';
import { OUR_FOLDER } from './root.ts';

export interface Sources {
  roots: string[];
  /** The real paths of the feature documents. */
  documents: string[];
  ignore: string[];
}

/** The file's path from its root, if it is a project file: inside a root, and neither ours nor git's. */
export function projectPath({ roots, documents }: Sources, file: string): string | undefined {
  const relative = roots.map((root) => pathWithin(root, file)).find(Boolean);
  const isHousekeeping = relative?.split('/').some((part) => part === OUR_FOLDER || part === '.git');
  return isHousekeeping || documents.includes(file) ? undefined : relative;
}

/** Of these files, those whose change makes evidence stale, by their paths from the root. */
export async function staleMakers(sources: Sources, files: string[]): Promise<string[]> {
  const { default: picomatch } = await import('picomatch');
  // As in .gitignore: a folder stands for all that it holds, and `!` makes an exception.
  const matcher = (globs: string[]) => {
    const rooted = globs.map((glob) => glob.replace(/^!?\/?|\/$/g, '')).filter(Boolean);
    return picomatch([...rooted, ...rooted.map((glob) => `${glob}/**`)], { dot: true });
  };
  const isListed = matcher(sources.ignore.filter((glob) => !glob.startsWith('!')));
  const isExcepted = matcher(sources.ignore.filter((glob) => glob.startsWith('!')));
  const isIgnored = (file: string) => isListed(file) && !isExcepted(file);
  return files.flatMap((file) => projectPath(sources, file) ?? []).filter((file) => !isIgnored(file));
}
