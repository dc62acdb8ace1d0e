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

  const { default: picomatch } = await import('picomatch');
  // As in .gitignore: a folder stands for all that it holds, and `!` makes an exception.
  const matcher = (globs: string[]) => {
    const rooted = globs.map((glob) => glob.replace(/^!?\/?|\/$/g, '')).filter(Boolean);
    const isMatch = picomatch(rooted, { dot: true });
    return (name: string) => name.split('/').some((_, at, parts) => isMatch(parts.slice(0, at + 1).join('/')));
  };
  const isListed = matcher(ignore.filter((glob) => !glob.startsWith('!')));
  const isExcepted = matcher(ignore.filter((glob) => glob.startsWith('!')));
  return inside.map(({ file, name }) => {
    const isOurs = name.split('/').includes(OUR_FOLDER) || documents.includes(file);
    return { file, name, isProjectFile: !isOurs && (!isListed(name) || isExcepted(name)) };
  });
}
