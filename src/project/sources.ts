// Which files are project files: those whose change makes evidence stale.
import { pathWithin } from './paths.ts';
import { OUR_FOLDER } from './root.ts';

export interface Sources {
  roots: string[];
  /** The real paths of the task lists. */
  documents: string[];
  ignore: string[];
}

export interface SortedFile {
  file: string;
  /** From its root, with forward slashes. */
  name: string;
  isProjectFile: boolean;
}

/** Those of the files that are inside a root, each with whether it is a project file. What git ignores is not asked. */
export async function sortFiles({ roots, documents, ignore }: Sources, files: string[]): Promise<SortedFile[]> {
  const inside = files.flatMap((file) => {
    const name = roots.map((root) => pathWithin(root, file)).find(Boolean);
    return name && !name.split('/').includes('.git') ? { file, name } : [];
  });
  if (inside.length === 0) return [];

  const isIgnored = await ignoreMatcher(ignore);
  return inside.map(({ file, name }) => {
    const isOurs = name.split('/').includes(OUR_FOLDER) || documents.includes(file);
    return { file, name, isProjectFile: !isOurs && !isIgnored(name) };
  });
}

/** Compiling the globs costs far more than matching them, and they seldom change. */
let latest: { globs: string; isIgnored: (name: string) => boolean } | undefined;

/** As in .gitignore: a folder stands for all that it holds, and `!` makes an exception. */
async function ignoreMatcher(ignore: string[]): Promise<(name: string) => boolean> {
  const globs = JSON.stringify(ignore);
  if (latest?.globs === globs) return latest.isIgnored;
  const { default: picomatch } = await import('picomatch');
  const matcher = (some: string[]) => {
    const rooted = some.map((glob) => glob.replace(/^!?\/?|\/$/g, '')).filter(Boolean);
    const isMatch = picomatch(rooted, { dot: true });
    return (name: string) => name.split('/').some((_, at, parts) => isMatch(parts.slice(0, at + 1).join('/')));
  };
  const isListed = matcher(ignore.filter((glob) => !glob.startsWith('!')));
  const isExcepted = matcher(ignore.filter((glob) => glob.startsWith('!')));
  latest = { globs, isIgnored: (name) => isListed(name) && !isExcepted(name) };
  return latest.isIgnored;
}
